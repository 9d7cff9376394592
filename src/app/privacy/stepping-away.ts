import type { Casino } from "../casino.ts";
import { closeBets } from "../play/leaving.ts";
import { parseKey, playerKey } from "../records/keys.ts";
import type { Actor, ServerRecords } from "../records/server-records.ts";

export const DAY_MS = 24 * 3_600_000;
export const BREAK_DAYS = { day: 1, week: 7, month: 30, year: 365 };
export const BREAKS = Object.keys(BREAK_DAYS) as (keyof typeof BREAK_DAYS)[];

/** Those in which some keys have a record of one `kind`. */
export function serversOf(keys: string[], kind: string = "player"): string[] {
  return keys.map(parseKey).flatMap((key) => (key.kind === kind ? key.server : []));
}

/** Gives the number of servers in which it failed. If it failed in all, it throws. */
export async function inEach(servers: string[], work: (server: string) => Promise<unknown>): Promise<number> {
  const failed = (await Promise.allSettled(servers.map(work))).filter((result) => result.status === "rejected");
  if (failed[0] && failed.length === servers.length) throw failed[0].reason;
  return failed.length;
}

/** For after a change to the actor's marker, which already holds. Gives the number of servers that are not done. */
async function followMarker(casino: Casino, actor: Actor, work: (records: ServerRecords) => unknown): Promise<number> {
  const follow = (server: string): Promise<unknown> =>
    casino.upkeep(playerKey(server, actor.user), { ...actor, server }, (records) => {
      if (records.knownAs === undefined) return undefined;
      // Their name in one server is not their name in another.
      records.save(actor.user).name = records.knownAs;
      return work(records);
    });
  try {
    return await inEach(serversOf(await casino.store.adapter.keysOwnedBy(actor.user)), follow);
  } catch {
    return 1;
  }
}

/** A break can be made longer, and never shorter. */
export async function takeBreak(
  casino: Casino,
  actor: Actor,
  length: keyof typeof BREAK_DAYS,
): Promise<{ until: number; unfinished: number }> {
  const { breakUntil } = await casino.markers.change(actor, ["break"], ({ breakUntil }, now) => ({
    breakUntil: Math.max(breakUntil, now + BREAK_DAYS[length] * DAY_MS),
  }));
  return {
    until: breakUntil,
    unfinished: await followMarker(casino, actor, (records) => closeBets(records, actor.user)),
  };
}

/** Takes the actor off every board and out of others' `/stats`, or puts them back. */
export async function setHiding(
  casino: Casino,
  actor: Actor,
  wanted: boolean,
): Promise<{ hiding: boolean; unfinished: number }> {
  const { hiding } = await casino.markers.change(actor, ["hiding"], () => ({ hiding: wanted }));
  return { hiding, unfinished: await followMarker(casino, actor, () => undefined) };
}
