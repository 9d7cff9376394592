// A table can name a player who has left it: in its evening, among a hand's nets, and as removed for being idle.
import { seatOf, type User } from "../../engine/state.ts";
import type { Transaction } from "../../store/transaction.ts";
import { withoutUser } from "../play/company.ts";
import { tableKey } from "../records/keys.ts";
import { TABLE } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";

const TABLES_KEPT = 10;

/** Takes a player's name and id out of a loaded table, unless they are seated there. */
export function forgetAt(transaction: Transaction, key: string, user: User): void {
  const table = transaction.getIfSound(TABLE, key);
  if (!table || seatOf(table.state, user)) return;
  const state = { ...table.state, removed: table.state.removed.filter((removed) => removed.user !== user) };
  transaction.put(TABLE, key, { ...table, state, ...withoutUser(table, user) });
}

/** Keeps the actor's list of tables that they have left short. A table forgets them before it drops off that list. */
export async function forgetOldTables({ transaction, actor, me }: ServerRecords): Promise<void> {
  const old = me.leftTables.slice(0, -TABLES_KEPT).filter((channel) => channel !== actor.channel);
  const keys = old.map((channel) => tableKey(actor.server, channel));
  await transaction.load(keys);
  for (const key of keys) forgetAt(transaction, key, actor.user);
  me.leftTables = me.leftTables.filter((channel) => !old.includes(channel));
}
