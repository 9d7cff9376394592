import { theBot } from "../actor.ts";
import type { Casino } from "../casino.ts";
import type { Acted } from "../effects.ts";
import { tableKey } from "../records/keys.ts";
import { TABLE, type TableRecord } from "../records/schemas.ts";
import { OpenTable } from "./open-table.ts";
import type { TableSnapshot } from "./table-snapshot.ts";

/** What the bot does at a channel's table by itself, between players' actions. */
export interface UnattendedTable {
  read(): Promise<TableSnapshot>;
  /** Carries out a shooter's early roll, if its time has come. */
  throwIfDue(): Promise<Acted<TableSnapshot>>;
  /** Stores which message shows the table, and gives the one that did so before. */
  noteMessage(id: string): Promise<string | null>;
  /** Forgets an evening of this many `throws`, now that the table's message has become its recap. */
  closeEvening(message: string, throws: number): Promise<unknown>;
}

export function unattendedTable(casino: Casino, server: string, channel: string): UnattendedTable {
  const [actor, key] = [theBot(server, channel), tableKey(server, channel)];
  /** Reads no record but the table's, since one that follows the conversation does this at every throw. */
  const change = (changes: (record: TableRecord) => Partial<TableRecord>): Promise<TableRecord | undefined> =>
    casino.transact(key, async (transaction) => {
      await transaction.load([key]);
      const before = transaction.get(TABLE, key);
      if (before) transaction.put(TABLE, key, { ...before, ...changes(before) });
      return before;
    });
  return {
    read: () => casino.look(actor, async (records) => (await OpenTable.asStored(records, channel)).snapshot(), [key]),
    throwIfDue: () =>
      casino.update(key, actor, async (records) => {
        const table = await OpenTable.asStored(records, channel);
        table.step({ type: "throwIfDue" });
        return table.snapshot();
      }),
    noteMessage: async (message) => (await change(() => ({ message })))?.message ?? null,
    closeEvening: (recap, throws) =>
      change(({ message, evening }) => ({
        message: message === recap ? null : message,
        evening: evening?.throws === throws ? null : evening,
      })),
  };
}
