import { ALL_ROLLS } from "../../game/rules.ts";
import { cached } from "../cached.ts";
import { advance, type Hand, newHand } from "../table/hand.ts";
import type { Layout } from "./layout.ts";
import { isWin, type Spot, verdictOn } from "./spot.ts";

/** For one bet, from its placing until it is decided. */
export interface Prospects {
  winChance: number;
  houseEdge: number;
}

interface State {
  spot: Spot;
  hand: Hand;
  /** What the next roll alone adds. */
  now: Prospects;
  /** The chance of each state that the next roll leads to instead. */
  next: Map<State, number>;
  value: Prospects;
}

const NONE: Prospects = { winChance: 0, houseEdge: 0 };
const PRECISION = 1e-15;
const known = new WeakMap<Spot, Map<number | null, Prospects>>();

/** Walks every state that the settlement rules lead to. `point` is the table's when the bet is made. */
export function prospectsOf(layout: Layout, spot: Spot, point: number | null): Prospects {
  const byPoint = cached(known, spot, () => new Map());
  return cached(byPoint, point, () => solve(explore(layout, spot, { ...newHand(), point })));
}

function explore(layout: Layout, first: Spot, start: Hand): State[] {
  const states = new Map<string, State>();
  const stateOf = (spot: Spot, hand: Hand): State => {
    // States that the bet cannot tell apart are one, which keeps their number small.
    const key = spot.tracks === "totals" ? `${hand.totals}` : `${spot.id}@${hand.point}:${spot.tracks && hand.made}`;
    return cached(states, key, () => ({ spot, hand, now: { ...NONE }, next: new Map(), value: NONE }));
  };
  stateOf(first, start);
  const chance = 1 / ALL_ROLLS.length;
  for (const { spot, hand, now, next } of states.values()) {
    for (const roll of ALL_ROLLS) {
      const verdict = verdictOn(spot, hand, roll);
      if (verdict === "lose") {
        now.houseEdge += chance;
      } else if (isWin(verdict)) {
        now.winChance += chance;
        now.houseEdge -= (chance * verdict.win) / verdict.per;
      } else if (verdict !== "push") {
        const state = stateOf(
          verdict === "wait" ? spot : layout.spot(verdict.moveTo),
          advance(layout.house.game, hand, roll),
        );
        next.set(state, (next.get(state) ?? 0) + chance);
      }
    }
  }
  return [...states.values()];
}

/** Refines each state's value from its successors', latest states first, until nothing moves. */
function solve(states: State[]): Prospects {
  const order = states.toReversed();
  for (let change = 1; change > PRECISION; ) {
    change = 0;
    for (const state of order) {
      const value = { ...state.now };
      for (const [next, chance] of state.next) {
        value.winChance += chance * next.value.winChance;
        value.houseEdge += chance * next.value.houseEdge;
      }
      change = Math.max(change, value.winChance - state.value.winChance);
      state.value = value;
    }
  }
  return (states[0] as State).value;
}
