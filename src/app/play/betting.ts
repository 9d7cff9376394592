import type { TopUp } from "../../engine/bets/betting.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import { removable } from "../../engine/bets/limits.ts";
import type { Bet } from "../../engine/bets/spot.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Action } from "../../engine/step.ts";
import { refusal } from "../../text/refusals.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { leaveIfFree } from "./leaving.ts";
import { OpenTable, type TableSnapshot } from "./open-table.ts";
import { type Done, playHere } from "./shooting.ts";

/** Seats the actor at this channel's table, giving up a seat elsewhere that has no bets, and then bets. */
export async function sitAndBet(
  records: ServerRecords,
  betAt: (table: OpenTable) => Action | Refusal,
): Promise<Done | Refusal> {
  const { me, actor, rules } = records;
  if (!rules.betting) return refuse("betting-off");
  if (me.state.table !== actor.channel) await leaveIfFree(records);
  const table = await OpenTable.visit(records);
  const seated = table.step({ type: "sit", name: me.name });
  if (seated instanceof Refusal) return seated;
  const action = betAt(table);
  const events = action instanceof Refusal ? action : table.step(action);
  return events instanceof Refusal ? events : { table, events: [...seated, ...events] };
}

/** A tapped bet. A button that names its cost gives the table's count of `throws`, since a throw can change that cost. */
export function topUp(records: ServerRecords, wanted: TopUp, quick: boolean, throws?: number): Promise<Done | Refusal> {
  return sitAndBet(records, ({ state }) =>
    (throws ?? state.throws) === state.throws ? { type: "topUp", wanted, quick } : refusal("stale"),
  );
}

/** The shooter waits for a player who has opened their bets. */
export async function openBets(records: ServerRecords): Promise<Done | Refusal> {
  const done = await playHere(records);
  if (!(done instanceof Refusal) && done.table.mySeat) done.table.step({ type: "openBets" });
  return done;
}

/** Opens the menus of new bets. A message from before betting was turned off still has buttons that ask for them. */
export async function browseBets(records: ServerRecords): Promise<Done | Refusal> {
  return records.rules.betting ? openBets(records) : refuse("betting-off");
}

export function chooseChip(records: ServerRecords, size: number): Promise<Done | Refusal> {
  records.me.chipSize = size || null;
  return browseBets(records);
}

/** This channel's table, for choosing a bet. */
export async function viewBets(records: ServerRecords): Promise<TableSnapshot | Refusal> {
  if (records.noBets) return records.noBets;
  const shown = (await OpenTable.visit(records)).snapshot();
  // This read is not saved, so it must not show a stack that was settled just now by unsaved rolls.
  if (shown.me.departure?.at === records.now && shown.me.seat?.entry === "done") shown.entries.delete(shown.me.user);
  return shown;
}

/** The actor's bets that may come down, wherever they sit. */
export async function removableBets(records: ServerRecords): Promise<{ layout: Layout; bets: Bet[] }> {
  const table = await OpenTable.ofPlayer(records);
  return { layout: (table?.myPosition ?? records).rules.layout, bets: table ? removable(table.myPosition) : [] };
}
