// Which spots a plan concerns, and what it does on each. None of this changes while it is played.
import type { Layout } from "../bets/layout.ts";
import type { Spot, SpotId } from "../bets/spot.ts";
import { cached } from "../cached.ts";
import type { Target } from "../calls/call.ts";
import { spotsOf } from "../calls/targets.ts";
import { allCalls, type Ladder, type OnWin, type Plan } from "./plan.ts";

const meanings = new WeakMap<Layout, Map<string, Spot[]>>();

/** `spotsOf`, remembered, since a plan asks the same before every throw. */
export function spotsMeant(target: Target, layout: Layout, point: number | null): Spot[] {
  const known = cached(meanings, layout, () => new Map());
  return cached(known, `${target}@${point}`, () => spotsOf(target, layout, point));
}

/** Every spot that some targets can come to mean, whatever the point. */
export function spotsEverMeant(targets: readonly Target[], layout: Layout): Spot[] {
  const known = cached(meanings, layout, () => new Map<string, Spot[]>());
  const ever = (target: Target): Spot[] =>
    cached(known, target, () => [null, ...layout.points].flatMap((point) => spotsMeant(target, layout, point)));
  return [...new Set(targets.flatMap(ever))];
}

/** Every spot on which a plan can come to bet. */
export function spotsOfPlan(plan: Plan, layout: Layout): Spot[] {
  return spotsEverMeant(
    allCalls(plan).flatMap(({ verb, targets }) => (verb === "bet" ? targets : [])),
    layout,
  );
}

export interface SpotRules extends Omit<OnWin, "targets"> {
  ladder?: Ladder;
  /** Whether a ladder or a stage can lower its stake. Any other bet is only ever topped up. */
  exact?: boolean;
}

/** The flat bets that a rule for wins is about. */
export function spotsOfRule({ targets }: OnWin, plan: Plan, layout: Layout): Spot[] {
  const laddered = allCalls(plan).flatMap(({ ladder, targets }) => (ladder ? spotsEverMeant(targets, layout) : []));
  const flats = spotsOfPlan(plan, layout).filter((spot) => !spot.odds && !spot.joins && !laddered.includes(spot));
  if (targets.length === 0) return flats.some(({ stays }) => stays) ? flats.filter(({ stays }) => stays) : flats;
  const named = spotsEverMeant(targets, layout);
  return flats.filter(
    (spot) => named.includes(spot) || (spot.kind === "buy" && targets.includes(`${spot.number ?? 0}`)),
  );
}

const rulesByPlan = new WeakMap<Plan, Map<SpotId, SpotRules>>();

/** Each of a plan's spots, with its rules. A plan ends before its game can change, so this is worked out once. */
export function rulesBySpot(plan: Plan, layout: Layout): ReadonlyMap<SpotId, SpotRules> {
  return cached(rulesByPlan, plan, () => {
    const rules = new Map(spotsOfPlan(plan, layout).map(({ id }): [SpotId, SpotRules] => [id, {}]));
    const add = (spots: Spot[], more: SpotRules): void => {
      for (const { id } of spots) if (rules.has(id)) rules.set(id, { ...rules.get(id), ...more });
    };
    for (const rule of plan.wins) {
      const { press, downAfter } = rule;
      const collects = !press && !downAfter;
      add(spotsOfRule(rule, plan, layout), collects ? { press, downAfter } : press ? { press } : { downAfter });
    }
    for (const { targets, ladder } of allCalls(plan))
      if (ladder) add(spotsEverMeant(targets, layout), { ladder, exact: true });
    for (const { targets } of plan.stages.flatMap(({ calls }) => calls))
      add(spotsEverMeant(targets, layout), { exact: true });
    return rules;
  });
}
