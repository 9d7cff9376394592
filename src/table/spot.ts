import { lowestTerms, type Roll } from "../game/rules.ts";
import type { Hand } from "./hand.ts";

/** A win of `win` chips for each `per` staked, any fee included. The stake is kept too. */
export interface Pay {
  win: number;
  per: number;
  text: string;
  /** Which result pays this, for a bet with several pays. */
  on?: string;
}

/** What one roll does to a bet. */
export type Verdict = Pay | "lose" | "push" | "wait" | { moveTo: string };

/** A place on the layout that holds chips. Settlement, menus, `/rules` and house edges all derive from it. */
export interface Spot {
  /** Its name in `/bet` and in the store, such as `place 6`. */
  id: string;
  /** The id without a number. */
  kind: string;
  number?: number;
  label: string;
  /** When it wins, in a line that fits a menu. */
  wins: string;
  group: "line" | "number" | "single" | "hop" | "bonus";
  pays(point: number | null): Pay[];
  decide(roll: Roll, hand: Hand): Verdict;
  /** When it can be made, if it cannot be now. */
  closed?(hand: Hand): string | false;
  locked?(hand: Hand): boolean;
  /** The stake stays up after a win. */
  stays?: boolean;
  offOnComeOut?: boolean;
  /** For odds: the flat bet behind them, and how many times its stake they may be. */
  odds?: { flat: string; multiple(point: number | null): number };
  /** The part of the hand's history that it depends on. */
  tracks?: "made" | "totals";
}

export function pay(win: number, per: number = 1, on?: string): Pay {
  [win, per] = lowestTerms(win, per);
  return { win, per, text: `${win}:${per}`, on };
}

export function isWin(verdict: Verdict): verdict is Pay {
  return typeof verdict === "object" && "win" in verdict;
}

/** Exact, then rounded down once. */
export function winnings(stake: number, { win, per }: Pay): number {
  return Number((BigInt(stake) * BigInt(win)) / BigInt(per));
}

/** Multiples of this stake lose no fraction, whichever way they win. */
export function fullPayUnit(spot: Spot, point: number | null): number {
  return spot.pays(point).reduce((unit, { per }) => unit * lowestTerms(unit, per)[1], 1);
}

/** The largest stake that pays in full and is no more than this one. */
export function roundToFullPay(stake: number, spot: Spot, point: number | null): number {
  return stake - (stake % fullPayUnit(spot, point));
}

export function describePays(spot: Spot, point: number | null): string {
  return spot
    .pays(point)
    .map(({ text, on }) => (on ? `${text} on ${on}` : text))
    .join("; ");
}
