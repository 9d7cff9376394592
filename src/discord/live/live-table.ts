import type { Casino } from "../../app/casino.ts";
import { claimSummary, isBusy, type Live, newLive, POSTING_MS } from "../../app/live.ts";
import type { OpenTable, TableSnapshot } from "../../app/play/open-table.ts";
import { compareIds } from "../../app/records/seen.ts";
import type { ServerRecords } from "../../app/records/server-records.ts";
import { nextChange } from "../../engine/table/turns.ts";
import { type Text, textIn } from "../../text/catalogue.ts";
import type { Reply } from "../../views/reply.ts";
import { tableStamp } from "../../views/table/story.ts";
import { summaryView } from "../../views/table/summary.ts";
import { nextHandView, restingView, tableView } from "../../views/table/table.ts";
import type { Delivery } from "../answer/delivery.ts";
import { ORIGINAL, type Posted, TOKEN_LIFE_MS, type Webhook } from "../http/webhook.ts";
import { Drawings } from "./drawings.ts";
import { PrivateMessages } from "./private-messages.ts";
import { Tokens } from "./tokens.ts";

/** By the age of a message's token: when the next action renews it, and when it is put to rest for want of one. */
const RENEW_AT_MS = 10 * 60_000;
const REST_AT_MS = TOKEN_LIFE_MS - 30_000;

export interface Place {
  server: string;
  channel: string;
}

/** What the record says must be done, with any right to post already claimed in it. */
interface Plan {
  shown: TableSnapshot;
  players: Map<string, TableSnapshot | undefined>;
  target: Posted | undefined;
  task: "wait" | "endHand" | "post" | "edit";
}

/**
 * One channel's table messages. The table's record says which is the live one, and `sync` makes the channel agree with
 * the record. It can run at any time and in any copy of the bot, and writes only what differs.
 */
export class LiveTable {
  readonly tokens = new Tokens();
  readonly drawings = new Drawings();
  readonly privateMessages = new PrivateMessages();
  /** Answers under way. One that is `shared` shows the table to all, perhaps in a message that the record lacks. */
  readonly answers = new Set<{ user: string; shared: boolean }>();
  /** Whether a player has acted here since the last sync. Only that brings a missing table back. */
  wanted = false;
  /** The server's own, or in direct messages that of whoever last acted. */
  locale: string | undefined;
  #language: string | null = null;
  readonly #place: Place;
  readonly #casino: Casino;
  readonly #delivery: Delivery;
  /** As the record last had it. */
  #live: Live = newLive();
  #pressed = false;

  constructor(place: Place, casino: Casino, delivery: Delivery) {
    this.#place = place;
    this.#casino = casino;
    this.#delivery = delivery;
  }

  get t(): Text {
    return textIn(this.#language ?? this.locale);
  }

  /** The live message, if this copy can change it for a good while yet. */
  get held(): Posted | undefined {
    const posted = this.tokens.reach(this.#live.message);
    return posted && posted.webhook.age < RENEW_AT_MS ? posted : undefined;
  }

  /** Makes a message the live one, unless a newer one is, and deletes whichever loses. */
  async register(posted: Posted): Promise<void> {
    this.tokens.add(posted.webhook, false);
    if (this.held?.id === posted.id) return;
    const loser = await this.#tend(({ live }) => {
      const old = live.message?.id === posted.id ? undefined : this.tokens.reach(live.message);
      if (live.summaries.includes(posted.id)) return undefined;
      if (old && compareIds(posted.id, old.id) < 0) return posted;
      live.message = { id: posted.id, by: posted.webhook.id, original: posted.ref === ORIGINAL };
      live.busyUntil = 0;
      return old;
    });
    if (loser) await this.#remove(loser);
  }

  /** Posts the table that follows a summary. */
  async follow(webhook: Webhook): Promise<void> {
    const shown = await this.#tend((table) => table.snapshot());
    if (shown) await this.#post(webhook, nextHandView(this.t, shown));
  }

  /** Sums up a hand that a private button has ended. The record keeps only the last, so this cannot wait for `sync`. */
  async sumUp(): Promise<void> {
    const ended = await this.#tend((table, { now }) => {
      const target = this.tokens.reach(table.live.message);
      return this.#claim(table, now, target) && { shown: table.snapshot(), target };
    });
    if (ended) await this.#endHand(ended.shown, ended.target);
  }

  /** Gives the milliseconds until it is next needed, or undefined once there is nothing left to keep true. */
  async sync(): Promise<number | undefined> {
    const { wanted } = this;
    this.wanted = false;
    return this.#sync(wanted).catch((error: unknown) => {
      this.wanted ||= wanted;
      throw error;
    });
  }

  async #sync(wanted: boolean): Promise<number | undefined> {
    const seen = await this.#lookBeforeThrow();
    const plan = await this.#tend((table, records) => this.#plan(table, records, wanted, seen));
    this.tokens.prune(this.#live.message);
    if (!plan) return undefined;
    const [table, players] = await Promise.all([
      this.#carryOut(plan, wanted),
      this.privateMessages.refresh(plan.players),
    ]);
    const strays = !table && (await this.#clearStrays(plan.shown));
    // A write may have crossed another, so it is followed by one more look. In this copy, whatever could cross the edit
    // of a private message asks for that look itself.
    if (table || strays || (players && this.drawings.shared)) return 0;
    const { shown } = plan;
    const age = this.tokens.reach(this.#live.message)?.webhook.age;
    if (age !== undefined && shown.table.pressed && !seen) return 0;
    return age === undefined
      ? undefined
      : Math.min(REST_AT_MS - age, (nextChange(shown.table, shown.now) ?? Infinity) - Date.now());
  }

  /** The dice fly only where they will be seen, and Discord does not say when a message is deleted. */
  async #lookBeforeThrow(): Promise<boolean> {
    const target = this.#pressed && this.tokens.reach(this.#live.message);
    if (!target) return false;
    const there = await target.webhook.get(target.ref);
    if (!there) this.tokens.giveUp(target);
    return there !== undefined;
  }

  async #plan(table: OpenTable, records: ServerRecords, wanted: boolean, seen: boolean): Promise<Plan> {
    const { live } = table;
    const { now } = records;
    const target = this.tokens.reach(live.message);
    const busy = isBusy(live, now);
    if (seen && target && !busy && live.hands === table.state.hands) table.step({ type: "throwIfDue" });
    const { seats } = table.state;
    const answers = [...this.answers];
    let task: Plan["task"] = busy || answers.some(({ shared }) => shared) ? "wait" : "edit";
    if (this.#claim(table, now, target)) {
      task = "endHand";
    } else if (
      task === "edit" &&
      wanted &&
      seats.length > 0 &&
      this.tokens.latest &&
      (target?.webhook.age ?? Infinity) > RENEW_AT_MS
    ) {
      live.busyUntil = now + POSTING_MS;
      task = "post";
    }
    // An edit would cross the answer that a player is about to get.
    const users = this.privateMessages.users.filter((user) => !answers.some((answer) => answer.user === user));
    await records.loadPlayers(users);
    const players = new Map(users.map((user) => [user, table.snapshotFor(user)]));
    return { shown: table.snapshot(), players, target, task };
  }

  /** Takes on the summary of a hand that has none, if that can be done now. */
  #claim({ live, state }: OpenTable, now: number, target: Posted | undefined): boolean {
    // A table that has emptied since remembers nothing to sum up, and its message carries on.
    if (!state.lastHand) live.hands = state.hands;
    const due = live.hands < state.hands && !isBusy(live, now) && Boolean(target ?? this.tokens.latest);
    if (due) claimSummary(live, state.hands, now, target?.id);
    return due;
  }

  async #endHand(shown: TableSnapshot, target: Posted | undefined): Promise<void> {
    const webhook = (this.tokens.latest ?? target?.webhook) as Webhook;
    const summary = summaryView(this.t, shown);
    if (!(target && (await this.#edit(target, summary)))) await webhook.post(summary, false);
    await this.#post(webhook, nextHandView(this.t, shown));
  }

  /** Says whether the table needs another look. */
  async #carryOut({ shown, target, task }: Plan, wanted: boolean): Promise<boolean> {
    if (task === "wait") {
      this.wanted ||= wanted;
    } else if (task === "endHand") {
      await this.#endHand(shown, target);
    } else if (task === "post") {
      await this.#post((this.tokens.latest ?? target?.webhook) as Webhook, tableView(this.t, shown));
    } else if (!target) {
      return false;
    } else if (target.webhook.age >= REST_AT_MS) {
      await this.#edit(target, restingView(this.t));
      this.tokens.giveUp(target);
    } else {
      const stamp = tableStamp(this.t, shown);
      if (this.drawings.isAt(target.id, stamp)) return false;
      const view = { ...tableView(this.t, shown), stamp };
      await this.drawings.check(target, view);
      if (this.drawings.shows(target.id, view)) return false;
      if (!(await this.#edit(target, view))) this.wanted ||= wanted;
    }
    return true;
  }

  /** A table drawn on any other message lost a race: with a newer table, or with the summary that belongs there. */
  async #clearStrays(shown: TableSnapshot): Promise<boolean> {
    const { message, summaries, hands } = this.#live;
    if (this.answers.size > 0 || hands > shown.table.hands) return false;
    const strays = this.drawings.messages.filter(({ id }) => id !== message?.id);
    for (const posted of strays) {
      this.drawings.forget(posted.id);
      if (!posted.webhook.alive) continue;
      if (!summaries.includes(posted.id)) await this.#remove(posted);
      else if (posted.id === summaries[0] && shown.table.lastHand) await this.#edit(posted, summaryView(this.t, shown));
    }
    return strays.length > 0;
  }

  async #edit(posted: Posted, reply: Reply): Promise<boolean> {
    const { id, webhook, ref } = posted;
    const edited = await this.drawings.draw(reply, id, (form) =>
      this.#delivery.send(form, (last, upload) => webhook.edit(ref, last, upload)),
    );
    if (!edited) this.tokens.giveUp(posted);
    return edited !== undefined;
  }

  async #post(webhook: Webhook, reply: Reply): Promise<void> {
    const posted = await this.drawings.draw(reply, undefined, (form) =>
      this.#delivery.send(form, (last, upload) => webhook.post(last, false, upload)),
    );
    if (posted) await this.register(posted);
  }

  #remove({ id, webhook, ref }: Posted): Promise<void> {
    this.drawings.forget(id);
    return webhook.remove(ref);
  }

  #tend<T>(work: (table: OpenTable, records: ServerRecords) => Promise<T> | T): Promise<T | undefined> {
    return this.#casino.tend(this.#place.server, this.#place.channel, async (table, records) => {
      const result = await work(table, records);
      this.#language = records.settings.language;
      this.#live = table.live;
      this.#pressed = table.state.pressed;
      return result;
    });
  }
}
