import {
  type APIInteraction,
  type APIInteractionResponseCallbackData,
  DiscordAPIError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Routed } from "../interaction/router.ts";
import { type Suggestion, withoutFile } from "../views/reply.ts";
import { bodyOf } from "./messages.ts";

/** Uploads are forbidden in this server, or the file is too large for it. */
const UPLOAD_REFUSED: unknown[] = [400001, RESTJSONErrorCodes.RequestEntityTooLarge];

export function isAnsweredAlready(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

/** "taken" means by another copy of the bot. A deferral that fails in any other way may still have arrived. */
type Deferral = "sent" | "taken" | "expired";

function deferralOf(error: unknown): Deferral {
  if (isAnsweredAlready(error)) return "taken";
  return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownInteraction ? "expired" : "sent";
}

/** The requests that answer one interaction: a single one, unless it had to be deferred. */
export class Exchange {
  readonly #rest: REST;
  readonly #id: string;
  readonly #token: string;
  readonly #application: string;
  readonly #onMessage: boolean;
  #deferral: { hidden: boolean; outcome: Promise<Deferral> } | undefined;

  constructor(rest: REST, interaction: APIInteraction) {
    this.#rest = rest;
    this.#id = interaction.id;
    this.#token = interaction.token;
    this.#application = interaction.application_id;
    this.#onMessage = interaction.type === InteractionType.MessageComponent;
  }

  suggest(choices: Suggestion[]): Promise<unknown> {
    return this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  defer(hidden: boolean): Promise<Deferral> {
    if (this.#deferral) return this.#deferral.outcome;
    const sent = this.#onMessage
      ? this.#callback(InteractionResponseType.DeferredMessageUpdate)
      : this.#callback(
          InteractionResponseType.DeferredChannelMessageWithSource,
          hidden ? { flags: MessageFlags.Ephemeral } : {},
        );
    this.#deferral = { hidden, outcome: sent.then(() => "sent", deferralOf) };
    return this.#deferral.outcome;
  }

  /** `data` is the content of the reply's file. */
  async send(reply: Routed, data?: Buffer): Promise<void> {
    // Another copy of the bot took this interaction, and may have a real answer that a fault must not replace.
    if (this.#deferral && (await this.#deferral.outcome) === "taken" && reply.fault) return;
    try {
      await this.#deliver(reply, reply.file && data && [{ name: reply.file.name, data }]);
    } catch (error) {
      if (!(reply.file && error instanceof DiscordAPIError && UPLOAD_REFUSED.includes(error.code))) throw error;
      await this.#deliver(withoutFile(reply));
    }
  }

  async #deliver(reply: Routed, files?: RawFile[]): Promise<unknown> {
    const [hidden, update] = [reply.mode === "private", reply.mode === "update"];
    if (!this.#deferral) {
      const type = update ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
      return this.#callback(type, bodyOf(reply, hidden), files);
    }
    const original = Routes.webhookMessage(this.#application, this.#token, "@original");
    if (this.#onMessage ? update : hidden === this.#deferral.hidden) {
      return this.#rest.patch(original, { body: bodyOf(reply, false), files, auth: false });
    }
    // A public deferral cannot become private, so it makes way for a private follow-up.
    if (!this.#onMessage) await this.#rest.delete(original, { auth: false }).catch(() => {});
    return this.#rest.post(Routes.webhook(this.#application, this.#token), {
      body: bodyOf(reply, hidden),
      files,
      auth: false,
    });
  }

  #callback(
    type: InteractionResponseType,
    data?: APIInteractionResponseCallbackData | { choices: Suggestion[] },
    files?: RawFile[],
  ): Promise<unknown> {
    return this.#rest.post(Routes.interactionCallback(this.#id, this.#token), {
      body: { type, data },
      files,
      auth: false,
    });
  }
}
