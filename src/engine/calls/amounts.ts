import { leastOn, type Position, roomOn, unitOn } from "../bets/limits.ts";
import { fullPayUnit, type Spot, stakeOn } from "../bets/spot.ts";
import type { Amount, Parlay } from "./call.ts";
import { placeParts } from "./groups.ts";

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

/** The stake that a winning bet grows to. All but a parlay round it to a stake that pays in full. */
export function stakeAfterWin(verb: Parlay, stake: number, won: number, spot: Spot, point: number | null): number {
  if (verb === "parlay") return stake + won;
  const unit = fullPayUnit(spot, point);
  const units = (stake + (verb === "half-press" ? won / 2 : won)) / unit;
  // A press always goes up, if only to the next such stake.
  return unit * Math.max(verb === "power-press" ? Math.ceil(units) : Math.floor(units), Math.floor(stake / unit) + 1);
}

/** A place bet keeps its size when it moves, so 12 on the 6 becomes 10 on the 5. Any other keeps its chips. */
export function stakeAfterMove(stake: number, from: Spot, to: Spot): number {
  const size = stake / placeParts(from.number);
  return from.kind === "place" && to.kind === "place" && Number.isInteger(size) ? size * placeParts(to.number) : stake;
}
