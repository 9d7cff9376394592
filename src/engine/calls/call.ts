/**
 * What a call is about: a spot's id, a group, or one of these, which depend on the table and the player.
 * - `6`: a bare number. `place point`: on the table's point. `dont`: don't pass or don't come.
 * - `place`, `hard` and so on: all of that kind that the player holds.
 * - `odds`, `odds 6`, `line-odds`, `take-odds`, `lay-odds`: whichever of those the player can make or holds.
 * - `everything`, and `winners` for what the last throw paid.
 */
export type Target = string;

/** `times` is a multiple of a flat bet. A unit is the least stake that meets the minimum and pays in full. */
export type Amount = "min" | "max" | { chips: number } | { percent: number } | { times: number } | { units: number };

export type Verb = "bet" | "press" | "regress" | "set" | "parlay" | "same" | "down" | "off" | "working" | "on";

/** One thing said to the dealer. */
export interface Call {
  verb: Verb;
  targets: Target[];
  amount?: Amount;
  /** The amount is for each spot of a group, not for the group. */
  each?: boolean;
}

export const MOST_CALLS = 20;

/** Whether an amount is of one sort, such as a percentage. */
export function isIn<Measure extends "chips" | "percent" | "times" | "units">(
  amount: Amount | undefined,
  measure: Measure,
): amount is Extract<Amount, Record<Measure, number>> {
  return typeof amount === "object" && measure in amount;
}
