// How a plan is split into parts that can each be played by itself.

import { cached } from "../cached.ts";
import { type Bet, hasTravelled, type Spot } from "../engine/bets/spot.ts";
import { allCalls, type Plan } from "../engine/plans/plan.ts";
import { spotsOfPlan } from "../engine/plans/spots.ts";
import type { Rules } from "../engine/rules.ts";
import { InStep } from "./in-step.ts";
import { Part } from "./part.ts";
import { concerns, isLimited, remembers, type Scope } from "./scope.ts";
import { canBeBlind, Signs } from "./signs.ts";
import { type Box, Travellers, traceOf } from "./travellers.ts";

export type Playable = Pick<Part, "size" | "restart" | "play">;

/** With no more than this many come bets, or spots that remember their results, splitting costs more than it saves. */
const FEW = 2;

/** Whether a plan keeps so few bets from a box up at once, all of one stake, that a single part can play them. */
function hasFew(plan: Plan, rules: Rules, box: Box): boolean {
  const limits = plan.limits.filter(({ kinds }) => kinds.includes(box));
  return (
    limits.some(({ most, perShooter }) => most <= FEW && !perShooter) &&
    !remembers(plan, rules, rules.layout.spot(box)) &&
    !spotsOfPlan(plan, rules.layout).some(({ joins }) => joins)
  );
}

/** Whether a spot is bet only while no pass or come bet covers its number. */
function watchesCover(plan: Plan, rules: Rules, spot: Spot): boolean {
  return allCalls(plan).some((call) => call.when?.includes("uncovered") && concerns(call, [spot], rules));
}

function waitsForHits({ stages }: Plan, rules: Rules, spots: Spot[]): boolean {
  return stages.some(({ after, calls }) => after === "hits" && calls.some((call) => concerns(call, spots, rules)));
}

/** Whether the bets that a count of hits ties together remember too much to be one part: see `InStep`. */
function sharesHits(plan: Plan, rules: Rules): boolean {
  const spots = spotsOfPlan(plan, rules.layout);
  const weighty = spots.filter((spot) => remembers(plan, rules, spot) || spot.tracks);
  return plan.stages.some(({ after }) => after === "hits") && weighty.length > FEW;
}

function lineOf({ kind }: Spot): string {
  return kind === "put" ? "come" : kind.replace("-odds", "");
}

/**
 * Sorts a plan's spots into families, which are played together. A flat bet belongs with its odds, and come bets with
 * each other. Bets of one kind that remember no results can share a family.
 */
function familiesOf(plan: Plan, rules: Rules): Map<string, Spot[]> {
  const spots = spotsOfPlan(plan, rules.layout);
  const lines = spots.filter(({ group, odds }) => group === "line" && !odds).map(lineOf);
  const manyCovers = lines.includes("come") && !isLimited(plan, "come");
  const travelled = rules.layout.spots.filter(hasTravelled);
  const played = [...new Set([...spots, ...travelled])].filter(
    (spot) => spot.group !== "line" || lines.includes(lineOf(spot)),
  );
  const familyOf = (spot: Spot): string => {
    if (spot.group === "line") return lineOf(spot);
    const alone = remembers(plan, rules, spot) || (manyCovers && watchesCover(plan, rules, spot));
    if (alone || spot.group === "bonus") return spot.id;
    return spot.group === "number" ? spot.kind : "one-roll";
  };
  const families = new Map<string, Spot[]>();
  for (const spot of played) cached(families, familyOf(spot), () => []).push(spot);
  return families;
}

/** Whether the bets on one spot can change what is bet on another. Of the counters, only hits depend on bets. */
function dependsOn(plan: Plan, rules: Rules, spot: Spot, other: Spot): boolean {
  if (plan.limits.some(({ kinds }) => kinds.includes(spot.kind) && kinds.includes(other.kind))) return true;
  if (other.group === "line") return ["pass", "come"].includes(other.kind) && watchesCover(plan, rules, spot);
  return waitsForHits(plan, rules, [spot]) && !sharesHits(plan, rules);
}

/** A family, and all the others that it depends on, however indirectly. */
function withNeeds(plan: Plan, rules: Rules, first: Spot[], families: Spot[][]): Spot[][] {
  const found = new Set([first]);
  for (const family of found)
    for (const others of families)
      if (family.some((spot) => others.some((other) => dependsOn(plan, rules, spot, other)))) found.add(others);
  return [...found];
}

/** The scope of a part that accounts for some spots, and plays as little as it can of those they depend on. */
function scopeFor(plan: Plan, rules: Rules, counted: Spot[], all: Spot[]): Scope {
  const spots = all.filter((spot) => counted.includes(spot) || !spot.odds || isLimited(plan, spot.kind));
  const traces = { come: traceOf(plan, rules, "come"), "dont-come": traceOf(plan, rules, "dont-come") };
  const watched = spots.filter((spot) => watchesCover(plan, rules, spot)).map(({ number }) => number);
  const keep = (bet: Bet): Bet[] => {
    const spot = rules.layout.spot(bet.spot);
    if (counted.includes(spot) || !hasTravelled(spot) || spots.some(({ odds }) => odds?.flat === spot.id)) return [bet];
    return traces[spot.kind](bet, watched.includes(spot.number));
  };
  return { spots, counted, kept: (bets) => bets.flatMap(keep) };
}

function partFor(plan: Plan, rules: Rules, scope: Scope): Playable {
  const { spots } = scope;
  // Signs take time to work out, which only pays where several spots remember their results.
  const blind = spots.filter((spot) => remembers(plan, rules, spot)).length > 1 && canBeBlind(plan, rules, spots);
  const part = new Part(rules, plan, { ...scope, blind });
  if (!blind) return part;
  const signs = new Signs(rules);
  return {
    size: part.size,
    restart() {
      signs.restart();
      part.restart();
    },
    play: (rolls, from, to, tally) => part.play(signs.of(rolls, from, to), from, to, tally),
  };
}

export function splitIntoParts(plan: Plan, rules: Rules): Playable[] {
  const families = familiesOf(plan, rules);
  const groups = [...families].map(([name, spots]) => ({
    name,
    spots,
    needs: withNeeds(plan, rules, spots, [...families.values()]),
  }));
  const parts: Playable[] = [];
  const waiting = new Set(families.values());
  for (const { name, spots, needs } of groups) {
    if ((name !== "come" && name !== "dont-come") || needs.length > 1 || hasFew(plan, rules, name)) continue;
    if (waitsForHits(plan, rules, spots)) continue;
    // A limit on odds or put bets ties the numbers to each other.
    if (plan.limits.some(({ kinds }) => spots.some(({ kind }) => kind !== name && kinds.includes(kind)))) continue;
    parts.push(new Travellers(rules, plan, name, spots));
    waiting.delete(spots);
  }
  const scopes: Scope[] = [];
  // A part that has to play another family accounts for it too, unless an earlier part does.
  for (const { spots, needs } of groups.toSorted((a, b) => b.needs.length - a.needs.length)) {
    if (!waiting.has(spots)) continue;
    const counted = needs.filter((family) => waiting.delete(family));
    scopes.push(scopeFor(plan, rules, counted.flat(), needs.flat()));
  }
  if (!sharesHits(plan, rules)) return [...parts, ...scopes.map((scope) => partFor(plan, rules, scope))];
  return [...parts, new InStep(scopes.map((scope) => new Part(rules, plan, { ...scope, hears: true })))];
}
