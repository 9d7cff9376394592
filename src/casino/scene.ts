import { type PublicSeeds, publish } from "../fair/seeds.ts";
import { totalOf } from "../table/layout.ts";
import type { Position } from "../table/limits.ts";
import type { Seat, Table } from "../table/seats.ts";
import { openStake } from "./own-game.ts";
import type { Pit } from "./pit.ts";
import type { Player } from "./records.ts";
import type { Visit } from "./visit.ts";

const REFILL = 100;

export interface Purse {
  chips: number;
  /** At a table, and on the player's own game. */
  staked: number;
  /** What the player may take for having less than the minimum bet in all, or 0. */
  refill: number;
}

/** A table as views may see it: without its secret seeds. */
export interface Scene {
  table: Table;
  /** By user. A player whose record is damaged has none. */
  purses: Map<string, Purse>;
  dice: PublicSeeds;
  betting: boolean;
  now: number;
  me: { user: string; seat: Seat | undefined; position: Position; refill: number };
}

export function purseOf(visit: Visit, player: Player, seat?: Seat): Purse {
  const staked = openStake(player) + totalOf(seat?.bets ?? {});
  // Without the seat of a seated player, what they have in all is not known.
  const known = seat !== undefined || player.table === null;
  const { minBet } = visit.settings;
  const short = visit.betting && known && player.chips + staked < minBet;
  // Where the minimum bet is higher, a refill still has to buy one.
  return { chips: player.chips, staked, refill: short ? Math.max(REFILL, minBet) : 0 };
}

export function positionAt({ table, mySeat, visit }: Pit): Position {
  return { hand: table.hand, bets: mySeat?.bets ?? {}, chips: visit.player.chips, limits: visit.settings };
}

export function sceneOf(pit: Pit): Scene {
  const { visit, mySeat } = pit;
  const { seeds, ...table } = pit.table;
  const purses = new Map<string, Purse>();
  for (const seat of table.seats) {
    const player = pit.playerAt(seat);
    if (player) purses.set(seat.user, purseOf(visit, player, seat));
  }
  const { refill } = purseOf(visit, visit.player, mySeat);
  const me = { user: visit.actor.user, seat: mySeat, position: positionAt(pit), refill };
  return { table, purses, dice: publish(seeds), betting: visit.betting, now: visit.now, me };
}
