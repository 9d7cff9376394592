import { type APIMessage, type RawFile, RESTJSONErrorCodes, RequestMethod, Routes } from "discord.js";
import type { Reply } from "../../views/reply.ts";
import type { Api } from "./api.ts";
import { bodyOf, editOf } from "./bodies.ts";
import { codeOf, mayHaveLanded } from "./errors.ts";

/** A minute less than a token really lasts, because an expired one gets a 401, which counts towards a ban. */
const TOKEN_LIFE_MS = 14 * 60_000;
export const ORIGINAL = "@original";
const TOKEN_IS_DEAD: unknown[] = [RESTJSONErrorCodes.InvalidWebhookToken, RESTJSONErrorCodes.UnknownWebhook];

/** A follow-up that Discord neither confirmed nor refused. Sending it again could post it twice. */
export class MaybePosted extends Error {
  override readonly message = "Discord may or may not have posted a follow-up";
}

export interface Files {
  files: RawFile[];
  /** Cuts off a callback or an edit. A follow-up is always awaited, because nothing may be sent in its place. */
  signal?: AbortSignal;
}

/** A message, with the webhook that can change it. `ref` names it in that webhook's routes: its id, or `ORIGINAL`. */
export interface Posted {
  id: string;
  webhook: Webhook;
  ref: string;
}

/** What an interaction's token can do once the interaction has been answered. It lives in memory only. */
export class Webhook {
  /** Whether it has used up the five follow-ups that Discord allows a user install. It can still edit. */
  spent = false;
  readonly #api: Api;
  readonly #application: string;
  readonly #token: string;
  #madeAt = performance.now();
  #last: Promise<unknown> | undefined;

  constructor(api: Api, application: string, token: string) {
    this.#api = api;
    this.#application = application;
    this.#token = token;
  }

  get remainingMs(): number {
    return this.#madeAt + TOKEN_LIFE_MS - performance.now();
  }

  /** False once the token has expired or Discord has rejected it. No request is sent with it after that. */
  get alive(): boolean {
    return this.remainingMs > 0;
  }

  /** This and `edit` give undefined if the message has been deleted. */
  get(ref: string): Promise<APIMessage | undefined> {
    return this.#ifThere(this.#send(RequestMethod.Get, ref));
  }

  async edit(ref: string, reply: Reply, upload?: Files): Promise<Posted | undefined> {
    const message = await this.#ifThere(this.#send(RequestMethod.Patch, ref, editOf(reply), upload));
    return message && { id: message.id, webhook: this, ref };
  }

  /** Rejects with `MaybePosted` if the message may be there. After any other error it certainly is not. */
  async post(reply: Reply, ephemeral: boolean, upload?: Files): Promise<Posted> {
    const body = bodyOf(reply, ephemeral ? "private" : "public");
    const { id } = await this.#send(RequestMethod.Post, undefined, body, upload && { files: upload.files }).catch(
      (cause) => Promise.reject(mayHaveLanded(cause) ? new MaybePosted(undefined, { cause }) : cause),
    );
    return { id, webhook: this, ref: id };
  }

  async remove(ref: string): Promise<void> {
    await this.#ifThere(this.#send(RequestMethod.Delete, ref));
  }

  #ifThere(request: Promise<APIMessage>): Promise<APIMessage | undefined> {
    return request.catch((error) =>
      codeOf(error) === RESTJSONErrorCodes.UnknownMessage ? undefined : Promise.reject(error),
    );
  }

  /** Sends one request at a time, because only a response tells how much of the token's rate limit is left. */
  #send(method: RequestMethod, ref?: string, body?: object, upload?: Files): Promise<APIMessage> {
    const start = (): Promise<APIMessage> => this.#request(method, ref, body, upload);
    const sent = this.#last?.then(start) ?? start();
    this.#last = sent.then(
      () => {},
      () => {},
    );
    return sent;
  }

  async #request(method: RequestMethod, ref?: string, body?: object, upload?: Files): Promise<APIMessage> {
    const fullRoute = ref
      ? Routes.webhookMessage(this.#application, this.#token, ref)
      : Routes.webhook(this.#application, this.#token);
    try {
      return await this.#api.send({
        method,
        fullRoute,
        body,
        giveUpAt: this.#madeAt + TOKEN_LIFE_MS,
        files: upload?.files,
        signal: upload?.signal,
      });
    } catch (error) {
      this.spent ||= codeOf(error) === RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages;
      if (TOKEN_IS_DEAD.includes(codeOf(error))) this.#madeAt = -Infinity;
      throw error;
    }
  }
}
