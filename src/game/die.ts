import { randomInt } from "node:crypto";

/** Gives a face from 1 to `sides`. */
export type Random = (sides: number) => number;

export const secureRandom: Random = (sides) => randomInt(1, sides + 1);

/** A die that shows a value from the moment it is made. */
export class Die {
  readonly #sides: number;
  readonly #random: Random;
  #value = 0;
  #rolls = 0;

  constructor(sides: number = 6, random: Random = secureRandom) {
    if (!Number.isSafeInteger(sides) || sides < 1) {
      throw new RangeError(`A die needs a whole number of sides, 1 or more, not ${sides}.`);
    }
    this.#sides = sides;
    this.#random = random;
    this.roll();
  }

  roll(): number {
    const value = this.#random(this.#sides);
    if (!Number.isInteger(value) || value < 1 || value > this.#sides) {
      throw new RangeError(`The random source gave ${value}, which is not a face from 1 to ${this.#sides}.`);
    }
    this.#value = value;
    this.#rolls++;
    return value;
  }

  getValue(): number {
    return this.#value;
  }

  getNumberOfSides(): number {
    return this.#sides;
  }

  /** This counts the roll that the die had when it was made. */
  numberOfRolls(): number {
    return this.#rolls;
  }

  toString(): string {
    return String(this.#value);
  }
}
