import { publish } from "../fair/seeds.ts";
import { UnreadableRecord } from "../store/errors.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Seat, seatOf } from "../table/seats.ts";
import type { Casino } from "./casino.ts";
import { unseat } from "./leaving.ts";
import { PLAYER, parseKey, TABLE, tableKey } from "./records.ts";
import { isAllAfter, Repeated } from "./seen.ts";
import { type Actor, Visit } from "./visit.ts";

async function storedSeat(transaction: Transaction, key: string, user: string): Promise<Seat | undefined> {
  await transaction.load([key]);
  const table = transaction.get(TABLE, key);
  return table && seatOf(table, user);
}

async function exportRecord(transaction: Transaction, key: string): Promise<object | undefined> {
  const { server, id } = parseKey(key);
  const player = transaction.get(PLAYER, key);
  if (!player) return undefined;
  const seat = player.table === null ? undefined : await storedSeat(transaction, tableKey(server, player.table), id);
  return { server, ...player, seeds: publish(player.seeds), seat: seat ?? null };
}

/** All that is kept about a user, in every server, but for the seeds that are still secret. */
export async function exportData({ store }: Casino, user: string): Promise<{ user: string; servers: object[] }> {
  const keys = await store.adapter.keysOwnedBy(user);
  return store.read(async (transaction) => {
    await transaction.load(keys);
    const servers: object[] = [];
    for (const key of keys) {
      try {
        const record = await exportRecord(transaction, key);
        if (record) servers.push(record);
      } catch (error) {
        if (!(error instanceof UnreadableRecord)) throw error;
        servers.push({ server: parseKey(key).server, error: `${error.message} Ask the host about it.` });
      }
    }
    return { user, servers };
  });
}

/** Leaves every table and erases every record of a user, in one write. */
export async function eraseData(casino: Casino, actor: Actor): Promise<void> {
  const keys = await casino.store.adapter.keysOwnedBy(actor.user);
  const selves = keys.map((key) => ({ ...actor, server: parseKey(key).server }));
  await casino.store.transact(`user:${actor.user}`, async (transaction) => {
    await transaction.load(selves.flatMap(Visit.keys));
    for (const self of selves) {
      try {
        const visit = casino.visit(transaction, self);
        // An erasure leaves nothing to note its id in, so a repeat is known by the record begun since.
        if (isAllAfter(visit.player, actor.id)) throw new Repeated();
        await unseat(visit, visit.player);
      } catch (error) {
        // Damage does not stand in the way of erasure. The table drops a seat that has no record.
        if (!(error instanceof UnreadableRecord) || error.newer) throw error;
      }
    }
    for (const key of keys) transaction.erase(key);
  });
}
