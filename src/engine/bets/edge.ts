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
const known = new WeakMap<Spot, Map<number | null, Prospects>>();

/** Walks every stage that the settlement rules lead to. `point` is the table's when the bet is made. */
export function prospectsOf(layout: Layout, spot: Spot, point: number | null): Prospects {
  const byPoint = cached(known, spot, () => new Map());
  return cached(byPoint, point, () => solve(explore(layout, spot, { ...newHand(), point })));
}

function explore(layout: Layout, first: Spot, start: Hand): Stage[] {
  const stages = new Map<string, Stage>();
  const stageOf = (spot: Spot, hand: Hand): Stage => {
    // Stages that the bet cannot tell apart are one, which keeps their number small.
    const key = spot.tracks === "totals" ? `${hand.totals}` : `${spot.id}@${hand.point}:${spot.tracks && hand.made}`;
    return cached(stages, key, () => ({ spot, hand, now: { ...NONE }, next: new Map(), value: NONE }));
  };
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
