import {
  type APIGatewaySessionStartLimit,
  Client,
  Events,
  GatewayCloseCodes,
  Options,
  type RESTOptions,
  Status,
} from "discord.js";
import { type Config, rejectedToken } from "../host/config.ts";
import { badSetting } from "../host/env-file.ts";
import type { Logger } from "../host/log.ts";
import { EXIT, Stop } from "../host/stop.ts";
import { makeRequest } from "./transport.ts";

export function restOptions({ apiUrl }: Config): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    // Discord exempts an interaction's requests from its global limit, and the bot makes few others.
    globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
    makeRequest,
    // Every deferred answer leaves a handler behind.
    handlerSweepInterval: 60_000,
  };
}

export function createClient(config: Config): Client {
  // They have been read and checked. discord.js would read them again, more strictly.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [],
    ...(config.shards ? { shards: config.shards.ids, shardCount: config.shards.count } : { shards: "auto" }),
    rest: restOptions(config),
    // An interaction carries all that the bot needs.
    makeCache: Options.cacheWithLimits(
      Object.fromEntries(
        ["UserManager", "GuildMemberManager", "MessageManager", "EntitlementManager"].map((name) => [name, 0]),
      ),
    ),
  });
}

export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every((shard) => shard.status === Status.Ready);
}

/**
 * How long to wait before logging in. Discord resets the token of a bot that uses up its daily logins, so once half
 * are gone the rest are spread over the time that remains, however fast a supervisor restarts the bot.
 */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  return remaining > total / 2 ? 0 : Math.ceil(reset_after * Math.min(1, shards / remaining));
}

function stopFor(code: number): Stop {
  const cause = `${code} (${GatewayCloseCodes[code]})`;
  if (code === GatewayCloseCodes.AuthenticationFailed) {
    return new Stop(EXIT.badSetting, `Discord closed the gateway with ${cause}.\n${rejectedToken().message}`);
  }
  if (code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired) {
    const fix = "Raise it, or leave out both it and SHARDS to have them chosen.";
    return badSetting("SHARD_COUNT", `does not suit Discord, which closed the gateway with ${cause}`, fix);
  }
  return new Stop(EXIT.failure, `Discord closed the gateway for good, with ${cause}.`);
}

/** Logs the gateway's ups and downs, and resolves on a close that discord.js does not recover from. */
export function watchGateway(client: Client, log: Logger): Promise<Stop> {
  const down = new Set<number>();
  const up = (shard: number): void => {
    if (down.delete(shard)) log.info({ shard }, "The gateway is back");
  };
  client.on(Events.ShardReconnecting, (shard) => {
    if (!down.has(shard) && client.isReady()) log.warn({ shard }, "The gateway dropped; reconnecting");
    if (client.isReady()) down.add(shard);
  });
  client.on(Events.ShardResume, up).on(Events.ShardReady, up);
  client.on(Events.ShardError, (error, shard) => log.warn({ shard }, `Gateway error: ${error.message}`));
  client.on(Events.Error, (err) => log.error({ err }, "discord.js failed"));
  return new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(stopFor(code))));
}
