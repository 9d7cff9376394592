// The stakes that a plan's calls and ladders come to.
import { type Position, unitOn } from "../bets/limits.ts";
import { holderOf, type Spot } from "../bets/spot.ts";
import { chipsFor } from "../calls/amounts.ts";
import { type Call, isIn } from "../calls/call.ts";
import { divided, GROUPS, spreadsOf } from "../calls/groups.ts";
import type { Rules } from "../rules.ts";
import { newHand } from "../table/hand.ts";
import type { PlanCall } from "./plan.ts";
import { spotsMeant } from "./spots.ts";

/** A plan asks for the same bets whatever its player can pay, so it is worked out with chips to spare. */
export const PLENTY = Number.MAX_SAFE_INTEGER;

export function emptyPosition(rules: Rules, point: number | null): Position {
  return { rules, hand: newHand(point), bets: [], chips: PLENTY };
}

/** An empty layout with no point on, and with each point. */
export function emptyPositions(rules: Rules): Position[] {
  return [null, ...rules.layout.points].map((point) => emptyPosition(rules, point));
}

/** The spots of a call at this moment, each with the total that it asks for there. */
export function totalsOf({ targets, amount, each }: Call, position: Position): Map<Spot, number> {
  const { rules, hand, bets } = position;
  // A plan's amount is a total, so it is measured as if the spot were empty.
  const totalOn = (spot: Spot): number =>
    isIn(amount, "chips")
      ? amount.chips
      : chipsFor(amount ?? "min", spot, { ...position, bets: bets.filter((bet) => bet.spot !== holderOf(spot)) });
  const totals = new Map<Spot, number>();
  for (const target of targets) {
    if (!GROUPS.has(target) || each || !isIn(amount, "chips"))
      for (const spot of spotsMeant(target, rules.layout, hand.point)) totals.set(spot, totalOn(spot));
    else
      for (const [id, chips] of divided(spreadsOf(target, hand.point), amount.chips) ?? [])
        totals.set(rules.layout.spot(id), chips);
  }
  return totals;
}

/** A bet's total on a rung of its ladder, where `base` is its total on the first. */
export function totalOnRung(call: PlanCall, spot: Spot, base: number, rung: number, position: Position): number {
  const { rungs = [], step, cap = Infinity } = call.ladder ?? {};
  const listed = rungs[rung - 1];
  if (listed)
    return isIn(listed, "times")
      ? base * listed.times
      : (totalsOf({ ...call, amount: listed }, position).get(spot) ?? 0);
  if (!step) return base;
  const stepped = isIn(step, "times")
    ? base * step.times ** rung
    : base + rung * (isIn(step, "units") ? step.units * unitOn(spot, position) : step.chips);
  return Math.max(base, Math.min(stepped, cap));
}
