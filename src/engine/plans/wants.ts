// What a plan wants on each spot before a throw, and the changes that would bring that about.
import { afterAdding, boundsOf, type Position, unitOn, whyRefused } from "../bets/limits.ts";
import { heldOn, holderOf, type Spot, type SpotId, stakeOn } from "../bets/spot.ts";
import { chipsFor } from "../calls/amounts.ts";
import { type Call, isIn } from "../calls/call.ts";
import { divided, GROUPS, spreadsOf } from "../calls/groups.ts";
import type { Condition, Following, Limit, PlanCall } from "./plan.ts";
import { rulesBySpot, spotsEverMeant, spotsMeant } from "./spots.ts";

/** A plan asks for the same bets whatever its player can pay, so it is worked out with more chips than any bet takes. */
export const PLENTY = Number.MAX_SAFE_INTEGER;

/** Chips onto a spot, or with a negative number off it. */
export interface Adjustment {
  spot: SpotId;
  chips: number;
}

/** All that a plan does before one throw. `made` is for `Following`. */
export interface Planned {
  adjustments: Adjustment[];
  made: readonly number[];
  after: Position;
}

/** A total for a spot. Only with `lowers` are chips taken off to reach it. */
interface Want {
  total: number;
  lowers: boolean;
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

function holds(condition: Condition, { number }: Spot, { seen }: Following, { hand, bets }: Position): boolean {
  switch (condition) {
    case "come-out":
      return hand.point === null;
    case "point":
      return hand.point !== null;
    case "off-point":
      return number !== hand.point;
    case "uncovered":
      return !(number === hand.point && stakeOn(bets, "pass")) && !stakeOn(bets, `come ${number ?? 0}`);
    case "pass":
      return !seen.includes("miss");
    default:
      return seen.includes(condition);
  }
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

/** A call's total on a spot, moved by its ladder or pressed for its hits, and capped at the maximum. */
function totalNow(call: PlanCall, spot: Spot, base: number, following: Following, position: Position): number {
  const { press } = rulesBySpot(following.plan, position.rules.layout).get(spot.id) ?? {};
  const ceiling = press === "once" ? 2 * base : (press ?? base);
  const total = call.ladder
    ? totalOnRung(call, spot, base, following.rungs[spot.id] ?? 0, position)
    : Math.max(base, Math.min(base * 2 ** (following.hits[spot.id] ?? 0), ceiling));
  return Math.min(total, boundsOf(spot, position)[1]);
}

/** What the plan's own calls, and then the stages that it has reached, want of its flat bets or else of its odds. */
function wantsOf(following: Following, position: Position, odds: boolean): Map<Spot, Want> {
  const { plan, counts } = following;
  const { layout } = position.rules;
  const staged = plan.stages.flatMap(({ after, count, calls }) => ((counts[after] ?? 0) >= count ? calls : []));
  const wants = new Map<Spot, Want>();
  for (const call of [...plan.calls, ...staged]) {
    const spots = spotsEverMeant(call.targets, layout).filter(
      (spot) => (spot.odds !== undefined) === odds && (plan.only?.includes(spot.id) ?? true),
    );
    if (spots.length === 0) continue;
    const [replaces, totals] = [staged.includes(call), call.verb === "bet" ? totalsOf(call, position) : undefined];
    for (const spot of spots) {
      const base = totals?.get(spot);
      if (base !== undefined && (call.when ?? []).every((condition) => holds(condition, spot, following, position))) {
        const total = totalNow(call, spot, base, following, position);
        const lowers = rulesBySpot(plan, layout).get(spot.id)?.exact === true;
        wants.set(spot, { total: replaces ? total : Math.max(total, wants.get(spot)?.total ?? 0), lowers });
      } else if (!totals || (call.when && (replaces || !wants.has(spot)))) {
        wants.set(spot, { total: 0, lowers: !totals || spot.group === "number" });
      }
    }
  }
  return wants;
}

function isReached({ kinds, most, perShooter }: Limit, made: number, spot: Spot, { rules, bets }: Position): boolean {
  if (!kinds.includes(spot.kind)) return false;
  if (perShooter) return made >= most && heldOn(bets, spot) === 0;
  return bets.filter((bet) => bet.spot !== spot.id && kinds.includes(rules.layout.spot(bet.spot).kind)).length >= most;
}

/** The changes that a plan makes before a throw, in order, or why it has to end instead. */
export function plannedBets(following: Following, start: Position): Planned | "limits" | "short" {
  const { betting, layout } = start.rules;
  if (!betting) return "limits";
  const { limits } = following.plan;
  const adjustments: Adjustment[] = [];
  let [position, made] = [{ ...start, chips: PLENTY }, following.made];
  const adjust = (spot: Spot, chips: number): void => {
    adjustments.push({ spot: spot.id, chips });
    position = { ...afterAdding(position, spot, chips), chips: PLENTY };
  };
  for (const odds of [false, true]) {
    for (const [spot, { total, lowers }] of wantsOf(following, position, odds)) {
      const held = heldOn(position.bets, spot);
      if (total === held || following.down.includes(holderOf(spot))) continue;
      if (total < held) {
        if (!lowers || layout.spot(holderOf(spot)).locked?.(position.hand)) continue;
        if (total > 0 && total < boundsOf(spot, position)[0] && !odds) return "limits";
        adjust(spot, total - held);
        const behind = layout.spots.find((other) => other.odds?.flat === spot.id);
        const excess = behind ? heldOn(position.bets, behind) - boundsOf(behind, position)[1] : 0;
        if (behind && excess > 0) adjust(behind, -excess);
      } else if (!limits.some((limit, index) => isReached(limit, made[index] ?? 0, spot, position))) {
        const refusal = whyRefused(spot, total - held, position);
        // A closed spot is skipped, and so are odds below the minimum. Any other bet below it means that it has risen.
        if (refusal?.code === "below-minimum" && !odds) return "limits";
        if (refusal) continue;
        adjust(spot, total - held);
        if (held === 0 && limits.some(({ perShooter }) => perShooter))
          made = limits.map(
            ({ kinds, perShooter }, index) =>
              (made[index] ?? 0) + Number(perShooter === true && kinds.includes(spot.kind)),
          );
      }
    }
  }
  const chips = adjustments.reduce((left, adjustment) => left - adjustment.chips, start.chips);
  return chips < 0 ? "short" : { adjustments, made, after: { ...position, chips } };
}

/** A position as it will be at the throw, once any plan has made its bets. */
export function withPlanned(following: Following | null | undefined, position: Position): Position {
  const planned = following && plannedBets(following, position);
  return planned && typeof planned === "object" ? planned.after : position;
}
