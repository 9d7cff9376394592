// A table's company is what it keeps about those who have played there: its evening, and the nets of its hand.
import { type Event, eventsOf } from "../../engine/events.ts";
import { seatOf, type Table, type User } from "../../engine/state.ts";
import type { Guest, HandNet } from "../records/evening-schema.ts";
import type { TableRecord } from "../records/schemas.ts";
import { diceOutcomeOf } from "./dice-outcome.ts";
import { eveningAfter } from "./evening.ts";
import { handNetsAfter } from "./hand-nets.ts";

export type Company = Pick<TableRecord, "evening" | "handNets">;

/** One step of the engine at a table. */
interface TableStep {
  before: Table;
  after: Table;
  events: readonly Event[];
  now: number;
}

/** Keeps a player's figures, but no longer their id. */
export function withoutUser({ evening, handNets }: Company, user: User): Company {
  const nameless = <T extends Guest | HandNet>(one: T): T => (one.user === user ? { ...one, user: null } : one);
  return { evening: evening && { ...evening, guests: evening.guests.map(nameless) }, handNets: handNets.map(nameless) };
}

/** An emptied table's hand gets no summary, and a lone player's evening gets no recap, so neither is kept. */
export function onceEmpty({ evening }: Company): Company {
  return { evening: evening?.hadCompany ? evening : null, handNets: [] };
}

export function companyAfter({ evening, handNets }: Company, { before, after, events, now }: TableStep): Company {
  const outcome = diceOutcomeOf(before, events, now);
  let company: Company = outcome
    ? { evening: eveningAfter(evening, outcome, now), handNets: handNetsAfter(handNets, outcome) }
    : { evening, handNets };
  // Only an erased player loses a seat without leaving it.
  for (const { user } of before.seats)
    if (!seatOf(after, user) && !eventsOf(events, "left").some((left) => left.user === user))
      company = withoutUser(company, user);
  return after.seats.length > 0 ? company : onceEmpty(company);
}
