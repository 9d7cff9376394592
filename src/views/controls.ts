import { BREAKS } from "../app/privacy/stepping-away.ts";
import { SCORES } from "../app/records/schemas.ts";
import { SPOT_IDS } from "../engine/bets/layout.ts";
import { control, count, listOf, oneOf, word } from "./control.ts";

const spot = oneOf(SPOT_IDS);

// The plain game's buttons stay in channels for good, so their ids never change.
export const ROLL_GAME = control("craps:roll", { owner: word, turn: word });
export const PLAY_AGAIN = control("craps:again", { owner: word, turn: word });
export const OWN_GAME = control("craps:own");
export const LEAVE_FOR_GAME = control("leave:now", { owner: word });
export const REFILL = control("chips:refill");

export const OPEN_TABLE = control("craps:table");

export const SHOW_TABLE = control("table:show");
export const THROW = control("table:throw", { throws: count });
export const READY = control("table:ready");
export const PASS_DICE = control("table:pass");
export const LEAVE_HERE = control("table:leave");
export const MY_BETS = control("bet:mine");
export const STAKE = control("bet:stake", { total: count, spots: listOf(spot) });
export const FULL_ODDS = control("bet:odds");
export const REPEAT = control("bet:again", { throws: count });
export const CHIP_SIZE = control("bet:chip", { chosen: count });
export const BET_FORM = control("bet:form", { spot: oneOf(["any", ...SPOT_IDS] as const) });
export const TYPED_BET = control("bet:typed");
export const SAY = control("bet:say", { guard: word, words: word });
export const DEALER_MENU = control("bet:dealer", { guard: word, chosen: word });
export const BET_MENU = control("bet:menu");
export const CHOOSE_BET = control("bet:choose", { menu: count, chosen: spot });
export const TAKE_DOWN_MENU = control("takedown:menu");
export const TAKE_DOWN_ONE = control("takedown:one", { menu: count, guard: word, chosen: spot });
export const TAKE_DOWN_ALL = control("takedown:all");
export const LEAVE_ANYWHERE = control("leave:anywhere");
export const LEAVE_CONFIRMED = control("leave:confirmed", { table: word });

export const SHOW_PLAN = control("plan:show");
export const STOP_PLAN = control("plan:stop");
export const CHOOSE_PLAN = control("plan:choose", { chosen: word });
export const PLAN_FORM = control("plan:form");
export const TYPED_PLAN = control("plan:typed");
export const ADOPT_PLAN = control("plan:adopt", {
  index: count,
  stopLoss: count,
  stopWin: count,
  unit: count,
  bets: word,
});

export const CLAIM_DAILY = control("daily:claim");
export const HOW_TO_PLAY = control("rules:table");
export const BOARD_PAGE = control("leaderboard:page", { by: oneOf(SCORES), page: count });
export const PAST_BOARD = control("leaderboard:past", { by: oneOf(SCORES), season: count });
export const ENTER = control("tournament:enter", { number: count });
export const SHOW_STANDINGS = control("tournament:show");
export const PAST_RESULT = control("tournament:result", { number: count });
export const TAKE_BREAK = control("break:take", { length: oneOf(BREAKS) });
export const CANCEL_BREAK = control("break:cancel");
export const LOG_PAGE = control("craps-admin:log", { page: count });
export const BANS_PAGE = control("craps-admin:bans", { page: count });
export const LIFT_BAN = control("craps-admin:unban", { chosen: word });
export const SHOW_FAIRNESS = control("fair:show");
export const PAST_SEEDS = control("fair:past", { whose: oneOf(["own", "table"] as const) });
export const ERASE = control("privacy:erase");
export const CANCEL_ERASE = control("privacy:cancel");
export const RESET = control("craps-admin:reset", { season: count });
export const CANCEL_RESET = control("craps-admin:cancel");
