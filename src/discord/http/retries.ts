import { DiscordAPIError, RequestMethod } from "discord.js";
import { mayHaveLanded, OutOfTime, RateLimited } from "./errors.ts";
import { holdUntil, isFollowUp, type Send } from "./request.ts";

const TRIES = 5;
const FIRST_PAUSE_MS = 200;

/** Tries again after a failure that may pass, with a pause that doubles. */
export function withRetries(send: Send): Send {
  return async (request) => {
    for (let failures = 0; ; ) {
      try {
        return await send(request);
      } catch (error) {
        request.mayHaveLanded ||= mayHaveLanded(error);
        // The live table repeats a deletion by itself, without holding up its other writes meanwhile.
        const final =
          error instanceof DiscordAPIError || error instanceof OutOfTime || request.method === RequestMethod.Delete;
        // An upload is not repeated, because its caller has text to send instead.
        if (final || request.files || (request.mayHaveLanded && isFollowUp(request))) throw error;
        // The next try waits out the ban in `Bans`, so this one is not counted.
        if (error instanceof RateLimited && !error.local) continue;
        const next = performance.now() + FIRST_PAUSE_MS * 2 ** failures;
        if (++failures === TRIES) throw error;
        await holdUntil(() => next, request).catch(() => Promise.reject(error));
      }
    }
  };
}
