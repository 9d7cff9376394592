import { type Seat, seatOf } from "../../engine/state.ts";
import { publish } from "../../fair/seeds.ts";
import { isDamage, UnreadableRecord } from "../../store/errors.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Casino } from "../casino.ts";
import { unseat } from "../play/leaving.ts";
import { OpenTable } from "../play/open-table.ts";
import type { Marker } from "../records/community-schemas.ts";
import { playerKey, tableKey } from "../records/keys.ts";
import { ERASURE_KNOWN_MS, overtaken } from "../records/markers.ts";
import { PLAYER, type PlayerRecord, TABLE } from "../records/schemas.ts";
import { isAllAfter, Repeated } from "../records/seen.ts";
import type { Actor, ServerRecords } from "../records/server-records.ts";
import { inEach, serversOf } from "./stepping-away.ts";
import { Traces } from "./traces.ts";

export interface Export {
  user: string;
  marker: Marker;
  servers: object[];
  /** The servers where the user's record cannot be read. */
  unreadable: string[];
}

const TRIES_WITH_SEAT = 2;

async function storedSeat(transaction: Transaction, key: string, user: string): Promise<Seat | undefined> {
  await transaction.load([key]);
  return seatOf(transaction.get(TABLE, key)?.state, user);
}

async function exportRecord(transaction: Transaction, server: string, user: string): Promise<object | undefined> {
  await transaction.load([playerKey(server, user)]);
  const player = transaction.get(PLAYER, playerKey(server, user));
  if (!player) return undefined;
  const { state, seeds, ...rest } = player;
  const seat = state.table === null ? undefined : await storedSeat(transaction, tableKey(server, state.table), user);
  return { ...rest, ...state, seeds: publish(seeds), seat: seat ?? null };
}

/** All that is kept about a user, in every server, but for the seeds that are still secret. */
export async function exportData({ store, markers }: Casino, user: string): Promise<Export> {
  const keys = await store.adapter.keysOwnedBy(user);
  return store.read(async (transaction) => {
    const marker = await markers.load(transaction, user, keys);
    const [servers, unreadable]: [object[], string[]] = [[], []];
    for (const server of new Set([...serversOf(keys), ...serversOf(keys, "ban")])) {
      try {
        const traces = await new Traces(transaction, server, user).load(keys);
        servers.push({ server, ...(await exportRecord(transaction, server, user)), ...traces.list() });
      } catch (error) {
        if (!(error instanceof UnreadableRecord)) throw error;
        unreadable.push(server);
      }
    }
    return { user, marker, servers, unreadable };
  });
}

/** Damage does not stand in the way of erasure. A table drops a seat that has no record. */
async function despiteDamage<T>(work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isDamage(error)) throw error;
    return undefined;
  }
}

/** For an erasure that comes late, or again once its marker has forgotten it: all play that is left came after it. */
async function keysToErase({ store }: Casino, { user, id }: Actor, owned: string[]): Promise<string[]> {
  const keys = serversOf(owned).map((server) => playerKey(server, user));
  return store.read(async (transaction) => {
    await transaction.load(keys);
    const players = keys.map((key) => transaction.getIfSound(PLAYER, key));
    const played = players.filter((player): player is PlayerRecord => Boolean(player?.seen.ids.length));
    if (!played.every((player) => isAllAfter(player, id))) return keys;
    // Such a record has forgotten when it began, so nobody can be told that their earlier play is gone.
    if (played.some(({ seen }) => seen.floor !== "0")) throw new Repeated();
    return keys.filter((_, index) => !players[index]?.seen.ids.length);
  });
}

/** Seat and record go in one write. At a table too busy for that the record goes first, and any action drops the seat. */
async function eraseRecord(casino: Casino, actor: Actor, server: string, owned: string[]): Promise<void> {
  const key = playerKey(server, actor.user);
  const eraseAfter = (work: (records: ServerRecords) => unknown): Promise<void> =>
    casino.transact(key, async (transaction) => {
      await despiteDamage(async () => work(await casino.open(transaction, { ...actor, server })));
      await (await new Traces(transaction, server, actor.user).load(owned)).erase();
      transaction.erase(key);
    });
  let tries = 0;
  let busy: string | null = null;
  await eraseAfter(async (records) => {
    if (tries++ < TRIES_WITH_SEAT) await unseat(records, actor.user);
    else busy = records.me.state.table;
  });
  if (busy !== null) await eraseAfter((records) => OpenTable.at(records, busy as string));
}

/** Leaves every table and erases every record of a user, server by server. Gives the number of servers that failed. */
export async function eraseData(casino: Casino, actor: Actor): Promise<number> {
  const owned = await casino.store.adapter.keysOwnedBy(actor.user);
  const servers = serversOf(await keysToErase(casino, actor, owned));
  // First, so that there is no moment at which a new record could begin unmarked.
  await casino.markers.change(actor, ["erase", "hiding"], (marker, now) => {
    if (overtaken(marker, "erase", actor.id)) throw new Repeated();
    return { hiding: false, erasedUntil: servers.length > 0 ? now + ERASURE_KNOWN_MS : marker.erasedUntil };
  });
  return inEach(servers, (server) => eraseRecord(casino, actor, server, owned));
}
