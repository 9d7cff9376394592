import { MAX_CLIENT_SEED, type PublicSeeds, publish, retire } from "../fair/seeds.ts";
import { Refusal } from "../table/refusal.ts";
import { Pit } from "./pit.ts";
import { TABLE, tableKey } from "./records.ts";
import type { Visit } from "./visit.ts";

export interface Fairness {
  own: PublicSeeds;
  /** Of this channel's table, if it has one. */
  table?: PublicSeeds;
}

export async function showFairness(visit: Visit): Promise<Fairness> {
  const { server, channel } = visit.actor;
  await visit.transaction.load([tableKey(server, channel)]);
  const pit = visit.transaction.get(TABLE, tableKey(server, channel)) && (await Pit.open(visit, channel));
  return { own: publish(visit.player.seeds), table: pit && publish(pit.table.seeds) };
}

export async function changeSeed(visit: Visit, typed: string): Promise<Fairness | Refusal> {
  const client = typed.trim();
  if (client === "" || [...client].length > MAX_CLIENT_SEED) {
    return new Refusal(`A client seed is any text of 1 to ${MAX_CLIENT_SEED} characters.`);
  }
  // What cannot be seen could not be typed again to check the rolls.
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(client)) {
    return new Refusal("A client seed cannot hold line breaks or control characters.");
  }
  visit.player.seeds = retire(visit.player.seeds, client);
  return showFairness(visit);
}
