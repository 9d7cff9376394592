import { isDamage } from "../../store/errors.ts";
import type { Transaction } from "../../store/transaction.ts";
import { type Actor, theBot } from "../actor.ts";
import type { Casino, UseCase } from "../casino.ts";
import type { Acted, TouchedTable } from "../effects.ts";
import { unseat } from "../play/leaving.ts";
import { OpenTable } from "../play/open-table.ts";
import { markerKey, parseKey, playerKey } from "../records/keys.ts";
import { ERASURE_KNOWN_MS, overtaken } from "../records/markers.ts";
import { PLAYER, type PlayerRecord } from "../records/schemas.ts";
import { compareIds, isAllAfter, Repeated } from "../records/seen.ts";
import { inEachServer, serversOf } from "./each-server.ts";
import { Traces } from "./traces.ts";

/** How often a record and its seat are tried in one write, before they are erased one after the other. */
const TRIES_WITH_SEAT = 2;

/** The player records to erase. If Discord delivers an erasure late or twice, play that came after it is spared. */
async function keysToErase({ store }: Casino, { user, id }: Actor, owned: string[]): Promise<string[]> {
  const keys = serversOf(owned).map((server) => playerKey(server, user));
  return store.read(async (transaction) => {
    await transaction.load(keys);
    const players = keys.map((key) => transaction.getIfSound(PLAYER, key));
    const played = players.filter((player): player is PlayerRecord => Boolean(player?.seen.ids.length));
    if (!played.every((player) => isAllAfter(player, id))) return keys;
    // If old ids have dropped off a record, nothing proves that all of its play came after the erasure.
    if (played.some(({ seen }) => seen.floor !== "0")) throw new Repeated();
    return keys.filter((_, index) => !players[index]?.seen.ids.length);
  });
}

/**
 * Erases a user in one server, normally together with their seat in a single write. `confirm` can throw to call that
 * off. It runs in the same transaction, so if the user plays meanwhile it is asked again.
 */
export async function eraseRecord(
  casino: Casino,
  actor: Actor,
  server: string,
  owned: string[],
  confirm?: (transaction: Transaction) => Promise<void>,
): Promise<TouchedTable[]> {
  const key = playerKey(server, actor.user);
  const eraseAfter = (work: UseCase<unknown>): Promise<TouchedTable[]> =>
    casino.transact(key, async (transaction) => {
      const touched: TouchedTable[] = [];
      await confirm?.(transaction);
      try {
        const records = await casino.open(transaction, { ...actor, server });
        await work(records);
        touched.push(...records.touched, ...records.me.leftTables.map((channel) => ({ server, channel })));
      } catch (error) {
        // Damage must not stand in the way of an erasure. A table drops a seat whose player has no record.
        if (!isDamage(error)) throw error;
      }
      await (await new Traces(transaction, server, actor.user).load(owned)).erase();
      transaction.erase(key);
      return touched;
    });
  let tries = 0;
  let busyChannel: string | null = null;
  const touched = await eraseAfter(async (records) => {
    // At a busy table the write can conflict again and again. The record then goes first, and the seat afterwards.
    if (tries++ < TRIES_WITH_SEAT) await unseat(records, actor.user);
    else busyChannel = records.me.state.table;
  });
  if (busyChannel === null) return touched;
  return [...touched, ...(await eraseAfter((records) => OpenTable.inChannel(records, busyChannel as string)))];
}

/** Leaves every table and erases every record of a user. The outcome is the number of servers in which that failed. */
export async function eraseData(casino: Casino, actor: Actor): Promise<Acted<number>> {
  const owned = await casino.store.adapter.keysOwnedBy(actor.user);
  const servers = serversOf(await keysToErase(casino, actor, owned));
  // The marker comes first, so that no new record can begin without knowing of the erasure.
  await casino.markers.change(actor, ["erase", "hiding"], (marker, now) => {
    if (overtaken(marker, "erase", actor.id)) throw new Repeated();
    return { hiding: false, erasedUntil: servers.length > 0 ? now + ERASURE_KNOWN_MS : marker.erasedUntil };
  });
  return inEachServer(servers, (server) => eraseRecord(casino, actor, server, owned));
}

/** What an erasure of a user would remove. A ban is the server's record, and stays. Their choice to hide does not. */
export async function keysOfUser({ store, markers }: Casino, user: string): Promise<string[]> {
  const owned = (await store.adapter.keysOwnedBy(user)).filter((key) => parseKey(key).kind !== "ban");
  const { hiding } = await store.read((transaction) => markers.load(transaction, user));
  return hiding ? [...owned, markerKey("<hash>")] : owned;
}

/**
 * A host's erasure of a user. It has no interaction of its own, so it takes the id after that of the user's latest.
 * An id made from the host's clock could be too early to erase anything, or so late that it shut the user out.
 */
export async function eraseUser(casino: Casino, user: string): Promise<Acted<number>> {
  const keys = serversOf(await casino.store.adapter.keysOwnedBy(user)).map((server) => playerKey(server, user));
  const ids = await casino.store.read(async (transaction) => {
    const { recent } = await casino.markers.load(transaction, user, keys);
    const seen = keys.flatMap((key) => transaction.getIfSound(PLAYER, key)?.seen.ids ?? []);
    return [...seen, ...Object.values(recent?.by ?? {})];
  });
  const latest = ids.sort(compareIds).at(-1) ?? "0";
  return eraseData(casino, { ...theBot(""), user, id: String(BigInt(latest) + 1n) });
}
