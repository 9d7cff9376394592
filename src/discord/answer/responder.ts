import { setTimeout as sleep } from "node:timers/promises";
import type { APIInteraction } from "discord.js";
import { Unanswerable } from "../../app/records/seen.ts";
import type { Logger } from "../../host/log.ts";
import type { Request } from "../../interaction/command.ts";
import type { Routed, Router } from "../../interaction/router.ts";
import type { Reply, Suggestion } from "../../views/reply.ts";
import type { Api } from "../http/api.ts";
import { LiveTables, type Touched } from "../live/live-tables.ts";
import { Admission } from "./admission.ts";
import { Delivery } from "./delivery.ts";
import { DEADLINE_MS, Exchange } from "./exchange.ts";
import { type Missed, missedView, Unseen } from "./missed.ts";
import { requestOf } from "./requests.ts";

/** An interaction that would be older than this when answered is deferred. The rest of Discord's 3 s is margin. */
const DEFER_AT_MS = 1_200;
/**
 * A second copy of the bot may be applying what this one cannot. So a "no" that the store does not know of waits until
 * such a copy has answered or deferred, and a "maybe" goes just before it.
 */
const HOLD_UNTIL_MS = { unknown: 1_450, unchanged: 1_700 };
/** Beyond this, not even a refusal could be sent in time. */
const MOST_UNDER_WAY = 20_000;
const IDS_REMEMBERED = 4_096;

/** Applies an action only while it can be answered, and answers every one that is applied. */
export class Responder {
  readonly #api: Api;
  readonly #router: Router;
  readonly #log: Logger;
  readonly #admission: Admission;
  readonly #delivery: Delivery;
  readonly #tables: LiveTables;
  readonly #unseen = new Unseen();
  readonly #underWay = new Set<Promise<void>>();
  /** Each player's actions under way, oldest first. */
  readonly #byPlayer = new Map<string, Map<Exchange, Promise<void>>>();
  // The store keeps actions from being applied twice. This keeps quiet for repeats of what is never stored.
  #recent = new Set<string>();
  #earlier = new Set<string>();

  constructor(api: Api, router: Router, log: Logger, rateLimit: number) {
    this.#api = api;
    this.#router = router;
    this.#log = log;
    this.#admission = new Admission(rateLimit, (request) => !router.commandOf(request)?.plain);
    this.#delivery = new Delivery(log);
    this.#tables = new LiveTables(api, router, this.#delivery, log);
  }

  receive(interaction: APIInteraction): void {
    const { id } = interaction;
    if (this.#recent.has(id) || this.#earlier.has(id) || this.#underWay.size >= MOST_UNDER_WAY) return;
    if (this.#recent.add(id).size === IDS_REMEMBERED) [this.#earlier, this.#recent] = [this.#recent, new Set()];
    const request = requestOf(interaction);
    if (!request || this.#api.bannedUntil) return;
    const { user } = request.actor;
    const exchange = new Exchange(this.#api, interaction, !this.#router.isPublic(request));
    const theirs = this.#byPlayer.get(user) ?? new Map<Exchange, Promise<void>>();
    const done = (err?: unknown): void => {
      this.#underWay.delete(work);
      theirs.delete(exchange);
      if (theirs.size === 0) this.#byPlayer.delete(user);
      if (err) this.#log.warn({ err, id }, "An answer was not confirmed");
    };
    const responding = request.kind === "suggest" ? this.#suggest(request, exchange) : this.#respond(request, exchange);
    const work: Promise<void> = responding.then(() => done(), done);
    this.#underWay.add(work);
    this.#byPlayer.set(user, theirs.set(exchange, work));
  }

  /** Answers what has been received, for at most `patienceMs`. Gives the number that are still unanswered. */
  async finish(patienceMs: number): Promise<number> {
    this.#delivery.hurry();
    await Promise.race([Promise.all(this.#underWay).then(() => this.#tables.finish()), sleep(patienceMs)]);
    return this.#underWay.size;
  }

  /** Suggestions cannot be deferred, so a slow store means none. */
  async #suggest(request: Request & { kind: "suggest" }, exchange: Exchange): Promise<void> {
    const choices = await new Promise<Suggestion[]>((resolve) => {
      if (this.#admission.refusal(request)) return resolve([]);
      const timer = setTimeout(resolve, DEFER_AT_MS, []);
      void this.#admission
        .run(request, () => this.#router.suggest(request))
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
    await exchange.suggest(choices);
  }

  async #respond(request: Request, exchange: Exchange): Promise<void> {
    const refusal = this.#admission.refusal(request);
    if (refusal) {
      const reply: Routed = { mode: "private", text: this.#router.textFor(request)(refusal), fault: "unchanged" };
      // A bot that is too busy has no margin to spend, and another copy's real answer replaces this one anyway.
      return refusal === "refused-busy" ? void (await exchange.send(reply)) : this.#fail(request, exchange, reply);
    }
    const form = this.#router.formFor(request);
    if (form) return void (await exchange.openForm(form));
    // The player may have been told that it failed, and tried again. Only Discord knows whether it is too late.
    const doubt = exchange.age + this.#api.answerTime(this.#admission.running) > DEFER_AT_MS;
    if (!doubt) exchange.deferAt(DEFER_AT_MS);
    else if ((await exchange.defer()) !== "ours") return this.#overhear(request, exchange);
    // This may be that second try, which must wait to learn what became of the first.
    for (const [earlier, work] of this.#byPlayer.get(request.actor.user) ?? []) {
      if (earlier === exchange || earlier.age <= DEADLINE_MS) break;
      if ((await earlier.claim) !== "ours") await work;
    }

    let missed = this.#unseen.take(request);
    try {
      const reply = await this.#act(
        request,
        exchange,
        missed.find(({ retried }) => retried),
      );
      if (reply && !reply.fault) missed = missed.filter(({ retried }) => !retried);
      // Another copy is answering this one.
      if (!reply && missed.length > 0) await sleep(HOLD_UNTIL_MS.unchanged);
      while (missed[0] && (await exchange.add(missedView(this.#router.textFor(request), missed[0], false))))
        missed.shift();
    } finally {
      this.#unseen.putBack(request, missed);
    }
  }

  /** Runs a request and answers it. One that only tries a `missed` action again gets that action's answer. */
  async #act(request: Request, exchange: Exchange, missed?: Missed): Promise<Routed | undefined> {
    let saved = false;
    const touched: Touched[] = [];
    request.actor.touched = (...table) => touched.push(table);
    request.actor.beforeSave = async (): Promise<void> => {
      const doubt = exchange.claim || exchange.age > DEFER_AT_MS || this.#api.failing;
      if (doubt && ((await exchange.defer()) !== "ours" || this.#api.bannedUntil)) throw new Unanswerable();
      saved = true;
    };
    const reply = await this.#admission.run(request, () =>
      missed
        ? this.#router.answerWith(request, missedView(this.#router.textFor(request), missed, true))
        : this.#router.answer(request),
    );
    if (!reply || reply.fault) exchange.cancelDeferral();
    if (!reply) return void this.#overhear(request, exchange);
    if (reply.fault) this.#tables.changed(touched);
    await (reply.fault
      ? this.#fail(request, exchange, reply)
      : this.#tables.answer(request, exchange, reply, touched)
    ).catch((error: unknown) => {
      const news = reply.fault !== "unchanged" && !reply.refused && reply.mode !== "quiet";
      if (saved && news && !missed) this.#unseen.keep(request, reply);
      throw error;
    });
    const announcing = !reply.fault && this.#router.announce(request, (news) => this.#post(exchange, news));
    if (announcing) {
      // It can take seconds, and this player's next actions must not wait for it.
      const work: Promise<void> = announcing.then(() => {
        this.#underWay.delete(work);
        this.#tables.changed(touched);
      });
      this.#underWay.add(work);
    }
    return reply;
  }

  /** Says whether Discord confirmed it. */
  #post({ webhook }: Exchange, news: Reply): Promise<boolean> {
    return webhook.post(news, false).then(
      () => true,
      () => false,
    );
  }

  /** For an interaction that this copy leaves unanswered. */
  async #overhear(request: Request, exchange: Exchange): Promise<void> {
    if ((await exchange.claim) !== "failed") this.#tables.overhear(request, exchange);
  }

  async #fail(request: Request, exchange: Exchange, reply: Routed): Promise<void> {
    const hold = HOLD_UNTIL_MS[reply.fault ?? "unchanged"] - exchange.age;
    if (hold > 0 && !exchange.claim) await sleep(hold);
    // Another copy may have applied it since the deferral, so a "no" from here could be false.
    const unsure = this.#api.shared && (await exchange.claim) === "ours";
    await exchange.send(unsure ? { ...reply, text: this.#router.textFor(request)("fault-unknown") } : reply);
  }
}
