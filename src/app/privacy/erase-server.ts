import type { Store } from "../../store/store.ts";
import { bestKey, logKey, settingsKey } from "../records/keys.ts";
import { settingsKeys } from "../records/settings.ts";

/** Players go first, since a table drops the seat of a player who has no record. */
const KINDS = ["player", "table", "entry", "result", "season", "ban"];
const ERASED_AT_ONCE = 100;

/** The keys of all that is kept for a server. Its settings come last, as the other records depend on its season. */
export async function keysOfServer(store: Store, server: string): Promise<string[]> {
  const keys: string[] = [];
  for (const kind of KINDS)
    for await (const rows of store.adapter.list(`${kind}:${server}:`)) keys.push(...rows.map(({ key }) => key));
  const single = [logKey(server), bestKey(server), ...settingsKeys(server)];
  return store.read(async (transaction) => {
    await transaction.load(single);
    return [...keys, ...single.filter((key) => transaction.has(key))];
  });
}

/** Erases a server's records, and counts them. Play that goes on there meanwhile starts new ones. */
export async function eraseServer(store: Store, server: string): Promise<number> {
  const keys = await keysOfServer(store, server);
  // Only the first batch can be short, so both copies of the settings go together in the last.
  for (let end = keys.length % ERASED_AT_ONCE; end <= keys.length; end += ERASED_AT_ONCE) {
    const batch = keys.slice(Math.max(0, end - ERASED_AT_ONCE), end);
    await store.transact(settingsKey(server), async (transaction) => {
      await transaction.load(batch);
      for (const key of batch) transaction.erase(key);
    });
  }
  return keys.length;
}
