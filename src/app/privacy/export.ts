import { type Seat, seatOf } from "../../engine/state.ts";
import { publish } from "../../fair/seeds.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Casino } from "../casino.ts";
import type { Marker } from "../records/community-schemas.ts";
import { playerKey, tableKey } from "../records/keys.ts";
import { PLAYER, TABLE } from "../records/schemas.ts";
import { serversOf } from "./each-server.ts";
import { Traces } from "./traces.ts";

export interface Export {
  user: string;
  marker: Marker;
  servers: object[];
  /** The servers where the user's record cannot be read. */
  unreadable: string[];
}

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
