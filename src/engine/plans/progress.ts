// How a throw moves a plan on: its hits, its ladders, its counters, and what its conditions have seen.
import { POINTS, sumOf } from "../../game/rules.ts";
import { minimumOn } from "../bets/limits.ts";
import { againOn } from "../bets/repeat.ts";
import type { Spot, SpotId } from "../bets/spot.ts";
import { decideIn } from "../house.ts";
import type { Rules } from "../rules.ts";
import type { Result, Throw } from "../state.ts";
import { isSevenOut } from "../table/hand.ts";
import { allCalls, type Condition, type Counter, type Following, type Ladder } from "./plan.ts";
import { rulesBySpot, type SpotRules } from "./spots.ts";

const HORN = [2, 3, 11, 12];
/** The five count's first and last throws must be box numbers. */
const NEEDS_BOX_NUMBER = [0, 4];

/** A spot's new count of hits, or its new rung. "down" ends its bets for this hand. */
type Place = number | "down";

/** Hits that can change nothing more are not counted, which keeps the simulator's states few. */
function hitsAfterWin(hits: number, spot: Spot, { press, downAfter }: SpotRules, rules: Rules): number {
  const counts = downAfter
    ? hits < downAfter
    : press === "once"
      ? hits < 1
      : minimumOn(spot, rules) * 2 ** hits < Math.min(press ?? 0, rules.maxBet);
  return hits + Number(counts);
}

function rungAfter(rung: number, ladder: Ladder, { fate, stake }: Result, { maxBet }: Rules): Place {
  const { on, back = Infinity, rungs, step, cap = Infinity, end } = ladder;
  if ((fate === "won") !== (on === "win")) return Math.max(0, rung - back);
  const isLast = step ? stake >= Math.min(cap, maxBet) : rung === rungs.length;
  return !isLast ? rung + 1 : end === "hold" ? rung : end === "restart" ? 0 : "down";
}

function countsAfter({ plan, counts }: Following, { roll, point }: Throw, hit: boolean): Following["counts"] {
  const sum = sumOf(roll);
  const boxNumber = POINTS.some((number) => number === sum);
  const moves: Record<Counter, boolean> = {
    hits: hit,
    rolls: point !== null,
    points: sum === point,
    "five-count": boxNumber || !NEEDS_BOX_NUMBER.includes(counts["five-count"] ?? 0),
  };
  const next = { ...counts };
  for (const { after, count } of plan.stages)
    if (moves[after] && (counts[after] ?? 0) < count) next[after] = (counts[after] ?? 0) + 1;
  return next;
}

/** What the plan's conditions need to know of a throw. A come-out 12 decides nothing, since the don't side pushes. */
export function seenAfter({ plan, seen }: Following, { layout }: Rules, { roll, point }: Throw): Condition[] {
  const asked = allCalls(plan).flatMap(({ when = [] }) => when);
  const sum = sumOf(roll);
  const line = decideIn(layout.house.game, point, sum);
  const missed = typeof line === "number" || (point === null && sum === 12) ? seen.includes("miss") : line === "lost";
  return [
    ...(asked.includes("horn") && HORN.includes(sum) ? (["horn"] as const) : []),
    ...((asked.includes("pass") || asked.includes("miss")) && missed ? (["miss"] as const) : []),
  ];
}

/** A plan after a throw, and the spots whose bets have had enough hits and now come down. */
export function progress(
  following: Following,
  rules: Rules,
  thrown: Throw,
  results: readonly Result[],
): { next: Following; finished: Spot[] } {
  const { layout } = rules;
  const bySpot = rulesBySpot(following.plan, layout);
  const [hits, rungs, finished] = [{ ...following.hits }, { ...following.rungs }, [] as Spot[]];
  const note = (places: Partial<Record<SpotId, number>>, id: SpotId, place: number): void => {
    if (place > 0) places[id] = place;
    else delete places[id];
  };
  let hit = false;
  for (const result of results) {
    const [spot, won] = [layout.spot(againOn(layout.spot(result.spot))), result.fate === "won"];
    const spotRules = bySpot.get(spot.id);
    if (!spotRules || (!won && result.fate !== "lost")) continue;
    hit ||= won && spot.group !== "line";
    const before = hits[spot.id] ?? 0;
    note(hits, spot.id, won ? hitsAfterWin(before, spot, spotRules, rules) : 0);
    if (won && before + 1 === spotRules.downAfter) finished.push(spot);
    const rung = spotRules.ladder ? rungAfter(rungs[spot.id] ?? 0, spotRules.ladder, result, rules) : 0;
    if (rung === "down") finished.push(spot);
    note(rungs, spot.id, rung === "down" ? 0 : rung);
  }
  const seen = seenAfter(following, rules, thrown);
  if (!isSevenOut(thrown.point, thrown.roll)) {
    const down = [...new Set([...following.down, ...finished.map(({ id }) => id)])];
    return { next: { ...following, hits, rungs, seen, down, counts: countsAfter(following, thrown, hit) }, finished };
  }
  for (const [id, { downAfter, ladder }] of bySpot) {
    // Hits towards a press survive a seven-out, or a bet that wins on the seven-out could never be pressed.
    if (downAfter) delete hits[id];
    if (ladder?.on === "win" && layout.spot(id).offOnComeOut) delete rungs[id];
  }
  return { next: { ...following, hits, rungs, seen, down: [], counts: {}, made: [] }, finished };
}
