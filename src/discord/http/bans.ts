import type { Logger } from "../../host/log.ts";
import { RateLimited } from "./errors.ts";
import { holdUntil, type Send } from "./request.ts";

/** Where Discord names no time, the pause doubles with each 429 in a row. */
const GUESSED_PAUSE_MS = { first: 200, most: 60_000 };
/** A pause of this length outlasts the deadline of any interaction, so it is reported as a ban. */
const BAN_MS = 3_000;

/** After a 429 that concerns the whole bot, sends nothing until it ends. */
export class Bans {
  readonly #log: Pick<Logger, "warn">;
  #pause = { until: 0, length: 0 };

  constructor(log: Pick<Logger, "warn">) {
    this.#log = log;
  }

  get paused(): boolean {
    return performance.now() < this.#pause.until;
  }

  get bannedUntil(): Date | undefined {
    const { until, length } = this.#pause;
    return length >= BAN_MS && this.paused ? new Date(Date.now() + until - performance.now()) : undefined;
  }

  around(send: Send): Send {
    return async (request) => {
      await holdUntil(() => this.#pause.until, request);
      try {
        const result = await send(request);
        if (this.#pause.length > 0 && !this.paused) this.#pause.length = 0;
        return result;
      } catch (error) {
        if (error instanceof RateLimited && !error.local) this.#begin(error.waitMs);
        throw error;
      }
    };
  }

  #begin(waitMs: number | undefined): void {
    const now = performance.now();
    // Requests that were under way together all report the same pause.
    if (this.paused && now + (waitMs ?? 0) < this.#pause.until + 1_000) return;
    const length = waitMs ?? Math.min(this.#pause.length * 2 || GUESSED_PAUSE_MS.first, GUESSED_PAUSE_MS.most);
    this.#pause = { until: now + length, length };
    const until = new Date(Date.now() + length).toISOString();
    this.#log.warn(`Discord is limiting this bot (429), so it sends nothing and takes no action until ${until}`);
  }
}
