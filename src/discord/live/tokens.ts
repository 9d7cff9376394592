import type { LiveMessage } from "../../app/live.ts";
import { ORIGINAL, type Posted, type Webhook } from "../http/webhook.ts";

/** Any of these may be about to post a table, or may have just done so. */
const RECENT = { count: 5, ms: 15_000 };

/** The tokens of a channel's interactions, whichever copy of the bot answered them. */
export class Tokens {
  readonly #byInteraction = new Map<string, Webhook>();
  #answered: Webhook | undefined;
  #givenUp: string | undefined;

  /** The latest that this copy answered, which can therefore post. */
  get latest(): Webhook | undefined {
    return this.#answered?.alive && !this.#answered.spent ? this.#answered : undefined;
  }

  add(webhook: Webhook, answered: boolean): void {
    this.#byInteraction.set(webhook.id, webhook);
    if (answered) this.#answered = webhook;
  }

  /** The means to change a message, unless its token is unknown or too old, or it has been given up. */
  reach(message: LiveMessage | null | undefined): Posted | undefined {
    if (!message || `${message.id}:${message.by}` === this.#givenUp) return undefined;
    const webhook = this.#byInteraction.get(message.by);
    return webhook?.alive ? { id: message.id, webhook, ref: message.original ? ORIGINAL : message.id } : undefined;
  }

  /** For a message that was deleted or put to rest. A later tap on it brings another token. */
  giveUp({ id, webhook }: Posted): void {
    this.#givenUp = `${id}:${webhook.id}`;
  }

  prune(live: LiveMessage | null | undefined): void {
    for (const [id, { age }] of [...this.#byInteraction].slice(0, -RECENT.count)) {
      if (age > RECENT.ms && id !== live?.by) this.#byInteraction.delete(id);
    }
  }
}
