import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type RESTOptions,
  SimpleShardingStrategy,
  Status,
} from "discord.js";
import { type Config, rejectedToken } from "../host/config.ts";
import { badSetting } from "../host/env-file.ts";
import type { Logger } from "../host/log.ts";
import { EXIT, Stop } from "../host/stop.ts";
import { pacedLogins } from "./logins.ts";
import { makeRequest } from "./transport.ts";

const CONNECT_WITHIN_MS = 3_500;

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

export function createClient(config: Config, log: Logger): Client {
  // They have been read and checked. discord.js would read them again, more strictly.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [],
    ...(config.shards ? { shards: config.shards.ids, shardCount: config.shards.count } : { shards: "auto" }),
    rest: restOptions(config),
    ws: {
      buildIdentifyThrottler: (manager) => pacedLogins(manager, log),
      buildStrategy(manager) {
        // By default an attempt to connect that gets no answer holds up the next for 30 seconds or more.
        Object.assign(manager.options, { handshakeTimeout: CONNECT_WITHIN_MS, helloTimeout: CONNECT_WITHIN_MS + 500 });
        return new SimpleShardingStrategy(manager);
      },
    },
  });
}

/**
 * Takes interactions as plain data, which holds all that the bot needs. discord.js's own event would wait until every
 * shard is ready, past the deadline, and would build and cache objects for each. Returns how to stop listening.
 */
export function onInteraction(client: Client, take: (interaction: APIInteraction, shard: number) => void): () => void {
  const listener = (packet: { t: string | null; d: APIInteraction }, shard: number): void => {
    if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
    // discord.js passes over a packet of no type.
    packet.t = null;
    take(packet.d, shard);
  };
  client.on(Events.Raw, listener);
  return () => client.off(Events.Raw, listener);
}

export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every((shard) => shard.status === Status.Ready);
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

/**
 * Logs the gateway's ups and downs. `down` holds each shard that dropped until it has replayed what it missed.
 * `fatal` resolves on a close that discord.js does not recover from.
 */
export function watchGateway(client: Client, log: Logger): { down: ReadonlySet<number>; fatal: Promise<Stop> } {
  const down = new Set<number>();
  const up = (shard: number): void => {
    if (down.delete(shard)) log.info({ shard }, "The gateway is back");
  };
  client.on(Events.ShardReconnecting, (shard) => {
    if (down.has(shard) || !client.isReady()) return;
    down.add(shard);
    log.warn({ shard }, "The gateway dropped; reconnecting");
  });
  client.on(Events.ShardResume, up).on(Events.ShardReady, up);
  client.on(Events.ShardError, (error, shard) => log.warn({ shard }, `Gateway error: ${error.message}`));
  client.on(Events.Error, (err) => log.error({ err }, "discord.js failed"));
  const fatal = new Promise<Stop>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(stopFor(code))),
  );
  return { down, fatal };
}
