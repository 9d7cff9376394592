import { ALL_ROLLS } from "../../game/rules.ts";
import { cached } from "../cached.ts";
import { advance, type Hand, newHand } from "../table/hand.ts";
import type { Layout } from "./layout.ts";
import { isWin, type Spot, verdictOn } from "./spot.ts";

/** The chances of one bet, from when it is made until it is decided. */
export interface Prospects {
  winChance: number;
  houseEdge: number;
}

interface Stage {
  spot: Spot;
  hand: Hand;
  /** What the next roll alone adds. */
  now: Prospects;
  /** The chance of each stage that the next roll leads to instead. */
  next: Map<Stage, number>;
  value: Prospects;
}

const NONE: Prospects = { winChance: 0, houseEdge: 0 };
const PRECISION = 1e-15;
const known = new WeakMap<Spot, Map<string, Prospects>>();

/** The prospects of a new bet. `point` is the table's when the bet is made. */
export function prospectsOf(layout: Layout, spot: Spot, point: number | null): Prospects {
  return prospectsIn(layout, spot, newHand(point));
}

/** The point under which a bet is usually made. For one that needs a point but does not care which, it is the 6. */
export function usualPoint(spot: Spot): number | null {
  return spot.number ?? (spot.closed?.(newHand()) ? 6 : null);
}

/** The house edge of a new bet. */
export function edgeOf(layout: Layout, spot: Spot): number {
  return prospectsOf(layout, spot, usualPoint(spot)).houseEdge;
}

/** The prospects of a bet from some moment of a hand, found by walking every stage that its rules lead to. */
export function prospectsIn(layout: Layout, spot: Spot, hand: Hand): Prospects {
  // One walk from the start of a hand passes through nearly every stage that will be asked for.
  const byStage = cached(known, spot, () => {
    const stages = explore(layout, spot, newHand());
    solve(stages);
    return new Map(stages.map((stage) => [stageKey(stage.spot, stage.hand), stage.value]));
  });
  return cached(byStage, stageKey(spot, hand), () => solve(explore(layout, spot, hand)));
}

/** Stages that a bet cannot tell apart are one, which keeps their number small. */
export function stageKey({ id, tracks, totals }: Spot, hand: Hand): string {
  if (tracks === "totals") return `${id}:${hand.totals.filter((total) => totals?.includes(total))}`;
  return `${id}@${hand.point}:${tracks && hand.made}`;
}

function explore(layout: Layout, first: Spot, start: Hand): Stage[] {
  const stages = new Map<string, Stage>();
  const stageOf = (spot: Spot, hand: Hand): Stage =>
    cached(stages, stageKey(spot, hand), () => ({ spot, hand, now: { ...NONE }, next: new Map(), value: NONE }));
  stageOf(first, start);
  const chance = 1 / ALL_ROLLS.length;
  for (const { spot, hand, now, next } of stages.values()) {
    for (const roll of ALL_ROLLS) {
      const verdict = verdictOn(spot, hand, roll);
      if (verdict === "lose") {
        now.houseEdge += chance;
      } else if (isWin(verdict)) {
        now.winChance += chance;
        now.houseEdge -= (chance * verdict.win) / verdict.per;
      } else if (verdict !== "push") {
        const stage = stageOf(
          verdict === "wait" ? spot : layout.spot(verdict.moveTo),
          advance(layout.house.game, hand, roll),
        );
        next.set(stage, (next.get(stage) ?? 0) + chance);
      }
    }
  }
  return [...stages.values()];
}

/** Refines each stage's value from its successors', latest stages first, until nothing moves. */
function solve(stages: Stage[]): Prospects {
  const order = stages.toReversed();
  for (let change = 1; change > PRECISION; ) {
    change = 0;
    for (const stage of order) {
      const value = { ...stage.now };
      for (const [next, chance] of stage.next) {
        value.winChance += chance * next.value.winChance;
        value.houseEdge += chance * next.value.houseEdge;
      }
      change = Math.max(change, value.winChance - stage.value.winChance);
      stage.value = value;
    }
  }
  return (stages[0] as Stage).value;
}
