import { type Event, eventsOf, throwAmong } from "../../engine/events.ts";
import type { Seat, Table } from "../../engine/state.ts";
import { isSilent } from "../../engine/table/idle.ts";

/** What the dice did in one step of the engine at a table. */
export interface DiceOutcome {
  /** The table as it stood before the step. */
  before: Table;
  thrown: (Event & { type: "rolled" }) | undefined;
  /** Bets are also decided without a throw, when a player leaves. */
  decided: (Event & { type: "decided" })[];
  /** Those who took part in the throw. Someone who went away and only kept their seat did not. */
  players: Seat[];
}

/** Undefined if the step made no throw and decided no bet. */
export function diceOutcomeOf(before: Table, events: readonly Event[], now: number): DiceOutcome | undefined {
  const [thrown, decided] = [throwAmong(events), eventsOf(events, "decided")];
  if (!thrown && decided.length === 0) return undefined;
  const takesPart = (seat: Seat): boolean =>
    seat.user === thrown?.user || seat.bets.length > 0 || seat.following !== null || !isSilent(seat, now);
  return { before, thrown, decided, players: thrown ? before.seats.filter(takesPart) : [] };
}
