// Erasing the records of players who have stopped coming. A player's record in one server expires even if they play in another.
import { batchesOf } from "../../batches.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { theBot } from "../actor.ts";
import type { Casino } from "../casino.ts";
import { BAN } from "../records/community-schemas.ts";
import { banKey, parseKey, settingsKey } from "../records/keys.ts";
import { PLAYER, SETTINGS } from "../records/schemas.ts";
import { timeOfId } from "../records/seen.ts";
import { eraseRecord } from "./erase.ts";

/** Erasures that run together share a commit. */
const ERASED_AT_ONCE = 32;

class CameBack extends Error {}

/** Loads some players' records, and gives the keys of those that have not been used `since` a time. */
async function idleAmong(transaction: Transaction, keys: string[], since: number): Promise<string[]> {
  const settingsOf = (key: string): string => settingsKey(parseKey(key).server);
  const banOf = (key: string): string => banKey(parseKey(key).server, parseKey(key).id);
  await transaction.load([...keys, ...keys.map(banOf), ...new Set(keys.map(settingsOf))]);
  return keys.filter((key) => {
    // Nothing shows when a damaged record was last used, so it stays.
    const player = transaction.getIfSound(PLAYER, key);
    if (!player) return false;
    // An admin who bans a player or sets their chips uses the record too, and the admins' log needs its name.
    const byAdmin = [player.adjusted?.at ?? 0, transaction.getIfSound(BAN, banOf(key))?.at ?? 0];
    if (Math.max(timeOfId(player.seen.ids.at(-1) ?? "0"), ...byAdmin) >= since) return false;
    // An entrant who was erased from a tournament that is still on could enter it again.
    const tournament = player.state.entry && transaction.getIfSound(SETTINGS, settingsOf(key))?.tournament;
    return !tournament || tournament.number !== player.state.entry?.tournament || tournament.endsAt < since;
  });
}

export async function findIdle(store: Store, since: number): Promise<string[]> {
  const idle: string[] = [];
  for await (const rows of store.adapter.list("player:")) {
    const keys = rows.map(({ key }) => key);
    idle.push(...(await store.read((transaction) => idleAmong(transaction, keys, since))));
  }
  return idle;
}

/** Erases those of some records that are still idle, and counts them. It leaves no marker, since their players did not ask. */
export async function eraseIdle(casino: Casino, keys: string[], since: number): Promise<number> {
  const erase = async (key: string): Promise<boolean> => {
    const { server, id: user } = parseKey(key);
    const confirm = async (transaction: Transaction): Promise<void> => {
      if ((await idleAmong(transaction, [key], since)).length === 0) throw new CameBack();
    };
    const owned = await casino.store.adapter.keysOwnedBy(user);
    return eraseRecord(casino, { ...theBot(server), user }, server, owned, confirm).then(
      () => true,
      (error: unknown) => (error instanceof CameBack ? false : Promise.reject(error)),
    );
  };
  let erased = 0;
  for (const batch of batchesOf(keys, ERASED_AT_ONCE))
    erased += (await Promise.all(batch.map(erase))).filter(Boolean).length;
  return erased;
}
