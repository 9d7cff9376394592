import { type InternalRequest, RequestMethod } from "discord.js";
import { OutOfTime } from "./errors.ts";

export interface ApiRequest extends InternalRequest {
  /** No try starts after this time, by `performance.now()`. Without it, any rate limit is waited out. */
  giveUpAt?: number;
  /** Set once a try has failed in such a way that Discord may have acted on it. */
  mayHaveLanded?: boolean;
}

/** Makes a request. Each layer of `Api` takes one of these and gives another. */
export type Send = (request: ApiRequest) => Promise<unknown>;

/** Whether it is the first answer to an interaction, which is due within three seconds. */
export const isCallback = ({ fullRoute }: ApiRequest): boolean => fullRoute.startsWith("/interactions/");
export const isWebhook = ({ fullRoute }: ApiRequest): boolean => fullRoute.startsWith("/webhooks/");
/** A follow-up has no nonce, so Discord posts it as often as it is sent. */
export const isFollowUp = (request: ApiRequest): boolean => request.method === RequestMethod.Post && isWebhook(request);

/** Holds a request until a time, which may move meanwhile. Throws as soon as that is too late for the request. */
export async function holdUntil(time: () => number, { giveUpAt = Infinity }: ApiRequest): Promise<void> {
  for (;;) {
    const now = performance.now();
    if (Math.max(now, time()) > giveUpAt) throw new OutOfTime();
    if (now >= time()) return;
    await new Promise((resolve) => setTimeout(resolve, Math.min(time() - now, 2 ** 30)));
  }
}
