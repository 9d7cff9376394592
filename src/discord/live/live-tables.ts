import type { Logger } from "../../host/log.ts";
import type { Request } from "../../interaction/command.ts";
import type { Routed, Router } from "../../interaction/router.ts";
import type { Delivery } from "../answer/delivery.ts";
import type { Exchange } from "../answer/exchange.ts";
import type { Api } from "../http/api.ts";
import { LiveTable } from "./live-table.ts";
import { Pacer } from "./pacer.ts";

/** A table that an action may have changed. With no channel, it is all those of the server. */
export type Touched = [server: string, channel?: string];

interface Kept {
  table: LiveTable;
  pacer: Pacer;
}

/** Delivers the answers that concern a table, and keeps each channel's table true between them. */
export class LiveTables {
  readonly #api: Api;
  readonly #router: Router;
  readonly #delivery: Delivery;
  readonly #log: Logger;
  readonly #servers = new Map<string, Map<string, Kept>>();

  constructor(api: Api, router: Router, delivery: Delivery, log: Logger) {
    this.#api = api;
    this.#router = router;
    this.#delivery = delivery;
    this.#log = log;
  }

  /** Rejects only if the answer itself was not confirmed. */
  async answer(request: Request, exchange: Exchange, reply: Routed, touched: Touched[]): Promise<unknown> {
    const { channel } = request.actor;
    const here = reply.role || (this.#router.commandOf(request)?.betting && touched.some(([, at]) => at === channel));
    try {
      return await (here ? this.#answerHere(request, exchange, reply) : this.#delivery.answer(exchange, reply));
    } finally {
      this.changed(touched);
    }
  }

  changed(touched: Touched[]): void {
    for (const [server, channel] of touched) {
      const channels = this.#servers.get(server);
      for (const kept of channel ? [channels?.get(channel)] : (channels?.values() ?? [])) kept?.pacer.soon();
    }
  }

  /** Another copy of the bot answered this one. Its token works here too, and that copy may have drawn on any table. */
  overhear(request: Request, exchange: Exchange): void {
    const { table, pacer } = this.#keep(request);
    for (const kept of this.#servers.get(request.actor.server)?.values() ?? []) kept.table.drawings.share();
    if (!request.actor.forcedPrivate) table.tokens.add(exchange.webhook, false);
    pacer.later();
    void table.privateMessages.overheard(request.actor.user, exchange.webhook);
  }

  /** Makes the edits that are waiting, and no more. */
  async finish(): Promise<void> {
    await Promise.all(
      [...this.#servers.values()].flatMap((channels) => [...channels.values()].map(({ pacer }) => pacer.finish())),
    );
  }

  async #answerHere(request: Request, exchange: Exchange, reply: Routed): Promise<void> {
    const { table, pacer } = this.#keep(request);
    const { user, forcedPrivate } = request.actor;
    const { clicked } = exchange;
    const over = reply.mode === "update" ? clicked?.id : undefined;
    const shared = reply.role === "table" || reply.role === "summary";
    // After a restart, a tap on the table is the way back to it: a deferral makes it this token's to change.
    const onTable = clicked && !clicked.hidden && !forcedPrivate && this.#router.commandOf(request)?.onTable;
    const answer = { user, shared };
    table.answers.add(answer);
    try {
      const adopt = onTable && !shared && reply.mode !== "quiet" && !table.held && (await exchange.defer()) === "ours";
      const posted = shared
        ? await table.drawings.draw(reply, over, (form) => this.#delivery.answer(exchange, form))
        : (await this.#delivery.answer(exchange, reply)).posted;
      // Such a token could post the table for its player's eyes alone.
      if (!forcedPrivate) table.tokens.add(exchange.webhook, true);
      table.wanted ||= !forcedPrivate;
      const t = this.#router.textFor(request);
      const settle = async (): Promise<void> => {
        if (adopt) await table.register(clicked);
        if (reply.role === "summary") await table.follow(exchange.webhook);
        else if (posted && reply.role === "table") await table.register(posted);
        else if (posted && reply.role === "bets")
          await table.privateMessages.opened(user, { posted, stamp: reply.stamp, t });
        else if (over) table.privateMessages.closed(user, over);
        if (clicked?.hidden && this.#router.commandOf(request)?.onTable) await table.sumUp();
        if (!reply.aside) return;
        await table.privateMessages.opened(user, {
          posted: await exchange.webhook.post(reply.aside, true),
          stamp: reply.aside.stamp,
          t,
        });
      };
      await settle().catch((err) => this.#log.warn({ err }, "A table's messages were not put in order"));
    } finally {
      table.answers.delete(answer);
      pacer.soon();
    }
  }

  #keep(request: Request): Kept {
    const { server, channel, sharedLocale } = request.actor;
    const channels = this.#servers.get(server) ?? new Map<string, Kept>();
    const known = channels.get(channel);
    if (known) known.table.locale = sharedLocale;
    if (known) return known;
    const table = new LiveTable({ server, channel }, this.#router.services.casino, this.#delivery);
    table.locale = sharedLocale;
    const sync = (): Promise<number | undefined> | number => (this.#api.bannedUntil ? 5_000 : table.sync());
    const drop = (): void => {
      if (table.answers.size === 0 && channels.delete(channel) && channels.size === 0) this.#servers.delete(server);
    };
    const kept: Kept = {
      table,
      pacer: new Pacer(sync, drop, (err) => this.#log.warn({ err }, "A table was not refreshed")),
    };
    this.#servers.set(server, channels.set(channel, kept));
    return kept;
  }
}
