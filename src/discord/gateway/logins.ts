import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  RequestMethod,
  Routes,
  SimpleIdentifyThrottler,
} from "discord.js";
import type { Logger } from "../../host/log.ts";
import type { Api } from "../http/api.ts";

export function fetchGateway(api: Api, giveUpAt?: number): Promise<APIGatewayBotInfo> {
  return api.send({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot(), giveUpAt });
}

/**
 * How long to wait before a login. Discord resets the token of a bot that uses up its daily logins, so once half are
 * gone the rest are spread over the time that remains, however fast the bot is restarted or disconnected.
 */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  return remaining > total / 2 ? 0 : Math.ceil(reset_after * Math.min(1, shards / remaining));
}

/** Makes each login wait for `loginDelay`, and then for its turn among the shards. */
export function pacedLogins(api: Api, first: APIGatewayBotInfo, shards: number, log: Logger): IIdentifyThrottler {
  let latest = first;
  const throttler = new SimpleIdentifyThrottler(first.session_start_limit.max_concurrency);
  const loggedInBefore = new Set<number>();
  /** When each waiting shard may log in. If its connection closes meanwhile, the next one does not start the wait over. */
  const dueAt = new Map<number, number>();

  const delayFor = async (shard: number): Promise<number> => {
    if (loggedInBefore.has(shard)) latest = await fetchGateway(api, performance.now() + 5_000).catch(() => latest);
    const logins = latest.session_start_limit;
    loggedInBefore.add(shard);
    const delay = loginDelay(logins, shards);
    if (delay > 0)
      log.warn(
        `Only ${logins.remaining} of today's logins are left, so this one waits ${Math.ceil(delay / 1000)} seconds`,
      );
    return delay;
  };
  return {
    async waitForIdentify(shard, signal) {
      const due = dueAt.get(shard) ?? performance.now() + (await delayFor(shard));
      dueAt.set(shard, due);
      await sleep(Math.max(0, due - performance.now()), undefined, { signal });
      await throttler.waitForIdentify(shard, signal);
      dueAt.delete(shard);
      // The bot keeps its own count, in case Discord cannot be asked before the next login.
      latest.session_start_limit.remaining = Math.max(0, latest.session_start_limit.remaining - 1);
    },
  };
}
