import type { Event } from "../../engine/events.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Action } from "../../engine/step.ts";
import { isAbandoned } from "../../engine/table/idle.ts";
import { claimSummary, isSummary } from "../live.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { OpenTable, type TableSnapshot } from "./open-table.ts";

/** A table, and what an action has just done at it. */
export interface Done {
  table: OpenTable;
  events: Event[];
}

/** Where an action's answer goes: to its player alone, to a new public message, or over a public one. */
export type Origin = "private" | "command" | { message: string };

export interface Played {
  shown: TableSnapshot;
  events: Event[];
  /** "gone" is for a message that has meanwhile become a hand's summary, which must stay. */
  answer: "table" | "summary" | "private" | "gone";
}

/** Steps at this channel's table. With none it only shows the table, which with betting off must have players to finish. */
export async function playHere(records: ServerRecords, action?: Action): Promise<Done | Refusal> {
  const table = await (action ? OpenTable.at(records, records.actor.channel) : OpenTable.here(records));
  if (!action && !records.rules.betting && table.state.seats.length === 0) return refuse("betting-off");
  const events = action ? table.step(action) : [];
  return events instanceof Refusal ? events : { table, events };
}

/** A Roll button. One that is out of date, as after a double tap, only shows the table. */
export async function pressThrow(records: ServerRecords, throws: number): Promise<Done | Refusal> {
  const table = await OpenTable.at(records, records.actor.channel);
  const events = throws === table.state.throws ? table.step({ type: "throw" }) : [];
  return events instanceof Refusal ? events : { table, events };
}

/** Throws for this channel's table. Undefined if the actor has no seat, or gives up one that they abandoned long ago. */
export async function throwIfSeated(records: ServerRecords): Promise<Done | Refusal | undefined> {
  const table = await OpenTable.of(records);
  if (!table?.mySeat) return undefined;
  if (isAbandoned(table.state, table.mySeat, records.now)) return void table.step({ type: "leave" });
  const events = table.step({ type: "throw" });
  return events instanceof Refusal ? events : { table, events };
}

/** Settles which answer an action gets. A public one that ends a hand is that hand's summary, and says so in the record. */
export function conclude({ now, actor }: ServerRecords, { table, events }: Done, origin: Origin): Played {
  const shown = table.snapshot();
  const { live, state } = table;
  const message = typeof origin === "object" ? origin.message : undefined;
  const threw = events.some((event) => event.type === "rolled" && event.at === "table");
  const ended = threw && state.hand.rolls === 0;
  if (origin === "private" || actor.forcedPrivate) return { shown, events, answer: "private" };
  if (message && isSummary(live, state.hands - Number(ended), message)) return { shown, events, answer: "gone" };
  if (ended) claimSummary(live, state.hands, now, message);
  return { shown, events, answer: ended ? "summary" : "table" };
}
