import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import { messageOf } from "../../store/errors.ts";

/** A 429. It is thrown past discord.js, which would try again without limit. */
export class RateLimited extends Error {
  readonly status = 429;
  /** Undefined if Discord did not say. */
  readonly waitMs: number | undefined;
  /** Whether it concerns one route or resource. Otherwise it is the global limit, or a ban by Cloudflare. */
  readonly local: boolean;

  constructor(headers: Record<string, string>) {
    super("Discord answered 429");
    const scope = headers["x-ratelimit-global"] ? "global" : headers["x-ratelimit-scope"];
    this.waitMs = Number(headers["retry-after"]) * 1000 || undefined;
    this.local = scope ? scope !== "global" : "x-ratelimit-bucket" in headers;
  }
}

/** The request's deadline passed, or would have passed, before it could be sent. */
export class OutOfTime extends Error {
  override readonly message = "Discord could not be asked in time";
}

/** No connection could be opened, so nothing was sent. */
export class Unreachable extends Error {
  readonly code: string | undefined;

  constructor(cause: NodeJS.ErrnoException) {
    super(messageOf(cause), { cause });
    this.code = cause.code;
  }
}

export function codeOf(error: unknown): number | string | undefined {
  return error instanceof DiscordAPIError ? error.code : undefined;
}

export function isAnsweredAlready(error: unknown): boolean {
  return codeOf(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** Whether a server's AutoMod refused a message. */
export function isBlocked(error: unknown): boolean {
  return codeOf(error) === RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration;
}

/** Whether Discord may have acted on a request that failed like this, as after a time-out, a reset or a 5xx. */
export function mayHaveLanded(error: unknown): boolean {
  return ![DiscordAPIError, RateLimited, OutOfTime, Unreachable].some((certain) => error instanceof certain);
}
