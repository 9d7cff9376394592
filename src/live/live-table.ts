import type { TouchedTable } from "../app/effects.ts";
import type { TableSnapshot } from "../app/play/table-snapshot.ts";
import type { UnattendedTable } from "../app/play/unattended.ts";
import type { Evening } from "../app/records/evening-schema.ts";
import { compareIds } from "../app/records/seen.ts";
import { nextChange, throwableAt } from "../engine/table/turns.ts";
import { tableButton } from "../views/buttons.ts";
import type { Reply } from "../views/reply.ts";
import { recapView } from "../views/table/recap.ts";
import { summaryView } from "../views/table/summary.ts";
import { nextHandView, restingView, tableView } from "../views/table/table.ts";
import { Keepsakes } from "./keepsakes.ts";
import { Leftovers } from "./leftovers.ts";
import { type Drawn, Painter, type TableView } from "./painter.ts";
import { type Outlook, Queue, type QueueOwner } from "./queue.ts";
import type { Clock, Failure, MessageId, Result, Surface } from "./surface.ts";

/** With less than this left to edit the message, the next action renews it. */
const RENEW_WITHIN_MS = 4 * 60_000;
/** With less than this left, the message is put to rest, so that it never shows a table that has moved on. */
const REST_WITHIN_MS = 30_000;
/** Something that is overdue and cannot be done yet is looked at again after this long. */
const SOONEST_MS = 1_000;

/** An interaction that is to be answered with the table. */
export interface TableAnswer {
  shown: TableSnapshot;
  thrown: boolean;
  /** Set if the action ended a hand, so that its answer is the hand's summary. */
  endedHand: TableSnapshot | undefined;
  /** When the action began, by the table's clock. */
  beganAt: number;
  locale: string | undefined;
  /** The table's message that was tapped. */
  tapped?: MessageId;
  /** Edits the tapped message, or posts a new one. */
  send(view: Reply, anew: boolean): Promise<Result>;
}

/** How an answer went. With "moved" it was not sent, because the tapped message is no longer the table. */
export type Answered = "sent" | "moved" | Failure;

const isThrowDue = ({ table, now }: TableSnapshot): boolean => table.pressed && now >= throwableAt(table);

/** A summary with a way back to the table, for when the table that should follow it may not be there. */
const summaryWithButton: TableView = (t, shown) => ({ ...summaryView(t, shown), rows: [[tableButton(t)]] });

/**
 * The one writer of a channel's table messages. Every write, an interaction's answer included, takes its turn in one
 * queue, so no two can cross. The channel ends up with a summary for each hand, a recap for each evening, and one table that is true.
 */
export class LiveTable {
  readonly #table: UnattendedTable;
  readonly #surface: Surface;
  readonly #clock: Clock;
  readonly #painter: Painter;
  readonly #queue: Queue;
  readonly #keepsakes = new Keepsakes();
  readonly #leftovers: Leftovers;
  /** The message that shows the table, and the id that was last stored for it. */
  #message: Drawn | undefined;
  #storedId: MessageId | undefined;
  /** The view to post if the table has no message. Only a player's action asks for one, so a deleted table stays away. */
  #wanted: TableView | undefined;
  /** False from when a post fails for good until a player's action brings a new way to post. */
  #canPost = false;
  /** The newest message that is known to be in the channel. */
  #lastInChannel: MessageId = "0";
  /** Whether there is a throw that has yet to be shown. Only a throw moves the table down to the conversation. */
  #thrown = false;

  constructor(table: UnattendedTable, surface: Surface, clock: Clock, owner: Omit<QueueOwner, "refresh">) {
    this.#table = table;
    this.#surface = surface;
    this.#clock = clock;
    this.#painter = new Painter(clock);
    this.#leftovers = new Leftovers(surface);
    this.#queue = new Queue(clock, { ...owner, refresh: () => this.#refresh() });
  }

  /** Whether this message is the table, and can be edited for a good while yet. */
  isFresh(id: MessageId): boolean {
    return this.#message?.id === id && this.#editableMs > RENEW_WITHIN_MS;
  }

  /** A player has used the table in this channel, so it should be on show, in this locale. */
  wantShown(locale: string | undefined): void {
    this.#painter.locale = locale;
    this.#wanted ??= tableView;
    this.#canPost = true;
  }

  sawMessage(id: MessageId): void {
    if (compareIds(id, this.#lastInChannel) > 0) this.#lastInChannel = id;
  }

  /** The stored table may look different now. */
  changed({ thrown = false, endedHand }: Pick<TouchedTable, "thrown" | "endedHand"> = {}): void {
    this.#thrown ||= thrown;
    if (endedHand) {
      this.#keepsakes.awaitSummary(endedHand);
      this.#queue.refreshNow();
    } else this.#queue.refreshSoon();
  }

  /** A tap has made an old table's message editable again, as after a restart. */
  adopt(id: MessageId, editableMs: number): void {
    this.#queue.add(() => {
      if (!this.#keepsakes.has(id)) this.#show({ id, editableUntil: this.#clock.now() + editableMs });
      return this.#refresh();
    });
  }

  /** Sends an answer in its turn. */
  answer(answer: TableAnswer): Promise<Answered> {
    const { shown, endedHand, beganAt, locale } = answer;
    return new Promise((resolve, reject) =>
      this.#queue.add(async () => {
        // Another job may have drawn something that happened after this action read the table.
        if (this.#queue.lastJobEndedAt >= beganAt) this.#queue.refreshSoon();
        this.wantShown(locale);
        this.#thrown ||= answer.thrown;
        const sumsUp = this.#keepsakes.isNext(shown) ? endedHand : undefined;
        const sending = this.#send(answer, sumsUp);
        sending.then(resolve, reject);
        const sent = (await sending.catch(() => undefined)) === "sent";
        if (endedHand && !(sent && sumsUp)) this.#keepsakes.awaitSummary(endedHand);
        return sent ? this.#bringUpTo(shown) : this.#refresh();
      }),
    );
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }

  get #editableMs(): number {
    return (this.#message?.editableUntil ?? -Infinity) - this.#clock.now();
  }

  get #mustMove(): boolean {
    return this.#thrown && this.#message !== undefined && compareIds(this.#lastInChannel, this.#message.id) > 0;
  }

  async #send({ shown, tapped, send }: TableAnswer, sumsUp: TableSnapshot | undefined): Promise<Answered> {
    this.#endEvening(shown);
    if (tapped && (this.#keepsakes.has(tapped) || this.#leftovers.wasRemoved(tapped))) return "moved";
    const over = tapped === this.#message?.id ? this.#message : undefined;
    // A message that the bot has no means to remove is edited first, since that gives it the means.
    const anew = !tapped || (over !== undefined && this.#mustMove && this.#editableMs > REST_WITHIN_MS);
    const inView = anew || (over !== undefined && !this.#mustMove);
    // The picture is always sent again, since Discord may drop the files of a message that an answer edits.
    const drawn = await this.#painter.draw(sumsUp ? summaryView : tableView, sumsUp ?? shown, (view) =>
      send(view, anew),
    );
    if (typeof drawn === "string") {
      if (over) over.face = undefined;
      return drawn;
    }
    this.#thrown &&= !inView;
    if (sumsUp) await this.#startNextHand(drawn, sumsUp, shown);
    else this.#show(drawn);
    return "sent";
  }

  async #refresh(): Promise<Outlook> {
    let shown = await this.#table.read();
    this.#giveWayToOtherCopy(shown);
    if (isThrowDue(shown) && (await this.#isOnShow(shown))) {
      const { outcome, touched } = await this.#table.throwIfDue();
      for (const { thrown, endedHand } of touched) {
        this.#thrown ||= thrown === true;
        if (endedHand) this.#keepsakes.awaitSummary(endedHand);
      }
      shown = outcome;
    }
    return this.#bringUpTo(shown);
  }

  /** Makes the channel agree with the table as `shown`. */
  async #bringUpTo(shown: TableSnapshot): Promise<Outlook> {
    const readAt = this.#clock.now();
    const done = (await this.#sumUpHands(shown)) && (await this.#drawTable(shown));
    await this.#storeMessageId();
    await this.#leftovers.clear();
    const retry = !done || this.#leftovers.remain || this.#message?.picture === "missed";
    if (!this.#message) return { retry };
    const turnInMs = (nextChange(shown.table, shown.now) ?? Infinity) - shown.now - (this.#clock.now() - readAt);
    const restInMs = this.#editableMs - REST_WITHIN_MS;
    return { retry, nextInMs: Math.min(turnInMs, Math.max(isThrowDue(shown) ? 0 : restInMs, SOONEST_MS)) };
  }

  /** Writes the summaries that are due. It gives false after a failure that is worth another try. */
  async #sumUpHands(shown: TableSnapshot): Promise<boolean> {
    for (const ended of this.#keepsakes.awaited) {
      // An answer's table can be from before the seven-out, and the next hand cannot be drawn from that.
      if (!this.#canPost || ended.table.hands > shown.table.hands) break;
      if (ended.table.hands > this.#keepsakes.handsSummedUp) {
        const edited = this.#message && !this.#mustMove && (await this.#edit(this.#message, summaryView, ended));
        const summary = edited && edited !== "impossible" ? edited : await this.#post(summaryView, ended);
        if (summary === "later") return false;
        if (summary === "impossible") break;
        if (typeof summary !== "string") await this.#startNextHand(summary, ended, shown);
      }
      this.#keepsakes.stopAwaiting(ended);
    }
    return true;
  }

  /** Posts, edits or puts to rest the table's message. It gives false after a failure that is worth another try. */
  async #drawTable(shown: TableSnapshot): Promise<boolean> {
    this.#endEvening(shown);
    const wanted = this.#canPost && shown.table.seats.length > 0 && this.#wanted;
    if ((wanted && this.#editableMs < RENEW_WITHIN_MS) || (this.#canPost && this.#mustMove)) {
      const posted = await this.#post(wanted || tableView, shown);
      if (posted === "later") return false;
      if (typeof posted !== "string") this.#show(posted);
    }
    const message = this.#message;
    if (message && this.#editableMs <= REST_WITHIN_MS) this.#putToRest(message, shown);
    else if (message && !this.#painter.isCurrent(message, tableView, shown)) {
      const edited = await this.#edit(message, tableView, shown);
      if (edited === "later") return false;
      this.#message = typeof edited === "string" ? undefined : edited;
      if (edited === "impossible" && wanted) return this.#drawTable(shown);
    }
    [this.#wanted, this.#thrown] = [undefined, false];
    return true;
  }

  /** Posts the table that follows a summary. */
  async #startNextHand(summary: Drawn, ended: TableSnapshot, shown: TableSnapshot): Promise<void> {
    this.#show(summary);
    this.#storedId = undefined;
    const next = await this.#post(nextHandView, shown);
    // With no way to post, it is better to lose the summary than the table, so that message goes on as the table.
    if (next === "impossible") return void Object.assign(summary, { face: undefined, hands: undefined });
    if (this.#message !== summary) this.#remove(this.#message?.id);
    [this.#message, this.#thrown] = [undefined, false];
    this.#leftovers.spare(summary.id);
    this.#keepsakes.keepSummary(summary.id, ended);
    this.#remove(ended.message);
    this.#wanted = next === "later" ? nextHandView : undefined;
    if (next === "unsure") this.#retire(summary, summaryWithButton, ended);
    else if (typeof next !== "string") this.#show(next);
  }

  /** Where two copies of the bot run, the other may have posted a newer table, or ended the hand that this one shows. */
  #giveWayToOtherCopy(shown: TableSnapshot): void {
    const message = this.#message;
    if (message?.hands === undefined || message.id !== this.#storedId || this.#keepsakes.awaited.length > 0) return;
    if (shown.table.hands > Math.max(message.hands, this.#keepsakes.handsSummedUp) && shown.table.lastHand) {
      this.#keepsakes.keepSummary(message.id, shown);
      this.#retire(message, summaryView, shown);
      this.#wanted &&= nextHandView;
    } else if (shown.message && compareIds(shown.message, message.id) > 0) {
      this.#message = undefined;
      this.#remove(message.id);
    }
  }

  /** The dice fly by a timer only where they will be seen. Only an edit tells whether the message has been deleted. */
  async #isOnShow(shown: TableSnapshot): Promise<boolean> {
    const message = this.#message;
    if (!message) return false;
    const edited = await this.#edit(message, tableView, shown);
    if (edited !== "later") this.#message = typeof edited === "string" ? undefined : edited;
    return this.#message !== undefined;
  }

  /** Makes a message the table, unless a newer one is. The older of the two is removed. */
  #show(drawn: Drawn): void {
    const [old, { id }] = [this.#message, drawn];
    this.#leftovers.spare(id);
    const isOlder = old && compareIds(id, old.id) < 0;
    if (!isOlder) this.#message = drawn;
    if (old?.id !== id) this.#remove(isOlder ? id : old?.id);
  }

  /** Has a message stop being the table, and show something that stays true for good. */
  #retire(message: Drawn, view: TableView, shown: TableSnapshot): void {
    this.#message = undefined;
    this.#leftovers.rewrite(message.id, () => this.#edit(message, view, shown));
  }

  /** Makes the table's message the evening's recap, or with no company just says that the table is resting. */
  #putToRest(message: Drawn, shown: TableSnapshot): void {
    if (!shown.evening?.hadCompany) return void this.#retire(message, restingView, shown);
    this.#message = undefined;
    this.#keepsakes.keep(message.id);
    let closed: Evening | null | undefined;
    this.#leftovers.rewrite(message.id, async () => {
      closed ??= await this.#table.closeEvening(message.id);
      // With no evening to close, another copy of the bot is writing this recap.
      if (!closed) return undefined;
      const recap = await this.#edit(message, recapView, await this.#table.readWith(closed));
      return typeof recap !== "string" && recap.picture === "missed" ? "later" : recap;
    });
  }

  /** Lets go of the table's message if it is a recap by now, or should become one because everyone has left. */
  #endEvening(shown: TableSnapshot): void {
    const [message, { table, evening, recap }] = [this.#message, shown];
    if (recap && !this.#keepsakes.has(recap)) this.#keepsakes.keep(recap);
    if (message?.id === recap) this.#message = undefined;
    else if (message?.hadPlayers && table.seats.length === 0 && evening?.hadCompany) this.#putToRest(message, shown);
  }

  #remove(id: MessageId | null | undefined): void {
    if (id && !this.#keepsakes.has(id)) this.#leftovers.remove(id);
  }

  /** Stores the message's id, and removes the message whose id was there, which may be from before a restart. */
  async #storeMessageId(): Promise<void> {
    const id = this.#message?.id;
    if (!id || id === this.#storedId) return;
    const before = await this.#table.noteMessage(id);
    if (before !== id) this.#remove(before);
    this.#storedId = id;
  }

  async #post(view: TableView, shown: TableSnapshot): Promise<Drawn | Failure> {
    const posted = await this.#painter.draw(view, shown, (made) => this.#surface.post(made));
    if (posted === "impossible") this.#canPost = false;
    return posted;
  }

  async #edit(message: Drawn, view: TableView, shown: TableSnapshot): Promise<Drawn | Failure> {
    const edited = await this.#painter.draw(view, shown, (made) => this.#surface.edit(message.id, made), message);
    // An edit that failed may have landed all the same, so what the message shows is no longer known.
    if (edited === "later") message.face = undefined;
    return edited;
  }
}
