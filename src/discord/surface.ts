import { DiscordAPIError, RequestMethod, Routes } from "discord.js";
import type { Failure, MessageId, Surface, WriteOutcome } from "../live/surface.ts";
import type { Reply } from "../views/reply.ts";
import type { Delivery, Sent } from "./answer/delivery.ts";
import type { Exchange } from "./answer/exchange.ts";
import type { Api } from "./http/api.ts";
import { isBlocked, OutOfTime } from "./http/errors.ts";
import { MaybePosted, type Posted, type Webhook } from "./http/webhook.ts";

/** A table needs only its own message, and the few old ones that it has yet to clear away. */
const MESSAGES_KEPT = 20;
const REMOVE_WITHIN_MS = 15_000;

function failureOf(error: unknown): Failure {
  if (error instanceof MaybePosted) return "unsure";
  if (isBlocked(error)) return "blocked";
  return error instanceof DiscordAPIError || error instanceof OutOfTime ? "impossible" : "later";
}

/** A Discord channel. Posts and edits use interactions' tokens, which need no permission. Deleting can use the bot's. */
export class ChannelSurface implements Surface {
  readonly #api: Api;
  readonly #delivery: Delivery;
  readonly #channel: string;
  /** The messages that can be changed, each with the token that does so. */
  readonly #posted = new Map<MessageId, Posted>();
  /** The token with which to post. */
  #poster: Webhook | undefined;
  #botSeesChannel = false;

  constructor(api: Api, delivery: Delivery, channel: string) {
    this.#api = api;
    this.#delivery = delivery;
    this.#channel = channel;
  }

  /** Posts with this interaction's token from now on. It must have been answered, or a post would become its answer. */
  useToken({ webhook, botSeesChannel }: Pick<Exchange, "webhook" | "botSeesChannel">): this {
    [this.#poster, this.#botSeesChannel] = [webhook, botSeesChannel];
    return this;
  }

  note(posted: Posted): void {
    this.#posted.delete(posted.id);
    const [oldest = ""] = this.#posted.set(posted.id, posted).keys();
    if (this.#posted.size > MESSAGES_KEPT) this.#posted.delete(oldest);
  }

  /** Follows a write to this channel, so that its message can be changed later. */
  async track(sending: Promise<Sent>): Promise<WriteOutcome> {
    try {
      const { posted, file } = await sending;
      if (!posted) return "impossible";
      this.note(posted);
      return { id: posted.id, editableMs: posted.webhook.remainingMs, picture: file };
    } catch (error) {
      return failureOf(error);
    }
  }

  async post(view: Reply): Promise<WriteOutcome> {
    const poster = this.#poster;
    if (!poster?.alive || poster.spent) return "impossible";
    return this.track(this.#delivery.send(view, (form, upload) => poster.post(form, false, upload)));
  }

  async edit(id: MessageId, view: Reply): Promise<WriteOutcome> {
    const posted = this.#posted.get(id);
    if (!posted?.webhook.alive) return "impossible";
    return this.track(this.#delivery.send(view, (form, upload) => posted.webhook.edit(posted.ref, form, upload)));
  }

  async remove(id: MessageId): Promise<Failure | undefined> {
    const posted = this.#posted.get(id);
    try {
      if (posted?.webhook.alive) await posted.webhook.remove(posted.ref);
      else if (this.#botSeesChannel) await this.#removeAsBot(id);
      else return "impossible";
      return undefined;
    } catch (error) {
      const tokenDied = posted && !posted.webhook.alive && this.#posted.delete(id);
      return tokenDied ? this.remove(id) : failureOf(error);
    }
  }

  /** A bot may delete its own messages in any channel that it can see, even when their tokens are lost. */
  #removeAsBot(id: MessageId): Promise<unknown> {
    const fullRoute = Routes.channelMessage(this.#channel, id);
    return this.#api.send({ method: RequestMethod.Delete, fullRoute, giveUpAt: performance.now() + REMOVE_WITHIN_MS });
  }
}
