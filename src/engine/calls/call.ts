import type { Kind, SpotId } from "../bets/spot.ts";

/** A name for several spots, over which one amount is spread. groups.ts lists the spots of each. */
export type Group =
  | ("across" | "inside" | "outside" | "iron-cross" | "hardways" | "hi-lo" | "hi-lo-yo" | "three-way-craps" | "ats")
  | ("even" | "uptown" | "downtown" | "buffalo" | "buffalo-yo")
  | `hardways-high-${4 | 6 | 8 | 10}`
  | `horn-high-${"two" | "three" | "yo" | "twelve"}`
  | `${"hops" | "easy"} ${number}`;

/** A name for whichever odds of some sort the player can make or holds. */
export type Odds = `${"" | "line-" | "take-" | "lay-" | "come-" | "dont-come-"}odds`;

/**
 * What a call is about. Beyond a spot or a group, its meaning depends on the table and the player. Plans store these.
 */
export type Target =
  | SpotId
  | Group
  | Odds
  | `${Odds} ${number}`
  // Every bet of that kind that the player holds.
  | Kind
  // The bet on the table's point, such as "place point".
  | `${Kind | Odds} point`
  // A bare number, such as "6".
  | `${number}`
  // Don't pass or don't come.
  | "dont"
  | "everything"
  // The bets that the last throw paid.
  | "winners";

/** Splits a target into its name and what it is on: "odds 6" is "odds" on "6", and "place point" is on "point". */
export function splitTarget(target: Target): { name: string; on?: string; isOdds: boolean } {
  const [name = "", on] = target.split(" ");
  return { name, on, isOdds: name.endsWith("odds") };
}

/** `times` is a multiple of a flat bet. A unit is the least stake that meets the minimum and pays in full. */
export type Amount = "min" | "max" | { chips: number } | { percent: number } | { times: number } | { units: number };

/** The verbs that add to a bet what it has just won, or about that much. */
const PARLAYS = ["parlay", "full-press", "power-press", "half-press"] as const;
export type Parlay = (typeof PARLAYS)[number];

/** "move" has two targets: the bet, and where it goes. */
export type Verb = "bet" | "press" | "regress" | "set" | Parlay | "same" | "move" | "down" | "off" | "working" | "on";

export const isParlay = (verb: Verb): verb is Parlay => PARLAYS.some((parlay) => parlay === verb);

/** One thing said to the dealer. */
export interface Call {
  verb: Verb;
  targets: Target[];
  amount?: Amount;
  /** The amount is for each spot of a group, not for the group. */
  each?: boolean;
  /** The group's total must cover the point too. */
  withPoint?: boolean;
  /** The bets are off, or working, for the next throw only. */
  briefly?: boolean;
}

export const MOST_CALLS = 20;

/** Whether an amount is of one sort, such as a percentage. */
export function isIn<Measure extends "chips" | "percent" | "times" | "units">(
  amount: Amount | undefined,
  measure: Measure,
): amount is Extract<Amount, Record<Measure, number>> {
  return typeof amount === "object" && measure in amount;
}
