import type { Spot, SpotId } from "../engine/bets/spot.ts";
import { cached } from "../engine/cached.ts";
import { splitTarget } from "../engine/calls/call.ts";
import type { Plan } from "../engine/plans/plan.ts";
import { rulesBySpot, spotsEverMeant, spotsOfPlan } from "../engine/plans/spots.ts";
import type { Rules } from "../engine/rules.ts";
import { advance, newHand } from "../engine/table/hand.ts";
import { ALL_ROLLS, sumOf } from "../game/rules.ts";
import { BATCH } from "./dice.ts";
import { Part, signOf } from "./part.ts";

export type Playable = Pick<Part, "restart" | "play">;

/** Up to this many come bets of one size have so few states that one part is quicker. */
const FEW = 2;

function hasWinRule(plan: Plan, { layout }: Rules, id: SpotId): boolean {
  const { press, downAfter } = rulesBySpot(plan, layout).get(id) ?? {};
  return Boolean(press || downAfter);
}

/**
 * Come or don't come bets, where the stakes on their numbers would multiply into too many states. The box is one part,
 * which knows at most which numbers are taken. Each number is another, and receives the bets that travel to it.
 */
class Travellers implements Playable {
  readonly #box: Part;
  readonly #numbers: { spot: SpotId; part: Part; played: number }[];
  /** By roll, the place in `#numbers` of its total, or -1. */
  readonly #places: Int8Array;
  readonly #inBox = new Float64Array(BATCH);
  readonly #signs = new Uint8Array(BATCH);
  // By point times 36, plus roll, with 0 for no point.
  readonly #signAt: Uint8Array;
  readonly #pointAfter: Uint8Array;
  #point = 0;

  constructor(rules: Rules, plan: Plan, box: "come" | "dont-come", spots: Spot[]) {
    const { layout } = rules;
    const watches = plan.limits.length > 0 || hasWinRule(plan, rules, box);
    const onPoint = plan.calls.flatMap(({ targets }) => targets.filter((target) => splitTarget(target).on === "point"));
    const blind = !spotsEverMeant(onPoint, layout).some((spot) => spots.includes(spot));
    const throws = Array.from({ length: 13 }, (_, point) =>
      ALL_ROLLS.map((roll) => ({ roll, point: point || null })),
    ).flat();
    this.#signAt = Uint8Array.from(throws, ({ roll, point }, cell) =>
      blind ? signOf(roll, point) : cell % ALL_ROLLS.length,
    );
    this.#pointAfter = Uint8Array.from(
      throws,
      ({ roll, point }) => advance(layout.house.game, { ...newHand(), point }, roll).point ?? 0,
    );
    this.#box = new Part(rules, plan, {
      blind,
      spots: spots.filter(({ odds }) => !odds),
      counted: box,
      kept: (bets) => (watches ? bets.map(({ spot }) => ({ spot, stake: 1 })) : []),
    });
    this.#numbers = layout.points.map((number) => {
      const spot: SpotId = `${box} ${number}`;
      const own = [layout.spot(spot), ...spots.filter((other) => other.number === number)];
      return { spot, part: new Part(rules, plan, { spots: own, blind }), played: 0 };
    });
    this.#places = Int8Array.from(ALL_ROLLS, (roll) => layout.points.indexOf(sumOf(roll)));
  }

  restart(): void {
    this.#point = 0;
    this.#box.restart();
    for (const { part } of this.#numbers) part.restart();
  }

  play(rolls: Uint8Array, from: number, to: number, nets: Float64Array, stakes: Float64Array): void {
    const inBox = this.#inBox.fill(0, from, to);
    const signs = this.#signs;
    for (let at = from; at < to; at++) {
      const cell = this.#point * ALL_ROLLS.length + (rolls[at] as number);
      signs[at] = this.#signAt[cell] as number;
      this.#point = this.#pointAfter[cell] as number;
    }
    this.#box.play(signs, from, to, nets, inBox);
    for (const number of this.#numbers) number.played = from;
    for (let at = from; at < to; at++) {
      const stake = inBox[at] as number;
      const place = this.#places[rolls[at] as number] as number;
      (stakes[at] as number) += stake;
      const number = stake > 0 && place >= 0 && this.#numbers[place];
      if (!number) continue;
      number.part.play(signs, number.played, at + 1, nets, stakes);
      number.part.receive(number.spot, stake);
      number.played = at + 1;
    }
    for (const { part, played } of this.#numbers) part.play(signs, played, to, nets, stakes);
  }
}

/** A flat bet belongs with its odds, and come bets with each other. Bets with no past to remember can share a part. */
function familyOf({ id, kind, group }: Spot, remembers: boolean): string {
  if (group === "line") return kind === "put" ? "come" : kind.replace("-odds", "");
  if (remembers || group === "bonus") return id;
  return group === "number" ? kind : "one-roll";
}

export function splitIntoParts(plan: Plan, rules: Rules): Playable[] {
  const tied =
    plan.stages.length > 0 ||
    plan.calls.some(({ when, ladder }) => when || ladder) ||
    plan.limits.some(({ kinds, perShooter }) => perShooter || kinds.length > 1 || !kinds[0]?.endsWith("come"));
  if (tied) return [new Part(rules, plan, { spots: spotsOfPlan(plan, rules.layout) })];
  const families = new Map<string, Spot[]>();
  for (const spot of spotsOfPlan(plan, rules.layout))
    cached(families, familyOf(spot, hasWinRule(plan, rules, spot.id)), () => []).push(spot);
  return [...families].flatMap(([family, spots]): Playable | [] => {
    if (spots.every(({ odds }) => odds)) return [];
    if (family !== "come" && family !== "dont-come") return new Part(rules, plan, { spots });
    const few =
      plan.limits.some(({ kinds, most }) => kinds[0] === family && most <= FEW) && !hasWinRule(plan, rules, family);
    return few && !spots.some(({ joins }) => joins)
      ? new Part(rules, plan, { spots })
      : new Travellers(rules, plan, family, spots);
  });
}
