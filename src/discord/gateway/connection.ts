import {
  type APIInteraction,
  CloseCodes,
  type FetchingStrategyOptions,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayOpcodes,
  type IIdentifyThrottler,
  type SessionInfo,
  SimpleShardingStrategy,
} from "discord.js";
import type { Logger } from "../../host/log.ts";

/**
 * Regular heartbeats are about 40 seconds apart, so they take two minutes to show that a connection is dead. Silence
 * is counted in ticks instead, which also keeps a stall of this process from looking like one.
 */
const SILENCE = { tickMs: 5_000, heartbeatAt: 3, deadAt: 5 };

export interface ConnectionSetup {
  options: FetchingStrategyOptions;
  logins: IIdentifyThrottler;
  log: Logger;
  onReady(): void;
  onInteraction(interaction: APIInteraction): void;
}

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];
/** The events of discord.js's socket that matter here. Each has only its own one of these fields. */
type SocketEvent = { code: number; error: Error; data: GatewayDispatchPayload };

export const never = <T>(): Promise<T> => new Promise(() => {});

/**
 * One connection to the gateway, which never reconnects. discord.js speaks the protocol, but when its own reconnect
 * times out in mid-handshake it leaves a socket with no error listener, whose next error ends the process.
 */
export class Connection {
  /** What the next connection can resume, or null if it must log in. */
  session: SessionInfo | null;
  /** Resolves when the connection is over, with the close code if there was one. */
  readonly ended: Promise<number | undefined>;
  readonly #shard: number;
  readonly #setup: ConnectionSetup;
  readonly #patienceMs: number;
  readonly #socket: SimpleShardingStrategy;
  #state: "opening" | "open" | "over" = "opening";
  #resolve: (code?: number) => void = () => {};
  #stepTimer: NodeJS.Timeout | undefined;
  #silenceTimer: NodeJS.Timeout | undefined;
  #silentTicks = 0;

  /** It is given up if any step of connecting takes longer than `patienceMs`. */
  constructor(shard: number, session: SessionInfo | null, patienceMs: number, setup: ConnectionSetup) {
    this.session = session;
    this.#shard = shard;
    this.#setup = setup;
    this.#patienceMs = patienceMs;
    this.ended = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#socket = new SimpleShardingStrategy(this.#manager());
    this.#timeNextStep();
    // A failure to connect also arrives as an event.
    void this.#socket.spawn([shard]).then(() => this.#socket.connect().catch(() => {}));
  }

  /** Closes it and ends its session. */
  async close(): Promise<void> {
    if (this.#end() === "open") await this.#socket.destroy();
  }

  /**
   * discord.js exports its gateway socket only inside a sharding strategy (the `WebSocketShard` that it exports is a
   * wrapper that needs a whole `Client`). This object is as much of a manager as the strategy uses.
   */
  #manager(): Manager {
    const { options, logins } = this.#setup;
    const throttler: IIdentifyThrottler = {
      waitForIdentify: async (shard, signal) => {
        clearTimeout(this.#stepTimer);
        await (this.#state === "over" ? never() : logins.waitForIdentify(shard, signal));
        this.#timeNextStep();
      },
    };
    const hooks: Partial<Manager["options"]> = {
      buildIdentifyThrottler: () => throttler,
      // The socket asks this before it reconnects, so leaving it unanswered is what stops that.
      retrieveSessionInfo: () => (this.#state === "over" ? never() : this.session),
      updateSessionInfo: (_shard, session) => {
        if (this.#state === "over") return;
        this.session = session;
        // The socket forgets its session as it closes, and reports no close if Discord has turned down a login.
        if (!session) this.#end();
      },
    };
    return {
      options: { ...options, ...hooks },
      fetchGatewayInformation: async () => options.gatewayInformation,
      getShardCount: async () => options.shardCount,
      emit: (name: string, event: SocketEvent) => this.#hear(name, event),
    } as unknown as Manager;
  }

  #hear(name: string, event: SocketEvent): void {
    if (this.#state === "over") {
      // A handshake that was given up can still finish, and only then is it safe to close.
      if (name === "hello") this.#hangUp();
    } else if (name === "dispatch" || name === "heartbeat") {
      this.#silentTicks = 0;
      const { data } = event;
      if (data?.t === GatewayDispatchEvents.InteractionCreate) this.#setup.onInteraction(data.d);
    } else if (name === "hello") {
      this.#state = "open";
      this.#timeNextStep();
    } else if (name === "ready" || name === "resumed") {
      clearTimeout(this.#stepTimer);
      this.#silenceTimer ??= setInterval(() => this.#countSilence(), SILENCE.tickMs);
      this.#setup.onReady();
    } else if (name === "error") this.#setup.log.warn({ shard: this.#shard }, `Gateway error: ${event.error.message}`);
    else if (name === "closed") this.#end(event.code);
  }

  #timeNextStep(): void {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = setTimeout(() => this.#giveUp(), this.#patienceMs);
  }

  #countSilence(): void {
    if (++this.#silentTicks === SILENCE.heartbeatAt) {
      this.#socket.send(this.#shard, { op: GatewayOpcodes.Heartbeat, d: this.session?.sequence ?? null });
    } else if (this.#silentTicks === SILENCE.deadAt) {
      this.#setup.log.warn({ shard: this.#shard }, "The gateway has gone silent");
      this.#giveUp();
    }
  }

  #giveUp(): void {
    if (this.#end() === "open") this.#hangUp();
  }

  /** Closes the socket with a code that lets the session be resumed. */
  #hangUp(): void {
    void this.#socket.destroy({ code: CloseCodes.Resuming });
  }

  /** Gives the state that it was in. */
  #end(code?: number): "opening" | "open" | "over" {
    const was = this.#state;
    this.#state = "over";
    clearTimeout(this.#stepTimer);
    clearInterval(this.#silenceTimer);
    this.#resolve(code);
    return was;
  }
}
