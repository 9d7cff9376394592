// A tally holds four figures for each roll of a batch, side by side. Every part adds its share to them.
import { BATCH } from "./dice.ts";

/** What the roll wins or loses. */
export const NET = 0;
/** The chips on the table as the dice are thrown. */
export const NEEDED = 1;
/** What the throw is expected to cost, and the stakes that this is the price of: see `Expectation`. */
export const COST = 2;
export const STAKED = 3;
export const FIGURES = 4;

export function newTally(): Float64Array {
  return new Float64Array(BATCH * FIGURES);
}
