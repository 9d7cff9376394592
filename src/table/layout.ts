import { bonusBets } from "./bets/bonus.ts";
import { lineBets } from "./bets/line.ts";
import { numberBets } from "./bets/numbers.ts";
import { oneRollBets } from "./bets/one-roll.ts";
import type { Spot } from "./spot.ts";

/** One player's stakes, by the id of the spot. */
export type Bets = Record<string, number>;

export const SPOTS: readonly Spot[] = [...lineBets, ...numberBets, ...oneRollBets, ...bonusBets];

const byId = new Map(SPOTS.map((spot) => [spot.id, spot]));

export function isSpotId(id: string): boolean {
  return byId.has(id);
}

export function spotOf(id: string): Spot {
  const spot = byId.get(id);
  if (!spot) throw new Error("The layout has no such spot.");
  return spot;
}

/** In the layout's order, which puts a flat bet before its odds. */
export function stakesOf(bets: Bets): [Spot, number][] {
  return SPOTS.filter(({ id }) => id in bets).map((spot) => [spot, bets[spot.id] as number]);
}

export function totalOf(bets: Bets): number {
  return Object.values(bets).reduce((total, stake) => total + stake, 0);
}
