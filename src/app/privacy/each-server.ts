import type { Acted, TouchedTable } from "../effects.ts";
import { parseKey } from "../records/keys.ts";

/** The servers in which some keys have a record of one `kind`. */
export function serversOf(keys: string[], kind: string = "player"): string[] {
  return keys.map(parseKey).flatMap((key) => (key.kind === kind ? key.server : []));
}

/** Does some work in each server. The outcome is the number in which it failed. If it failed in all, this throws. */
export async function inEachServer(
  servers: string[],
  work: (server: string) => Promise<TouchedTable[]>,
): Promise<Acted<number>> {
  const results = await Promise.allSettled(servers.map(work));
  const failed = results.filter((result) => result.status === "rejected");
  if (failed[0] && failed.length === servers.length) throw failed[0].reason;
  const touched = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  return { outcome: failed.length, touched, language: null };
}
