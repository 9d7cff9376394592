import { setTimeout as sleep } from "node:timers/promises";
import { CloseCodes, GatewayCloseCodes, type SessionInfo } from "discord.js";
import { Connection, type ConnectionSetup, never } from "./connection.ts";

/** How long each step of connecting may take, and the pause before the next try. Both double with each failure. */
const PATIENCE_MS = { first: 7_000, most: 60_000 };
const PAUSE_MS = { first: 500, most: 4_000 };
/** A session is given up after this many resumes in a row have failed, since its host may be gone for good. */
const MOST_FAILED_RESUMES = 2;
/** A resume that Discord accepted has still failed if it closes sooner than this, having brought no new interaction. */
const STEADY_MS = 30_000;
const SESSION_OVER: unknown[] = [
  GatewayCloseCodes.NotAuthenticated,
  GatewayCloseCodes.InvalidSeq,
  GatewayCloseCodes.SessionTimedOut,
  CloseCodes.Normal,
];
const FATAL: number[] = [
  GatewayCloseCodes.AuthenticationFailed,
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
];

/** Keeps one shard connected. It resumes its session where it can, and otherwise logs in afresh. */
export class Shard {
  ready = false;
  readonly #id: number;
  readonly #setup: ConnectionSetup;
  #connection: Connection | undefined;
  /** Connections in a row that never became ready. */
  #failures = 0;
  #dropped = false;
  #stopped = false;

  constructor(id: number, setup: ConnectionSetup) {
    this.#id = id;
    this.#setup = setup;
  }

  /** Resolves only with a close code that no further try can mend. */
  async run(): Promise<number> {
    const { log } = this.#setup;
    let session: SessionInfo | null = null;
    for (let failedResumes = 0; !this.#stopped; await sleep(this.#doubled(PAUSE_MS))) {
      const { code, steady, left } = await this.#connect(session);
      if (this.#stopped) break;
      if (code && FATAL.includes(code)) return code;
      if (!this.#dropped) log.warn({ shard: this.#id, code }, "The gateway dropped; reconnecting");
      this.#dropped = true;
      failedResumes = session && !steady ? failedResumes + 1 : 0;
      const resumable = left && !SESSION_OVER.includes(code) && failedResumes < MOST_FAILED_RESUMES;
      if (!resumable && (left || session || steady))
        log.warn({ shard: this.#id, code, failedResumes }, "The gateway session cannot be resumed; logging in afresh");
      session = resumable ? left : null;
    }
    return never();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#connection?.close();
  }

  #doubled({ first, most }: typeof PAUSE_MS): number {
    return Math.min(first * 2 ** this.#failures, most);
  }

  /** Runs one connection to its end. `left` is the session that it leaves. */
  async #connect(session: SessionInfo | null): Promise<{ code?: number; steady: boolean; left: SessionInfo | null }> {
    let steadyAt = Infinity;
    const connection = new Connection(this.#id, session, this.#doubled(PATIENCE_MS), {
      ...this.#setup,
      onReady: () => {
        if (this.#dropped) this.#setup.log.info({ shard: this.#id }, "The gateway is back");
        [this.ready, this.#dropped] = [true, false];
        // A login proves itself at once.
        steadyAt = session ? performance.now() + STEADY_MS : 0;
        this.#setup.onReady();
      },
      onInteraction: (interaction) => {
        if (this.ready) steadyAt = 0;
        this.#setup.onInteraction(interaction);
      },
    });
    this.#connection = connection;
    const code = await connection.ended;
    this.#failures = this.ready ? 0 : this.#failures + 1;
    this.ready = false;
    return { code, steady: performance.now() >= steadyAt, left: connection.session };
  }
}
