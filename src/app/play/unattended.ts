import { theBot } from "../actor.ts";
import type { Casino } from "../casino.ts";
import type { Acted } from "../effects.ts";
import { tableKey } from "../records/keys.ts";
import { TABLE } from "../records/schemas.ts";
import { OpenTable, type TableSnapshot } from "./open-table.ts";

/** What the bot does at a channel's table by itself, between players' actions. */
export interface UnattendedTable {
  read(): Promise<TableSnapshot>;
  /** Carries out a shooter's early roll, if its time has come. */
  throwIfDue(): Promise<Acted<TableSnapshot>>;
  /** Stores which message shows the table, and gives the one that did so before. */
  noteMessage(id: string): Promise<string | null>;
}

export function unattendedTable(casino: Casino, server: string, channel: string): UnattendedTable {
  const [actor, key] = [theBot(server, channel), tableKey(server, channel)];
  return {
    read: () => casino.look(actor, async (records) => (await OpenTable.asStored(records, channel)).snapshot(), [key]),
    throwIfDue: () =>
      casino.update(key, actor, async (records) => {
        const table = await OpenTable.asStored(records, channel);
        table.step({ type: "throwIfDue" });
        return table.snapshot();
      }),
    // A table that follows the conversation does this at every throw, so it reads no record but the table's.
    noteMessage: (message) =>
      casino.transact(key, async (transaction) => {
        await transaction.load([key]);
        const record = transaction.get(TABLE, key);
        if (record) transaction.put(TABLE, key, { ...record, message });
        return record?.message ?? null;
      }),
  };
}
