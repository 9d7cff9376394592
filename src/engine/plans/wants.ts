import type { Layout } from "../bets/layout.ts";
import { afterAdding, boundsOf, type Position, whyClosed } from "../bets/limits.ts";
import { hasTravelled, holderOf, type Spot, type SpotId } from "../bets/spot.ts";
import { type Addition, additionsFor, type Goal } from "../bets/top-ups.ts";
import { cached } from "../cached.ts";
import { chipsFor } from "../calls/amounts.ts";
import { type Call, isIn, type Target } from "../calls/call.ts";
import { divided, GROUPS, partsOf, spreadsOf } from "../calls/groups.ts";
import { several, spotsOf } from "../calls/targets.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { newHand } from "../table/hand.ts";
import type { Following, OnWin, Plan } from "./plan.ts";

/** A plan asks for the same bets whatever its player can pay, so it is worked out with more chips than any bet takes. */
const PLENTY = Number.MAX_SAFE_INTEGER;

const meanings = new WeakMap<Layout, Map<string, Spot[]>>();

/** `spotsOf`, remembered, since a plan asks the same before every throw. */
function spotsMeant(target: Target, layout: Layout, point: number | null): Spot[] {
  const known = cached(meanings, layout, () => new Map());
  return cached(known, `${target}@${point}`, () => spotsOf(target, layout, point));
}

/** Every spot on which a plan can come to bet. */
export function spotsOfPlan({ calls }: Pick<Plan, "calls">, layout: Layout): Spot[] {
  const targets = calls.flatMap(({ targets }) => targets);
  return [
    ...new Set(
      [null, ...layout.points].flatMap((point) => targets.flatMap((target) => spotsMeant(target, layout, point))),
    ),
  ];
}

const rulesByPlan = new WeakMap<Plan, Map<SpotId, Omit<OnWin, "targets">>>();

/** By spot, what a plan does after a win there. A plan ends before its game can change, so this is worked out once. */
export function winRulesOf(plan: Plan, layout: Layout): ReadonlyMap<SpotId, Omit<OnWin, "targets">> {
  const known = rulesByPlan.get(plan);
  if (known) return known;
  const rules = new Map<SpotId, Omit<OnWin, "targets">>();
  const flats = plan.wins.length > 0 ? spotsOfPlan(plan, layout).filter(({ odds, joins }) => !odds && !joins) : [];
  for (const { targets, ...rule } of plan.wins) {
    const named = spotsOfPlan({ calls: [{ verb: "bet", targets }] }, layout);
    const staying = flats.filter(({ stays }) => stays);
    const spots =
      targets.length > 0
        ? flats.filter(
            (spot) => named.includes(spot) || (spot.kind === "buy" && targets.includes(`${spot.number ?? 0}`)),
          )
        : staying.length > 0
          ? staying
          : flats;
    for (const { id } of spots) rules.set(id, rule.press || rule.downAfter ? { ...rules.get(id), ...rule } : {});
  }
  rulesByPlan.set(plan, rules);
  return rules;
}

/** The spots of a call at this moment, each with the total that it asks for there. */
function totalsOf({ targets, amount, each }: Call, position: Position, only?: SpotId[]): [Spot, number][] {
  const { rules, hand, bets } = position;
  // A plan's amount is a total, so it is measured as if the spot were empty.
  const totalOn = (spot: Spot): number =>
    chipsFor(amount ?? "min", spot, { ...position, bets: bets.filter((bet) => bet.spot !== holderOf(spot)) });
  const totals: [Spot, number][] = [];
  for (const target of targets) {
    if (!GROUPS.has(target) || each || !isIn(amount, "chips")) {
      for (const spot of spotsMeant(target, rules.layout, hand.point))
        if (!only || only.includes(spot.id)) totals.push([spot, totalOn(spot)]);
      continue;
    }
    for (const [id, chips] of divided(spreadsOf(target, hand.point), amount.chips) ?? [])
      if (!only || only.includes(id)) totals.push([rules.layout.spot(id), chips]);
  }
  return totals;
}

/** The total that a plan wants on a spot now: its amount, pressed for each hit, and capped at the maximum. */
function wantedOn(spot: Spot, base: number, { plan, hits, down }: Following, position: Position): number {
  const { layout } = position.rules;
  if (down.includes(holderOf(spot))) return 0;
  const most = plan.most[spot.id as keyof Plan["most"]];
  const onNumber = (other: Spot): boolean => hasTravelled(other) && other.kind === spot.kind;
  if (most && position.bets.filter((bet) => onNumber(layout.spot(bet.spot))).length >= most) return 0;
  const { press } = winRulesOf(plan, layout).get(spot.id) ?? {};
  const ceiling = press === "once" ? 2 * base : (press ?? base);
  const pressed = Math.max(base, Math.min(base * 2 ** (hits[spot.id] ?? 0), ceiling));
  return Math.min(pressed, boundsOf(spot, position)[1]);
}

/** What a plan would add to each spot before a throw, whether or not the player has the chips. */
export function topUpsOf(following: Following, start: Position): Addition[] {
  let position = { ...start, chips: PLENTY };
  return following.plan.calls.flatMap((call) => {
    const goals = totalsOf(call, position, following.plan.only).map(
      ([spot, base]): Goal => [spot, (now) => wantedOn(spot, base, following, now)],
    );
    const { additions, after } = additionsFor(goals, position);
    position = after;
    return additions;
  });
}

/** The bets that a plan makes before a throw, or why it has to end instead. */
export function plannedBets(following: Following, position: Position): Addition[] | "limits" | "short" {
  const { betting, layout } = position.rules;
  const asked = topUpsOf(following, position);
  // A closed spot is skipped, and so are odds below the minimum. Any other bet below it means that the minimum has risen.
  const tooSmall = asked.some(({ spot, refusal }) => refusal?.code === "below-minimum" && !layout.spot(spot).odds);
  if (!betting || tooSmall) return "limits";
  const topUps = asked.filter(({ refusal }) => !refusal);
  return topUps.reduce((cost, { chips }) => cost + chips, 0) > position.chips ? "short" : topUps;
}

/** A position as it will be at the throw, once any plan has made its bets. */
export function withPlanned(following: Following | null | undefined, position: Position): Position {
  const planned = following ? plannedBets(following, position) : [];
  if (typeof planned === "string") return position;
  return planned.reduce((now, { spot, chips }) => afterAdding(now, position.rules.layout.spot(spot), chips), position);
}

/** Why a plan cannot be played under some rules, whatever the dice do. */
export function whyUnfit(plan: Plan, rules: Rules): Refusal | undefined {
  const { layout } = rules;
  const positions = [null, ...layout.points].map(
    (point): Position => ({ rules, hand: { ...newHand(), point }, bets: [], chips: PLENTY }),
  );
  for (const call of plan.calls) {
    if (!call.amount) return refuse("plan-amount");
    if (isIn(call.amount, "percent")) return refuse("plan-share");
    for (const target of call.targets) {
      const asked = positions.flatMap((position) =>
        totalsOf({ ...call, targets: [target] }, position).map(([spot, total]) => ({ spot, total, position })),
      );
      const [first] = asked;
      const group = GROUPS.get(target);
      if (!first) return group ? refuse("plan-uneven", { parts: partsOf(group) }) : refuse("names-no-bet");
      const lacking = asked.find(({ spot }) => !layout.find(spot.id) || hasTravelled(spot));
      if (lacking) return whyClosed(lacking.spot, lacking.position);
      const choices = asked.filter(({ position }) => position === first.position).map(({ spot }) => spot);
      if (!group && !first.spot.odds && choices.length > 1) return several(choices);
      for (const { spot, total, position } of asked.filter(({ spot }) => !spot.odds)) {
        const [least, most] = boundsOf(spot, position);
        if (isIn(call.amount, "times") && call.amount.times)
          return refuse("multiple-of-what", { spot: { spots: [spot] } });
        if (total < least) return refuse("below-minimum", { least });
        if (total > most) return refuse("above-maximum", { spot: { spots: [spot] }, most, multiple: 0, held: 0 });
      }
    }
  }
  if (!spotsOfPlan(plan, layout).some(({ odds }) => !odds)) return refuse("plan-no-flat");
  return plan.wins.some((rule) => winRulesOf({ ...plan, wins: [rule] }, layout).size === 0)
    ? refuse("plan-stray-rule")
    : undefined;
}
