import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  type WebSocketOptions,
} from "discord.js";
import type { Logger } from "../host/log.ts";

type Manager = Parameters<NonNullable<WebSocketOptions["buildIdentifyThrottler"]>>[0];

/**
 * How long to wait before a login. Discord resets the token of a bot that uses up its daily logins, so once half are
 * gone the rest are spread over the time that remains, however fast the bot is restarted or disconnected.
 */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  return remaining > total / 2 ? 0 : Math.ceil(reset_after * Math.min(1, shards / remaining));
}

export async function pacedLogins(manager: Manager, log: Logger): Promise<IIdentifyThrottler> {
  const first = await manager.fetchGatewayInformation();
  const throttler = new SimpleIdentifyThrottler(first.session_start_limit.max_concurrency);
  const known = new Set<number>();
  /** Kept if a connection closes during the wait, so that the next one does not start it over. */
  const dueAt = new Map<number, number>();

  const delayFor = async (shard: number): Promise<number> => {
    const { session_start_limit: logins } = known.has(shard)
      ? await manager.fetchGatewayInformation(true).catch(() => first)
      : first;
    known.add(shard);
    const delay = loginDelay(logins, await manager.getShardCount());
    if (delay > 0)
      log.warn(
        `Only ${logins.remaining} of today's logins are left, so this one waits ${Math.ceil(delay / 1000)} seconds`,
      );
    return delay;
  };
  return {
    async waitForIdentify(shard, signal) {
      const due = dueAt.get(shard) ?? Date.now() + (await delayFor(shard));
      dueAt.set(shard, due);
      await sleep(Math.max(0, due - Date.now()), undefined, { signal });
      await throttler.waitForIdentify(shard, signal);
      dueAt.delete(shard);
    },
  };
}
