import type { TableSnapshot } from "../../app/play/open-table.ts";
import { costOf } from "../../engine/bets/betting.ts";
import { whyRefused } from "../../engine/bets/limits.ts";
import { chipWithin } from "../../engine/rules.ts";
import { isDecided, netOf, type Seat } from "../../engine/state.ts";
import { isAway, waitingFor } from "../../engine/table/turns.ts";
import { formatRoll } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { mention, nameOf } from "../../text/markup.ts";
import { myBetsButton, readyButton, throwButton } from "../buttons.ts";
import { FULL_ODDS, HOW_TO_PLAY, LEAVE_HERE, SHOW_TABLE } from "../controls.ts";
import { tablePicture } from "../pictures/table.ts";
import { type Button, COLOURS, lines, present, type Reply } from "../reply.ts";
import { firstOf, shortBets } from "../stakes.ts";
import { withMark } from "./colours.ts";
import { stakeButton } from "./offers.ts";
import {
  FRAME,
  fitParts,
  frameHeight,
  LINE_HEIGHT,
  type Part,
  SCREEN,
  TEXT_WIDTH,
  textHeight,
  widthOf,
} from "./phone.ts";
import {
  bigWinLine,
  CROWD,
  callLine,
  earlierLines,
  LONG_HAND,
  madePoint,
  NAME_WIDTH,
  nameAt,
  netMark,
  pointLine,
  progressLine,
  removedLine,
  turnLines,
  whyLines,
} from "./story.ts";

/** A table of this many fits one screen. Each further seat may add two lines. */
const SEATS_ON_A_SCREEN = 5;
/** What gets the room first. */
const RANK = {
  always: 0,
  bets: 1,
  why: 2,
  moreBets: 3,
  drama: 4,
  earlier: 5,
  progress: 6,
  banner: 7,
  call: 8,
  gap: 9,
  detail: 10,
};

const MOST_ON_TWO_LINES = 6;

function seatLine(t: Text, { table, positions, entries, rules }: TableSnapshot, seat: Seat): string {
  const chips = rules.betting ? positions.get(seat.user)?.chips : undefined;
  const marks = present(seat.following ? " 📋" : seat.ready && " ✅", isAway(seat) && " 💤");
  const status = seat.user === table.shooter ? " 🎲" : marks.join("");
  const paid = table.hand.rolls > 0 && seat.results.some(isDecided) && netMark(t, rules, netOf(seat.results));
  const entry = rules.betting && entries.get(seat.user);
  const balance = entry
    ? t("table-stack", { chips: entry.chips, count: entry.throws })
    : chips !== undefined && t("count-chips", { count: chips });
  const line = (name: string, parts: (string | false)[]): string =>
    present(`${withMark(seat, name)}${status}`, ...parts).join(" · ");
  const roomBeside = (...parts: (string | false)[]): number => TEXT_WIDTH - widthOf(line("", parts));
  const named = (...parts: (string | false)[]): string => line(nameAt(t, table, seat, roomBeside(...parts)), parts);
  const least = Math.min(NAME_WIDTH / 2, widthOf(nameOf(t, seat.name)));
  const fits = roomBeside(balance, paid) >= least;
  // A stack is always shown, but not at the cost of its player's name.
  if (entry && paid && !fits)
    return table.seats.length > MOST_ON_TWO_LINES ? named(balance) : lines(named(paid), `-# ${balance}`);
  return named(Boolean(entry || fits || table.seats.length < CROWD) && balance, paid);
}

/** The table tells that a plan has ended for one throw, since its player may be looking nowhere else. */
function planNote(t: Text, { table }: TableSnapshot, { planEnded }: Seat): string | false {
  return planEnded?.throws === table.throws && planEnded.why !== "stopped" && t("plan-note", { why: planEnded.why });
}

/** A line of bets for everyone comes before a second for anyone. Each player sees all of their own in private. */
function betsPart(t: Text, { rules }: TableSnapshot, { bets }: Seat): Part {
  if (bets.length === 0) return [];
  const items = shortBets(t, rules.layout, bets);
  const part: Part = [];
  for (const [index, rank] of [RANK.always, RANK.bets, RANK.moreBets, RANK.moreBets + 0.5].entries()) {
    const most = 2 ** index;
    const text = (count: number): string => `-# ${firstOf(t, items, count)}`;
    let shown = Math.min(items.length, 5 * most);
    while (shown > 1 && textHeight(text(shown)) > most * LINE_HEIGHT) shown--;
    part.push([rank, text(shown)]);
    if (shown === items.length) break;
  }
  return part;
}

/** A line that is set as a heading where there is room. */
function banner(rank: number, line: string | undefined): Part {
  return [
    [rank, line],
    [RANK.banner, line && `### ${line}`],
  ];
}

function throwParts(t: Text, shown: TableSnapshot): Part[] {
  const { table, rules } = shown;
  const { seats, hand, last } = table;
  const point = pointLine(t, table);
  if (!last || hand.rolls === 0) return [[[RANK.always, point]]];
  const results = seats.flatMap((seat) => seat.results);
  const earlier = earlierLines(t, table);
  return [
    [[RANK.always, formatRoll(last.roll)]],
    [[RANK.call, callLine(t, table, last)]],
    banner(RANK.drama, bigWinLine(t, shown)),
    madePoint(table) ? banner(RANK.always, point) : [[RANK.always, point]],
    [[RANK.drama, hand.rolls >= LONG_HAND && t("table-long-hand", { count: hand.rolls })]],
    [[RANK.progress, madePoint(table) && table.points.length > 1 && t("table-points", { count: table.points.length })]],
    ...whyLines(t, rules.layout, results, last.roll).map((line): Part => [[RANK.why, line]]),
    [
      [RANK.progress, progressLine(t, shown, "brief")],
      [RANK.detail, progressLine(t, shown, "full")],
    ],
    earlier.map((_, back) => [RANK.earlier, lines(...earlier.slice(0, back + 1))]),
  ];
}

function description(t: Text, shown: TableSnapshot, rows: Button[][]): string {
  const { seats, hand } = shown.table;
  const gap: Part = [[RANK.gap, seats.length > 1 && ""]];
  const height = SCREEN + 2 * LINE_HEIGHT * Math.max(0, seats.length - SEATS_ON_A_SCREEN);
  return fitParts(
    [
      ...throwParts(t, shown),
      gap,
      ...seats.flatMap((seat): Part[] => [
        [[RANK.always, seatLine(t, shown, seat)]],
        [[RANK.always, planNote(t, shown, seat)]],
        betsPart(t, shown, seat),
      ]),
      [[RANK.always, removedLine(t, shown.table)]],
      gap,
      [[RANK.always, turnLines(t, shown) || undefined]],
    ],
    height - frameHeight(rows) - FRAME.picture - (hand.rolls === 0 ? FRAME.title + FRAME.ping : 0),
  );
}

function buttons(t: Text, { table, rules, positions, now }: TableSnapshot): Button[][] {
  const { seats, hand } = table;
  const kind = hand.point ? "come" : "pass";
  const anyone = { rules, hand, bets: [], chips: Infinity };
  const stake = chipWithin(rules);
  const open = rules.betting && !whyRefused(rules.layout.spot(kind), stake, anyone);
  const odds = rules.betting && [...positions.values()].some((position) => costOf("odds", [], position) > 0);
  return [
    present(
      seats.length > 0 && throwButton(t, table.throws),
      waitingFor(table, now).length > 0 && readyButton(t),
      (rules.betting || seats.length > 0) && myBetsButton(t),
    ),
    present<Button>(
      open && stakeButton(t, t(`spot-${kind}`), [kind], stake, 0),
      odds && { id: FULL_ODDS.id(), label: t("button-full-odds") },
      seats.length > 0
        ? { id: LEAVE_HERE.id(), label: t("button-leave") }
        : { id: HOW_TO_PLAY.id(), label: t("button-how-to-play") },
    ),
  ].filter((row) => row.length > 0);
}

/** The channel's one live table: the last throws, everyone's bets, whose turn it is, the picture and the controls. */
export function tableView(t: Text, shown: TableSnapshot): Reply {
  const { table, rules } = shown;
  const { hand } = table;
  const rows = buttons(t, shown);
  return {
    embed: {
      title: hand.rolls > 0 ? undefined : t("table-title"),
      description: description(t, shown, rows),
      color: COLOURS[madePoint(table) ? "won" : hand.rolls >= LONG_HAND ? "hot" : hand.point ? "point" : "felt"],
    },
    rows,
    file: { name: "table.png", description: t("table-picture"), ...tablePicture(rules.layout, table) },
  };
}

/** The table that follows a hand's summary. With company it calls the next shooter. */
export function nextHandView(t: Text, shown: TableSnapshot): Reply {
  const { shooter, seats, hand } = shown.table;
  const ping = seats.length > 1 && hand.rolls === 0 && shooter;
  return { ...tableView(t, shown), ...(ping && { ping, text: t("table-ping", { mention: mention(ping) }) }) };
}

/** What a table's message becomes just before it can no longer be edited. It stays true for good. */
export function restingView(t: Text): Reply {
  return { text: t("table-resting"), rows: [[{ id: SHOW_TABLE.id(), label: t("button-show-table") }]] };
}
