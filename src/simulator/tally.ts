import { BATCH } from "./dice.ts";

/** The figures of each roll in a batch. Every part adds its share to them. */
export class Tally {
  /** What the roll wins or loses. */
  readonly nets = new Float64Array(BATCH);
  /** The chips on the table as the dice are thrown. */
  readonly needed = new Float64Array(BATCH);
  /** What the throw is expected to cost, and the chips that are risked for that: see `Expectation`. */
  readonly costs = new Float64Array(BATCH);
  readonly stakes = new Float64Array(BATCH);

  clear(count: number): void {
    this.nets.fill(0, 0, count);
    this.needed.fill(0, 0, count);
    this.costs.fill(0, 0, count);
    this.stakes.fill(0, 0, count);
  }
}
