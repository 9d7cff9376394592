import type { TableSnapshot } from "../app/play/table-snapshot.ts";
import type { MessageId } from "./surface.ts";

/** How many ended hands, and how many messages, are kept in mind. */
export const REMEMBERED = 5;

/** Keeps track of the messages that stay in a channel for good: each hand's summary, and each evening's recap. */
export class Keepsakes {
  /** The hands that still need a summary, oldest first. */
  awaited: readonly TableSnapshot[] = [];
  /** The table's count of hands at the last summary. */
  handsSummedUp = 0;
  #ids: MessageId[] = [];

  /** Whether a message is a recent summary or recap. A late tap must not draw over one, and nothing may remove it. */
  has(id: MessageId): boolean {
    return this.#ids.includes(id);
  }

  keep(id: MessageId): void {
    this.#ids = [...this.#ids, id].slice(-REMEMBERED);
  }

  keepSummary(id: MessageId, ended: TableSnapshot): void {
    this.keep(id);
    this.handsSummedUp = ended.table.hands;
  }

  awaitSummary(ended: TableSnapshot): void {
    this.awaited = [...this.awaited, ended].sort((a, b) => a.table.hands - b.table.hands).slice(-REMEMBERED);
  }

  stopAwaiting(ended: TableSnapshot): void {
    this.awaited = this.awaited.filter((other) => other !== ended);
  }

  /** Whether the summary of a table's last hand is the next to be written. Summaries keep their order. */
  isNext({ table: { hands } }: TableSnapshot): boolean {
    return hands > this.handsSummedUp && !this.awaited.some(({ table }) => table.hands < hands);
  }
}
