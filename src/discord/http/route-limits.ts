import { RateLimited } from "./errors.ts";
import { type ApiRequest, holdUntil, type Send } from "./request.ts";

/** For a 429 that names no time. */
const GUESSED_WAIT_MS = 500;

/** All the messages of an interaction's token share one limit. */
const resourceOf = ({ fullRoute }: ApiRequest): string => fullRoute.replace(/\/messages\/.*/, "");

/** Holds back the requests to a resource whose own rate limit is spent, and no others. */
export class RouteLimits {
  /** When each limit that is spent ends, by `performance.now()`. */
  readonly #endsAt = new Map<string, number>();

  hold(request: ApiRequest, waitMs: number): void {
    const [resource, end] = [resourceOf(request), performance.now() + waitMs];
    this.#endsAt.set(resource, end);
    const forget = (): boolean => this.#endsAt.get(resource) === end && this.#endsAt.delete(resource);
    setTimeout(forget, Math.min(waitMs + 1_000, 2 ** 30)).unref();
  }

  around(send: Send): Send {
    return async (request) => {
      if (this.#endsAt.size > 0) await holdUntil(() => this.#endsAt.get(resourceOf(request)) ?? 0, request);
      try {
        return await send(request);
      } catch (error) {
        if (error instanceof RateLimited && error.local) this.hold(request, error.waitMs ?? GUESSED_WAIT_MS);
        throw error;
      }
    };
  }
}
