import type { Layout } from "../bets/layout.ts";
import { boundsOf, type Position, unitOn, whyClosed } from "../bets/limits.ts";
import { heldOn, type Spot, type SpotId, stakeOn } from "../bets/spot.ts";
import { cached } from "../cached.ts";
import type { Call, Target } from "../calls/call.ts";
import { divided, GROUPS, partsOf, spreadsOf } from "../calls/groups.ts";
import { spotsOf } from "../calls/targets.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { newHand } from "../table/hand.ts";
import type { Following, OnWin, Plan } from "./plan.ts";

type Spread = Omit<Position, "chips">;

interface PlannedBet {
  spot: Spot;
  chips: number;
  /** The server's minimum has risen above it since the plan was set. */
  tooSmall: boolean;
}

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
        ? flats.filter((spot) => named.includes(spot) || (spot.kind === "buy" && targets.includes(String(spot.number))))
        : staying.length > 0
          ? staying
          : flats;
    for (const { id } of spots) rules.set(id, rule.press || rule.downAfter ? { ...rules.get(id), ...rule } : {});
  }
  rulesByPlan.set(plan, rules);
  return rules;
}

/** The spots of a call at this moment, each with the total that it asks for there. */
function totalsOf({ targets, amount, each }: Call, position: Spread, only?: SpotId[]): [Spot, number][] {
  const { rules, hand, bets } = position;
  const totalOn = (spot: Spot): number => {
    if (typeof amount !== "object") return boundsOf(spot, position)[amount === "max" ? 1 : 0];
    if ("times" in amount) return amount.times * stakeOn(bets, spot.odds?.flat ?? "");
    return "units" in amount ? amount.units * unitOn(spot, position) : "chips" in amount ? amount.chips : 0;
  };
  const totals: [Spot, number][] = [];
  for (const target of targets) {
    if (!GROUPS.has(target) || each || typeof amount !== "object" || !("chips" in amount)) {
      for (const spot of spotsMeant(target, rules.layout, hand.point))
        if (!only || only.includes(spot.id)) totals.push([spot, totalOn(spot)]);
      continue;
    }
    for (const [id, chips] of divided(spreadsOf(target, hand.point), amount.chips) ?? [])
      if (!only || only.includes(id)) totals.push([rules.layout.spot(id), chips]);
  }
  return totals;
}

/** What a plan would add to each open spot before a throw, whatever the player's chips. A limit caps it. */
export function topUpsOf({ plan, hits, down }: Following, { rules, hand, bets }: Spread): PlannedBet[] {
  const { layout } = rules;
  const winRules = winRulesOf(plan, layout);
  const position = { rules, hand, bets };
  const topUps: PlannedBet[] = [];
  for (const call of plan.calls) {
    for (const [spot, base] of totalsOf(call, position, plan.only)) {
      const on = spot.joins ?? spot.id;
      const { press } = winRules.get(spot.id) ?? {};
      const pressed = press
        ? Math.max(base, Math.min(base * 2 ** (hits[spot.id] ?? 0), press === "once" ? 2 * base : press))
        : base;
      const [least, cap] = boundsOf(spot, position);
      const total = Math.min(pressed, cap);
      const chips = total - heldOn(position.bets, spot);
      if (chips <= 0 || (spot.odds && total < least) || down.includes(on) || whyClosed(spot, position)) continue;
      const most = plan.most[spot.id as keyof Plan["most"]];
      if (most && layout.points.filter((number) => stakeOn(position.bets, `${spot.id} ${number}`)).length >= most)
        continue;
      position.bets = layout.withStake(position.bets, on, total);
      topUps.push({ spot, chips, tooSmall: total < least });
    }
  }
  return topUps;
}

/** Why a plan cannot be played under some rules, whatever the dice do. */
export function whyUnfit(plan: Plan, rules: Rules): Refusal | undefined {
  const { layout } = rules;
  const positions = [null, ...layout.points].map(
    (point): Spread => ({ rules, hand: { ...newHand(), point }, bets: [] }),
  );
  for (const call of plan.calls) {
    if (!call.amount) return refuse("plan-amount");
    if (typeof call.amount === "object" && "percent" in call.amount) return refuse("plan-share");
    for (const target of call.targets) {
      const asked = positions.flatMap((position) =>
        totalsOf({ ...call, targets: [target] }, position).map(([spot, total]) => ({ spot, total, position })),
      );
      const [first] = asked;
      const group = GROUPS.get(target);
      if (!first) return group ? refuse("plan-uneven", { parts: partsOf(group) }) : refuse("names-no-bet");
      const lacking = asked.find(({ spot }) => !layout.find(spot.id) || spot.closed?.(newHand()) === "by-travel");
      if (lacking)
        return whyClosed(lacking.spot, {
          ...lacking.position,
          bets: [{ spot: lacking.spot.odds?.flat ?? "", stake: 1 }],
        });
      const choices = asked.filter(({ position }) => position === first.position).map(({ spot }) => spot.id);
      if (!group && !first.spot.odds && choices.length > 1)
        return refuse("several-bets", { choices: { either: choices.slice(0, 6) } });
      for (const { spot, total, position } of asked.filter(({ spot }) => !spot.odds)) {
        const [least, most] = boundsOf(spot, position);
        if (Object(call.amount).times) return refuse("multiple-of-what", { spot: { spots: [spot] } });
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
