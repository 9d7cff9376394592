import type { Bet, Spot, SpotId } from "../engine/bets/spot.ts";
import { splitTarget } from "../engine/calls/call.ts";
import { allCalls, type Plan } from "../engine/plans/plan.ts";
import { rulesBySpot, spotsEverMeant } from "../engine/plans/spots.ts";
import type { Rules } from "../engine/rules.ts";
import { advance, newHand } from "../engine/table/hand.ts";
import { ALL_ROLLS, sumOf } from "../game/rules.ts";
import { BATCH } from "./dice.ts";
import { Part, signOf } from "./part.ts";
import { concerns } from "./scope.ts";
import { FIGURES, NEEDED } from "./tally.ts";

export type Box = "come" | "dont-come";

const ROLLS = ALL_ROLLS.length;

/** What a part must remember of a bet that has travelled from a box, if another part accounts for its chips. */
export function traceOf(plan: Plan, rules: Rules, box: Box): (bet: Bet, watched?: boolean) => Bet[] {
  const { press, downAfter, ladder } = rulesBySpot(plan, rules.layout).get(box) ?? {};
  const matters = Boolean(press || downAfter || ladder) || plan.limits.some(({ kinds }) => kinds.includes(box));
  // A ladder that climbs by steps looks at whether a stake was at its top. Nothing else looks at the stake.
  const top = ladder?.step ? Math.min(ladder.cap ?? Infinity, rules.maxBet) : Infinity;
  return ({ spot, stake }, watched) => (matters || watched ? [{ spot, stake: stake >= top ? top : 1 }] : []);
}

/**
 * Come or don't come bets, where the stakes on their numbers would multiply into too many states. The box is one part,
 * which knows at most which numbers are taken. Each number is another, and receives the bets that travel to it.
 */
export class Travellers {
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

  constructor(rules: Rules, plan: Plan, box: Box, spots: Spot[]) {
    const { layout } = rules;
    const calls = allCalls(plan).filter((call) => concerns(call, spots, rules));
    const onPoint = calls.flatMap(({ targets }) => targets.filter((target) => splitTarget(target).on === "point"));
    const blind =
      !spotsEverMeant(onPoint, layout).some((spot) => spots.includes(spot)) &&
      !calls.some(({ when }) => when?.includes("off-point") || when?.includes("uncovered"));
    const throws = Array.from({ length: 13 }, (_, point) =>
      ALL_ROLLS.map((roll) => ({ roll, point: point || null })),
    ).flat();
    this.#signAt = Uint8Array.from(throws, ({ roll, point }, cell) => (blind ? signOf(roll, point) : cell % ROLLS));
    this.#pointAfter = Uint8Array.from(
      throws,
      ({ roll, point }) => advance(layout.house.game, { ...newHand(), point }, roll).point ?? 0,
    );
    const trace = traceOf(plan, rules, box);
    this.#box = new Part(rules, plan, {
      blind,
      spots: spots.filter(({ odds }) => !odds),
      counted: [layout.spot(box)],
      kept: (bets) => bets.flatMap((bet) => trace(bet)),
    });
    this.#numbers = layout.points.map((number) => {
      const own = spots.filter((other) => other.number === number);
      const part = new Part(rules, plan, { spots: own, counted: own, blind });
      return { spot: `${box} ${number}`, part, played: 0 };
    });
    this.#places = Int8Array.from(ALL_ROLLS, (roll) => layout.points.indexOf(sumOf(roll)));
  }

  restart(): void {
    this.#point = 0;
    this.#box.restart();
    for (const { part } of this.#numbers) part.restart();
  }

  play(rolls: Uint8Array, from: number, to: number, tally: Float64Array): void {
    const inBox = this.#inBox;
    const signs = this.#signs;
    for (let at = from; at < to; at++) {
      const cell = this.#point * ROLLS + (rolls[at] as number);
      signs[at] = this.#signAt[cell] as number;
      this.#point = this.#pointAfter[cell] as number;
      inBox[at] = -(tally[at * FIGURES + NEEDED] as number);
    }
    // The stake in the box is what the box adds to the chips that are needed.
    this.#box.play(signs, from, to, tally);
    for (let at = from; at < to; at++) (inBox[at] as number) += tally[at * FIGURES + NEEDED] as number;
    for (const number of this.#numbers) number.played = from;
    for (let at = from; at < to; at++) {
      const stake = inBox[at] as number;
      const place = this.#places[rolls[at] as number] as number;
      const number = stake > 0 && place >= 0 && this.#numbers[place];
      if (!number) continue;
      number.part.play(signs, number.played, at + 1, tally);
      number.part.receive(number.spot, stake);
      number.played = at + 1;
    }
    for (const { part, played } of this.#numbers) part.play(signs, played, to, tally);
  }
}
