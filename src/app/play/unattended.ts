import { theBot } from "../actor.ts";
import type { Casino } from "../casino.ts";
import type { Acted } from "../effects.ts";
import { tableKey } from "../records/keys.ts";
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
  const change = <T>(work: (table: OpenTable) => T): Promise<Acted<T>> =>
    casino.update(key, actor, async (records) => work(await OpenTable.asStored(records, channel)));
  return {
    read: () => casino.look(actor, async (records) => (await OpenTable.asStored(records, channel)).snapshot(), [key]),
    throwIfDue: () =>
      change((table) => {
        table.step({ type: "throwIfDue" });
        return table.snapshot();
      }),
    async noteMessage(id) {
      const { outcome } = await change((table) => {
        const before = table.message;
        table.message = id;
        return before;
      });
      return outcome;
    },
  };
}
