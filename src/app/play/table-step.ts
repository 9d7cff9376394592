import { type Event, throwAmong } from "../../engine/events.ts";
import type { Seat, Table } from "../../engine/state.ts";
import { isSilent } from "../../engine/table/idle.ts";

/** One step of the engine at a table. */
export interface TableStep {
  before: Table;
  after: Table;
  events: readonly Event[];
  now: number;
}

/** Those who took part in a step's throw, if it made one. Someone who went away and only kept their seat did not. */
export function playersOfThrow({ before, events, now }: TableStep): Seat[] {
  const thrown = throwAmong(events);
  const takesPart = (seat: Seat): boolean =>
    seat.user === thrown?.user || seat.bets.length > 0 || seat.following !== null || !isSilent(seat, now);
  return thrown ? before.seats.filter(takesPart) : [];
}
