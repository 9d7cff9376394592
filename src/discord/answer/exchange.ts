import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from "discord.js";
import type { Routed } from "../../interaction/router.ts";
import { type Form, type Reply, type Suggestion, withoutFile } from "../../views/reply.ts";
import type { Api } from "../http/api.ts";
import { codeOf, isAnsweredAlready } from "../http/errors.ts";
import type { ApiRequest } from "../http/request.ts";
import { type Files, ORIGINAL, type Posted, Webhook } from "../http/webhook.ts";
import { bodyOf, modalOf } from "../messages.ts";

export const DEADLINE_MS = 3_000;
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/** Who has given Discord the first answer: this copy of the bot, another, or nobody in time. */
export type Claim = "ours" | "taken" | "failed";

/** What `@original` is: the message that was clicked, or a new one. */
type Original = "clicked" | "public" | "private";

const has = (message: APIMessage | undefined, flag: MessageFlags): boolean => ((message?.flags ?? 0) & flag) !== 0;

/** The requests that answer one interaction: a single one, unless it had to be deferred. */
export class Exchange {
  readonly webhook: Webhook;
  /** The message whose control was used. */
  readonly clicked: (Posted & { hidden: boolean }) | undefined;
  readonly #api: Api;
  readonly #route: `/${string}`;
  /** What a deferral makes. */
  readonly #deferred: Original;
  /** By `performance.now()`, and never later than the truth by more than the way here. */
  readonly #madeAt: number;
  readonly #receivedAt = performance.now();
  #claim: Promise<Claim> | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** `hidden` is whether the answer is expected to be private. */
  constructor(api: Api, { id, token, application_id, message }: APIInteraction, hidden: boolean) {
    this.#api = api;
    this.#route = Routes.interactionCallback(id, token);
    this.webhook = new Webhook(api, id, application_id, token);
    this.clicked = message && {
      id: message.id,
      webhook: this.webhook,
      ref: ORIGINAL,
      hidden: has(message, MessageFlags.Ephemeral),
    };
    this.#deferred = message ? "clicked" : hidden ? "private" : "public";
    this.#madeAt = this.#receivedAt - api.clock.ageOf(id, this.#receivedAt);
  }

  /** Milliseconds since the player acted. Infinity if that is not known. */
  get age(): number {
    return performance.now() - this.#madeAt;
  }

  /** The outcome of the deferral, if there was one. */
  get claim(): Promise<Claim> | undefined {
    return this.#claim;
  }

  suggest(choices: Suggestion[]): Promise<unknown> {
    return this.#api.send(this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices }));
  }

  openForm(form: Form): Promise<unknown> {
    const call = this.#callback(InteractionResponseType.Modal, modalOf(form));
    return this.#api.send(call).catch((error) => isAnsweredAlready(error) || Promise.reject(error));
  }

  /** Defers at that age, unless an answer has been started by then. */
  deferAt(age: number): void {
    this.#timer = setTimeout(() => this.defer(), age - this.age);
  }

  cancelDeferral(): void {
    clearTimeout(this.#timer);
  }

  defer(): Promise<Claim> {
    if (this.#claim) return this.#claim;
    const call = this.clicked
      ? this.#callback(InteractionResponseType.DeferredMessageUpdate)
      : this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
          flags: this.#deferred === "private" ? MessageFlags.Ephemeral : undefined,
        });
    this.#claim = this.#api.send(call).then(
      () => "ours",
      (error) => (isAnsweredAlready(error) ? (call.mayHaveLanded ? "ours" : "taken") : "failed"),
    );
    return this.#claim;
  }

  /**
   * Resolves once Discord has confirmed the reply, with its message if it has a role. Where another copy of the bot
   * answered first, a real answer takes the place of that copy's, and a `fault` gives way to it.
   */
  async send(reply: Routed, upload?: Files): Promise<Posted | undefined> {
    this.cancelDeferral();
    if (reply.mode === "quiet") return void (await this.defer());
    const claim = await (this.#claim ?? this.#answer(reply, upload));
    if (typeof claim !== "string") return claim;
    if (claim === "failed") throw new Error("Discord did not take the deferral");
    if (claim === "ours") {
      // Another copy may have filled the deferral since, and its answer stands.
      const filled =
        reply.fault &&
        this.#api.shared &&
        !this.clicked &&
        !has(await this.webhook.get(ORIGINAL), MessageFlags.Loading);
      return filled ? undefined : this.#replace(this.#deferred, reply, upload);
    }
    if (reply.fault === "unchanged") return undefined;
    // If this copy's save did land, the other takes it for a repeat and stays silent, so a "maybe" must be said here.
    const original = await this.webhook.get(ORIGINAL);
    const kind =
      this.clicked && original?.id === this.clicked.id
        ? "clicked"
        : has(original, MessageFlags.Ephemeral)
          ? "private"
          : "public";
    const answered = kind !== "clicked" && Boolean(original?.embeds?.length || original?.components?.length);
    return reply.fault && answered ? undefined : this.#replace(kind, reply, upload);
  }

  /** Adds a private note after the answer, whoever gave that. Says whether it could. */
  async add(reply: Reply): Promise<boolean> {
    // It would fill an open deferral instead, which may be public.
    if (has(await this.webhook.get(ORIGINAL), MessageFlags.Loading)) return false;
    await this.webhook.post(reply, true);
    return true;
  }

  #isHidden({ mode }: Routed): boolean {
    return mode === "update" ? Boolean(this.clicked?.hidden) : mode === "private";
  }

  async #answer(reply: Routed, upload?: Files): Promise<Posted | "taken" | undefined> {
    const update = reply.mode === "update";
    const type = update ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    const call = this.#callback(type, bodyOf(reply, reply.mode === "private"), upload);
    // A late answer is still tried: another copy may have deferred in time.
    call.giveUpAt = Math.max(call.giveUpAt, performance.now() + 1_000);
    if (reply.role && !update) call.query = WITH_RESPONSE;
    try {
      const receipt = await this.#api.send<Partial<RESTPostAPIInteractionCallbackWithResponseResult>>(call);
      const id = call.query && receipt.resource?.message?.id;
      return update ? this.clicked : id ? { id, webhook: this.webhook, ref: ORIGINAL } : undefined;
    } catch (error) {
      if (isAnsweredAlready(error)) return "taken";
      if (!update || codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      // The message was deleted as it was clicked.
      const mode = this.#isHidden(reply) ? "private" : "public";
      return this.#answer({ ...(reply.file?.kept ? withoutFile(reply) : reply), mode }, upload);
    }
  }

  async #replace(original: Original, reply: Routed, upload?: Files): Promise<Posted> {
    const { webhook } = this;
    const hidden = this.#isHidden(reply);
    const fits = original === "clicked" ? reply.mode === "update" : hidden === (original === "private");
    const edited = fits && (await webhook.edit(ORIGINAL, reply, upload));
    if (edited) return edited;
    // A deferral keeps its privacy, and a first follow-up would fill it. So it is filled, followed, and then deleted.
    const inTheWay = !fits && original !== "clicked" && (await webhook.edit(ORIGINAL, { text: "…" }));
    const posted = await webhook.post(reply, hidden, upload);
    if (inTheWay) await webhook.remove(ORIGINAL);
    return posted;
  }

  #callback(type: InteractionResponseType, data?: object, upload?: Files): ApiRequest & { giveUpAt: number } {
    return {
      method: RequestMethod.Post,
      fullRoute: this.#route,
      body: { type, data },
      files: upload?.files,
      signal: upload?.signal,
      query: undefined,
      auth: false,
      giveUpAt: this.#receivedAt + DEADLINE_MS,
    };
  }
}
