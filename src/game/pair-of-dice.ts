import { Die, type Random, secureRandom } from "./die.ts";
import { formatRoll, sumOf } from "./rules.ts";

/** Two six-sided dice, thrown once as they are made. */
export class PairOfDice {
  readonly #first: Die;
  readonly #second: Die;

  constructor(random: Random = secureRandom) {
    this.#first = new Die(6, random);
    this.#second = new Die(6, random);
  }

  rollPair(): [number, number] {
    return [this.#first.roll(), this.#second.roll()];
  }

  getValues(): [number, number] {
    return [this.#first.getValue(), this.#second.getValue()];
  }

  getSum(): number {
    return sumOf(this.getValues());
  }

  toString(): string {
    return formatRoll(this.getValues());
  }
}
