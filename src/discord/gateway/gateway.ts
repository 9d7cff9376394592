import { type APIInteraction, DefaultWebSocketManagerOptions, GatewayCloseCodes } from "discord.js";
import type { Logger } from "../../host/log.ts";
import { type Config, rejectedToken } from "../../host/settings/config.ts";
import { badSetting } from "../../host/settings/env-file.ts";
import { EXIT, Stop } from "../../host/stop.ts";
import type { Api } from "../http/api.ts";
import type { ConnectionSetup } from "./connection.ts";
import { fetchGateway, pacedLogins } from "./logins.ts";
import { Shard } from "./shard.ts";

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

/** This process's shards. They pass on interactions as plain data, so the bot needs no `Client` and none of its caches. */
export class Gateway {
  readonly #log: Logger;
  #take: (interaction: APIInteraction) => void;
  #shards: Shard[] = [];

  constructor(log: Logger, take: (interaction: APIInteraction) => void) {
    this.#log = log;
    this.#take = take;
  }

  get connected(): boolean {
    return this.#shards.length > 0 && this.#shards.every((shard) => shard.ready);
  }

  /** Calls `onReady` when all are connected for the first time. Resolves only if Discord closes one for good. */
  async run(api: Api, token: string, wanted: Config["shards"], onReady: (shards: number[]) => void): Promise<Stop> {
    const gatewayInformation = await fetchGateway(api);
    const shardCount = wanted?.count ?? gatewayInformation.shards;
    const ids = wanted?.ids ?? Array.from({ length: shardCount }, (_, id) => id);
    let announced = false;
    const setup: ConnectionSetup = {
      // The time-outs are off because `Connection` times each step itself.
      options: {
        ...DefaultWebSocketManagerOptions,
        token,
        intents: 0,
        gatewayInformation,
        shardCount,
        helloTimeout: null,
        readyTimeout: null,
      },
      logins: pacedLogins(api, gatewayInformation, shardCount, this.#log),
      log: this.#log,
      onInteraction: (interaction) => this.#take(interaction),
      onReady: () => {
        if (announced || !this.connected) return;
        announced = true;
        onReady(ids);
      },
    };
    this.#shards = ids.map((id) => new Shard(id, setup));
    return stopFor(await Promise.race(this.#shards.map((shard) => shard.run())));
  }

  /** Closes the connections, waiting at most `patienceMs` for a dead one. No interaction is passed on after that. */
  async close(patienceMs: number): Promise<void> {
    const timeUp = new Promise((resolve) => setTimeout(resolve, patienceMs));
    await Promise.race([Promise.all(this.#shards.map((shard) => shard.stop())), timeUp]);
    this.#take = () => {};
  }
}
