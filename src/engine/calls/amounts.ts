import { leastOn, type Position, roomOn, unitOn } from "../bets/limits.ts";
import { type Spot, stakeOn } from "../bets/spot.ts";
import type { Amount } from "./call.ts";

/** A percentage of some chips. It is worked out exactly, then rounded down. */
export function shareOf(chips: number, percent: number): number {
  return Number((BigInt(chips) * BigInt(Math.round(percent * 1e9))) / 10n ** 11n);
}

/**
 * How many chips an amount means on a spot. A percentage is taken of `balance`.
 * Only odds can be a multiple of a flat bet, so on any other spot a multiple is 0.
 */
export function chipsFor(amount: Amount, spot: Spot, position: Position, balance: number = position.chips): number {
  if (amount === "min") return leastOn(spot, position);
  if (amount === "max") return Math.min(position.chips, roomOn(spot, position));
  if ("chips" in amount) return amount.chips;
  if ("percent" in amount) return shareOf(balance, amount.percent);
  if ("units" in amount) return amount.units * unitOn(spot, position);
  return spot.odds ? Math.floor(amount.times * stakeOn(position.bets, spot.odds.flat)) : 0;
}
