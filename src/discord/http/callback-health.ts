import { isAnsweredAlready, RateLimited } from "./errors.ts";
import { type ApiRequest, isCallback, type Send } from "./request.ts";

/** A local 429 says nothing about other interactions, unless this many get one with no success in between. */
const LIMITED_IN_A_ROW = 5;

/** Watches how callbacks fare, so that the bot can tell whether its next answer would arrive in time. */
export class CallbackHealth {
  failing = false;
  /** A moving average. */
  roundTripMs = 0;
  /** Whether another copy of the bot has ever answered first. */
  shared = false;
  readonly #limited = new Set<string>();

  around(send: Send): Send {
    return async (request) => {
      const start = performance.now();
      try {
        const result = await send(request);
        if (!request.files) this.#succeeded(request, performance.now() - start);
        return result;
      } catch (error) {
        this.#failed(request, error);
        throw error;
      }
    };
  }

  #succeeded(request: ApiRequest, tookMs: number): void {
    this.roundTripMs ||= tookMs;
    if (!isCallback(request)) return;
    this.roundTripMs += (tookMs - this.roundTripMs) / 10;
    this.failing = false;
    if (this.#limited.size > 0) this.#limited.clear();
  }

  #failed(request: ApiRequest, error: unknown): void {
    if (error instanceof RateLimited && !error.local) this.failing = true;
    else if (isAnsweredAlready(error)) this.shared ||= !request.mayHaveLanded;
    else if (isCallback(request) && !request.files)
      this.failing ||= !(error instanceof RateLimited) || this.#limited.add(request.fullRoute).size >= LIMITED_IN_A_ROW;
  }
}
