import { setTimeout as sleep } from "node:timers/promises";
import type { APIMessage } from "discord.js";
import type { TableSnapshot } from "../../app/play/open-table.ts";
import { compareIds } from "../../app/records/seen.ts";
import type { Text } from "../../text/catalogue.ts";
import { BET_MENU } from "../../views/controls.ts";
import { myBetsView, stampOf } from "../../views/table/my-bets.ts";
import { ORIGINAL, type Posted, type Webhook } from "../http/webhook.ts";
import { controlsOf } from "../messages.ts";

/** Seats, and a few onlookers. */
const MOST_KEPT = 20;
/** The pauses before looking at another copy's answer, which may be slow to come. */
const LOOKS_MS = [700, 2_500];

interface Open {
  posted: Posted;
  stamp: string | undefined;
  t: Text;
}

/** The private message from which each player bets in one channel: one for each, and true after every throw. */
export class PrivateMessages {
  readonly #open = new Map<string, Open>();

  get users(): string[] {
    return [...this.#open.keys()];
  }

  /** Notes a player's message, and deletes the one that it replaces. */
  async opened(user: string, open: Open): Promise<void> {
    const { posted } = this.#open.get(user) ?? {};
    this.#open.delete(user);
    this.#open.set(user, open);
    if (this.#open.size > MOST_KEPT) this.#open.delete(this.users[0] as string);
    if (posted && posted.id !== open.posted.id) await posted.webhook.remove(posted.ref);
  }

  /** The message has become something else, such as a farewell. */
  closed(user: string, message: string): void {
    if (this.#open.get(user)?.posted.id === message) this.#open.delete(user);
  }

  /** Another copy of the bot answered this player. If it has taken their message over or replaced it, this one lets go. */
  async overheard(user: string, webhook: Webhook): Promise<void> {
    const earlier = (): Posted | undefined => {
      const posted = this.#open.get(user)?.posted;
      return posted && compareIds(posted.webhook.id, webhook.id) < 0 ? posted : undefined;
    };
    let theirs: APIMessage | undefined;
    for (const ms of LOOKS_MS) {
      await sleep(ms);
      theirs = earlier() && (await webhook.get(ORIGINAL).catch(() => undefined));
      if (!earlier() || theirs?.embeds.length) break;
    }
    const mine = earlier();
    if (!theirs || !mine || (theirs.id !== mine.id && !controlsOf(theirs).includes(BET_MENU.id()))) return;
    this.#open.delete(user);
    if (theirs.id !== mine.id) await mine.webhook.remove(mine.ref);
  }

  /** Redraws those that are out of date, and says whether there were any. A player with no snapshot is erased or barred. */
  async refresh(snapshots: Map<string, TableSnapshot | undefined>): Promise<boolean> {
    const stale = [...snapshots].filter(
      ([user, shown]) => this.#open.get(user)?.stamp !== (shown ? stampOf(shown) : null),
    );
    await Promise.all(stale.map(([user, shown]) => this.#redraw(user, shown)));
    return stale.length > 0;
  }

  async #redraw(user: string, shown: TableSnapshot | undefined): Promise<void> {
    const open = this.#open.get(user);
    if (!open) return;
    const { webhook, ref } = open.posted;
    if (!shown) await webhook.remove(ref);
    const reply = shown && webhook.alive && myBetsView(open.t, shown);
    const edited = reply && (await webhook.edit(ref, reply).catch(() => undefined));
    const latest = this.#open.get(user);
    // If the player has tapped meanwhile, this edit may have landed on top of that answer.
    if (latest && latest !== open) latest.stamp = undefined;
    else if (reply && edited) open.stamp = reply.stamp;
    else this.#open.delete(user);
  }
}
