import { setTimeout as sleep } from "node:timers/promises";
import { type APIInteraction, type REST, SnowflakeUtil } from "discord.js";
import type { Logger } from "../host/log.ts";
import type { Request } from "../interaction/command.ts";
import type { Router } from "../interaction/router.ts";
import { type Suggestion, withoutFile } from "../views/reply.ts";
import { Exchange, isAnsweredAlready } from "./exchange.ts";
import { FloodGuard } from "./flood.ts";
import { requestOf } from "./requests.ts";

/** Discord allows three seconds, which includes the way there and back. */
const DEFER_AFTER_MS = 1_500;
/**
 * A second copy of the bot may be applying what this one cannot. A "no" is held back, so that the real answer, or the
 * other copy's deferral, reaches Discord first.
 */
const HOLD_MS = { fault: DEFER_AFTER_MS + 300, refusal: 250 };
/** Bounds the memory that a frozen store can tie up. */
const MOST_UNDER_WAY = 5_000;
const IDS_REMEMBERED = 4_096;

/** Answers every interaction once and in time, whatever its command does. */
export class Responder {
  readonly #rest: REST;
  readonly #router: Router;
  readonly #log: Logger;
  readonly #flood: FloodGuard;
  readonly #underWay = new Set<Promise<void>>();
  // The store keeps actions from being applied twice. This keeps quiet for repeats of what is never stored.
  #recent = new Set<string>();
  #earlier = new Set<string>();

  constructor(rest: REST, router: Router, log: Logger, rateLimit: number) {
    this.#rest = rest;
    this.#router = router;
    this.#log = log;
    this.#flood = new FloodGuard(rateLimit);
  }

  /** `replayed` is for one that may have waited out a break in the gateway. */
  receive(interaction: APIInteraction, replayed: boolean): void {
    const { id } = interaction;
    if (this.#recent.has(id) || this.#earlier.has(id)) return;
    if (this.#recent.add(id).size === IDS_REMEMBERED) [this.#earlier, this.#recent] = [this.#recent, new Set()];
    const done = (error?: unknown): void => {
      this.#underWay.delete(work);
      // The action is saved and stands: its answer may even have arrived.
      if (error)
        this.#log[isAnsweredAlready(error) ? "debug" : "warn"]({ err: error, id }, "An answer was not confirmed");
    };
    const work: Promise<void> = this.#respond(interaction, replayed).then(() => done(), done);
    this.#underWay.add(work);
  }

  /** Resolves once all that has been received is answered. */
  async finish(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #respond(interaction: APIInteraction, replayed: boolean): Promise<unknown> {
    const request = requestOf(interaction);
    if (!request) return;
    const exchange = new Exchange(this.#rest, interaction);
    const refusal = this.#refusal(request);
    if (request.kind === "suggest") return exchange.suggest(refusal ? [] : await this.#suggestions(request));
    if (refusal) return sleep(HOLD_MS.refusal).then(() => exchange.send({ mode: "private", text: refusal }));

    const hidden = !this.#router.isPublic(request);
    // The player may have been told that it failed, and tried again. Only Discord knows if it is too late.
    const late = replayed && Date.now() - SnowflakeUtil.timestampFrom(interaction.id) > DEFER_AFTER_MS;
    if (late && (await exchange.defer(hidden)) === "expired") return;

    const received = performance.now();
    const timer = setTimeout(() => exchange.defer(hidden), DEFER_AFTER_MS);
    const reply = await this.#router.answer(request);
    const data =
      reply?.file && (await reply.file.load().catch((err) => void this.#log.error({ err }, "A picture failed")));
    clearTimeout(timer);
    if (reply?.fault) await sleep(Math.max(0, received + HOLD_MS.fault - performance.now()));
    return reply && exchange.send(reply.file && !data ? withoutFile(reply) : reply, data);
  }

  #refusal({ kind, actor }: Request): string | undefined {
    // Typing asks for suggestions at every key, so those are counted apart.
    if (!this.#flood.allows(kind === "suggest" ? `${actor.user}?` : actor.user)) {
      return "Slow down: that is too many actions at once. Try again in a few seconds.";
    }
    return this.#underWay.size < MOST_UNDER_WAY
      ? undefined
      : "The bot is too busy, so nothing changed. Try again in a moment.";
  }

  /** Suggestions cannot be deferred, so a slow store means none. */
  #suggestions(request: Request & { kind: "suggest" }): Promise<Suggestion[]> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, DEFER_AFTER_MS, []);
      void this.#router
        .suggest(request)
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
  }
}
