import type { Bet, Spot, SpotId } from "../engine/bets/spot.ts";
import type { Plan } from "../engine/plans/plan.ts";
import { rulesBySpot } from "../engine/plans/spots.ts";
import type { Rules } from "../engine/rules.ts";
import { ALL_ROLLS, sumOf } from "../game/rules.ts";
import { BATCH } from "./dice.ts";
import { Part } from "./part.ts";
import { isLimited, remembers } from "./scope.ts";
import { canBeBlind, Signs } from "./signs.ts";
import type { Tally } from "./tally.ts";

export type Box = "come" | "dont-come";

/** What a part must remember of a bet that has travelled from a box, if another part accounts for its chips. */
export function traceOf(plan: Plan, rules: Rules, box: Box): (bet: Bet, watched?: boolean) => Bet[] {
  const { ladder } = rulesBySpot(plan, rules.layout).get(box) ?? {};
  const matters = remembers(plan, rules, rules.layout.spot(box)) || isLimited(plan, box);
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
  /** By roll, the index in `#numbers` of its total, or -1. */
  readonly #indexes: Int8Array;
  readonly #inBox = new Float64Array(BATCH);
  readonly #signs: Signs | undefined;
  readonly size: number;

  constructor(rules: Rules, plan: Plan, box: Box, spots: Spot[]) {
    const { layout } = rules;
    const blind = canBeBlind(plan, rules, spots);
    this.#signs = blind ? new Signs(rules) : undefined;
    this.size = layout.points.length + 1;
    const trace = traceOf(plan, rules, box);
    this.#box = new Part(rules, plan, {
      blind,
      spots: spots.filter(({ odds }) => !odds),
      counted: [layout.spot(box)],
      kept: (bets) => bets.flatMap((bet) => trace(bet)),
    });
    this.#numbers = layout.points.map((number) => {
      const own = spots.filter((other) => other.number === number);
      const part = new Part(rules, plan, { spots: own, counted: own, blind, receives: true });
      return { spot: `${box} ${number}`, part, played: 0 };
    });
    this.#indexes = Int8Array.from(ALL_ROLLS, (roll) => layout.points.indexOf(sumOf(roll)));
  }

  restart(): void {
    this.#signs?.restart();
    this.#box.restart();
    for (const { part } of this.#numbers) part.restart();
  }

  play(rolls: Uint8Array, from: number, to: number, tally: Tally): void {
    const inBox = this.#inBox;
    const { needed } = tally;
    const signs = this.#signs?.of(rolls, from, to) ?? rolls;
    for (let at = from; at < to; at++) inBox[at] = -(needed[at] as number);
    // The stake in the box is what the box adds to the chips that are needed.
    this.#box.play(signs, from, to, tally);
    for (let at = from; at < to; at++) (inBox[at] as number) += needed[at] as number;
    for (const number of this.#numbers) number.played = from;
    for (let at = from; at < to; at++) {
      const stake = inBox[at] as number;
      const index = this.#indexes[rolls[at] as number] as number;
      const number = stake > 0 && index >= 0 && this.#numbers[index];
      if (!number) continue;
      number.part.play(signs, number.played, at + 1, tally);
      number.part.receive(number.spot, stake);
      number.played = at + 1;
    }
    for (const { part, played } of this.#numbers) part.play(signs, played, to, tally);
  }
}
