import { layoutOf } from "../../src/engine/bets/layout.ts";
import { USUAL_HOUSE } from "../../src/engine/house.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { USUAL_LIMITS } from "../../src/engine/rules.ts";
import { ALL_ROLLS } from "../../src/game/rules.ts";
import { SessionDice } from "../../src/simulator/dice.ts";
import { readPlan } from "../../src/text/calls/read-plan.ts";
import { seeded } from "./dice.ts";

export const rulesWith = (chosen = {}) => ({
  ...USUAL_LIMITS,
  ...chosen,
  layout: layoutOf({ ...USUAL_HOUSE, ...chosen }),
});

/** The rolls that the simulator gives a session. */
export function rollsOf(seed, count, session = 0) {
  const dice = new SessionDice();
  dice.start(seed, session);
  return Array.from({ length: count }, () => {
    dice.draw(1);
    return ALL_ROLLS[dice.rolls[0]];
  });
}

const BETS = `pass 10; dont pass 15; come 10; come 25; dont come 10; dont side 10; full odds; 2x odds; 1x odds; odds 20;
  come odds for max; lay odds for 30; dont come odds for 12; behind the line for 25; put 6 for 10; put the point for 30; odds on the point for 20; up to 1 come; up to 2 come;
  up to 3 come; up to 2 dont come; up to 4 dont come; across for 32; across for 26; across for 27; inside for 44;
  outside 2 units; iron cross for 22; place 6 for 7; place the point for 30; 6 and 8 for 12; buy 4 for 25; lay 10 for 41;
  big 6 for 5; hardways 5 each; hard 8 for 3; field 5; field min; horn 4; world 5; hi-lo 2; hop the 7s for 3;
  hop 2-2 for 1; any seven 2; fire 5; ats 3; small 2`.split(/;\s+/);
const WINS =
  `press once; press to 48; press to 500; down after 1 hit; down after 2 hits; press come to 80; press come once;
  press dont come to 40; press pass to 40; come bet down after 2 hits; dont come down after 1 hit; collect 6; press 6 to 60;
  press field once; hardways down after 1 hit; press small once`.split(/;\s+/);

/** Plans that the dealer accepts, each with house rules and limits of its own. */
export function randomPlans(seed, count) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (items, counts) => Array.from({ length: pick(counts) }, () => pick(items));
  const found = [];
  while (found.length < count) {
    const rules = rulesWith({
      game: pick(["standard", "standard", "crapless"]),
      odds: pick(["3-4-5x", "2x", "10x"]),
      maxBet: pick([50, 5000]),
    });
    const line = some(BETS.slice(0, 20), [0, 2, 4]);
    const bets = [...line, ...some(BETS, [1, 2, 4]), ...some(WINS, [0, 1, 1, 2])].join("; ");
    const stops = { "stop-loss": pick([undefined, undefined, "700"]), "stop-win": pick([undefined, undefined, "700"]) };
    const plan = readPlan({ bets, ...stops }, rules);
    if (!(plan instanceof Refusal)) found.push({ bets, plan, rules, chips: pick([300, 2000, 1e6]) });
  }
  return found;
}
