import { type Costs, NO_COSTS } from "../../engine/bets/costs.ts";
import type { Bet } from "../../engine/bets/spot.ts";
import { type Event, eventsOf } from "../../engine/events.ts";
import { type Purse, purseOf } from "../../engine/gifts.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { type Departure, type Entry, type Seat, seatOf, type User } from "../../engine/state.ts";
import type { Action } from "../../engine/step.ts";
import { unknownEnd } from "../../engine/table/entries.ts";
import { refusal } from "../../text/refusals.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { OpenTable } from "./open-table.ts";

export interface Left extends Purse {
  departure: Departure;
  costs: Costs;
  rules: Rules;
  shooter?: Seat;
  /** The player's entry, if they were betting tournament chips. */
  entry?: Entry;
}

export interface Locked {
  table: string;
  locked: Bet[];
  rules: Rules;
}

/** Takes a step that needs no table. If the player sits at one it is loaded too, since their bets there can matter. */
export async function stepWithSeat(
  records: ServerRecords,
  action: Action,
  user: User = records.actor.user,
): Promise<Event[] | Refusal> {
  const table = records.player(user)?.state.table ? await OpenTable.ofPlayer(records, user) : undefined;
  return (table ?? records).step(action, user);
}

/** Takes a player from their table, if they sit at one. */
export async function unseat(records: ServerRecords, user: User): Promise<void> {
  (await OpenTable.ofPlayer(records, user))?.step({ type: "leave" }, user);
}

/** Settles all of a player's bets as on leaving, their own game's too. */
export async function closeBets(records: ServerRecords, user: User): Promise<void> {
  await unseat(records, user);
  records.step({ type: "closeGame" }, user);
}

/** Gives up the actor's seat if it has no bets. Otherwise says in which channel they are. */
export async function leaveIfFree(records: ServerRecords): Promise<string | undefined> {
  const table = await OpenTable.ofPlayer(records);
  if (table?.mySeat?.bets.length === 0 && !table.mySeat.following) table.step({ type: "leave" });
  return records.me.state.table ?? undefined;
}

/**
 * Takes the actor from their table. With `onlyHere`, as for a table's own button, a seat in another channel is left
 * alone. With `ask`, a player who has locked bets only gets the list of them, until they have `confirmed` that table.
 */
export async function leaveTable(
  records: ServerRecords,
  { onlyHere, ask, confirmed }: { onlyHere?: boolean; ask?: boolean; confirmed?: string } = {},
): Promise<Left | Locked | Refusal> {
  const { rules, actor, me } = records;
  const table = await OpenTable.ofPlayer(records);
  if (!table) return refuse("not-seated");
  if (onlyHere && table.state.id !== actor.channel)
    return refusal("seat-elsewhere", { where: { table: table.state.id } }).with("leave");
  const { bets, hand, rules: here } = table.myPosition;
  const locked = bets.filter(({ spot }) => here.layout.spot(spot).locked?.(hand));
  const { id } = table.state;
  if (ask && confirmed !== id && locked.length > 0) return { table: id, locked, rules };
  if (confirmed && confirmed !== id) return refusal("other-table", { where: { table: id } }).with("leave");
  const entrant = table.mySeat?.entry;
  const events = table.step({ type: "leave" });
  if (events instanceof Refusal) return events;
  // The answer says how the entry stands.
  if (entrant && unknownEnd(rules, me.state)) records.step({ type: "noteEntryEnd" });
  const { departure } = eventsOf(events, "left")[0] as Event & { type: "left" };
  const shooter = seatOf(table.state, table.state.shooter);
  return {
    ...purseOf(rules, me.state, undefined),
    departure,
    costs: eventsOf(events, "priced").findLast(({ user }) => user === actor.user)?.costs ?? NO_COSTS,
    rules,
    shooter,
    entry: (entrant && me.state.entry) || undefined,
  };
}
