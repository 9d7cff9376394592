import { isDeepStrictEqual } from "node:util";
import { totalOf } from "../../engine/bets/spot.ts";
import { type Player, type State, seatOf, type Table, type User } from "../../engine/state.ts";
import { ENTRY } from "../records/community-schemas.ts";
import { entryKey } from "../records/keys.ts";
import { FORMAT } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";

// An entrant's stack is kept in their player record. Beside it is a small `entry` record with their total, called their
// standing here, by which the tournament is ranked.

/** The keys of these users' standings in the latest tournament. There are none to change once it is final. */
export function standingKeys({ actor, settings: { tournament } }: ServerRecords, users: User[]): string[] {
  return tournament && !tournament.final ? users.map((user) => entryKey(actor.server, user, tournament.number)) : [];
}

function standingOf(
  id: User,
  player?: Player,
  table?: Table,
): { tournament: number; total: number; played: boolean; seated: boolean } | undefined {
  const { entry, table: at } = player ?? {};
  if (!entry || (at && at !== table?.id)) return undefined;
  const seat = seatOf(table, id);
  const seated = seat?.entry === "playing";
  const { tournament, chips, played } = entry;
  return { tournament, total: chips + (seated ? totalOf(seat.bets) : 0), played, seated };
}

/** Brings the standing of a loaded player up to date, unless they sit at some other table than this. */
export function noteStanding(records: ServerRecords, id: User, table?: Table): void {
  const [key] = standingKeys(records, [id]);
  const record = key && records.player(id);
  if (!record) return;
  const standing = standingOf(id, record.state, table);
  if (!standing || standing.tournament !== records.settings.tournament?.number) return;
  const { name, banned } = record;
  records.transaction.put(ENTRY, key, { format: FORMAT, ...standing, player: { id, name }, banned });
}

/**
 * Saves the standings that a step changed, and no others. A commit checks only the records that it writes, so the
 * standing of a player who was merely read could already be out of date.
 */
export function noteChanges(records: ServerRecords, before: State, after: State): void {
  for (const [id, player] of after.players) {
    const standing = standingOf(id, player, after.table);
    if (standing && !isDeepStrictEqual(standing, standingOf(id, before.players.get(id), before.table)))
      noteStanding(records, id, after.table);
  }
}
