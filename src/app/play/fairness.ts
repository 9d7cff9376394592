import type { Refusal } from "../../engine/refusal.ts";
import { MAX_CLIENT_SEED, type PublicSeeds, publish, retire } from "../../fair/seeds.ts";
import { refusal } from "../../text/refusals.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { OpenTable } from "./open-table.ts";

export interface Fairness {
  own: PublicSeeds;
  /** Of this channel's table, if it has one. */
  table?: PublicSeeds;
}

export async function showFairness(records: ServerRecords): Promise<Fairness> {
  const table = await OpenTable.ifOpened(records);
  return { own: publish(records.me.seeds), table: table?.dice };
}

export async function changeSeed(records: ServerRecords, typed: string): Promise<Fairness | Refusal> {
  const client = typed.trim();
  if (client === "" || [...client].length > MAX_CLIENT_SEED) {
    return refusal("seed-length", { most: MAX_CLIENT_SEED });
  }
  // Invisible characters are refused, since the player must type the seed again to check their rolls.
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(client)) {
    return refusal("seed-characters");
  }
  records.me.seeds = retire(records.me.seeds, client);
  return showFairness(records);
}
