// A table's company is what it keeps about those who have played there: its evening, and the nets of its hand.
import { eventsOf } from "../../engine/events.ts";
import { seatOf, type User } from "../../engine/state.ts";
import type { Guest, HandNet } from "../records/evening-schema.ts";
import type { TableRecord } from "../records/schemas.ts";
import { eveningAfter } from "./evening.ts";
import { handNetsAfter } from "./hand-nets.ts";
import type { TableStep } from "./table-step.ts";

export type Company = Pick<TableRecord, "evening" | "handNets">;

/** Keeps a player's figures, but no longer their id. */
export function withoutUser({ evening, handNets }: Company, user: User): Company {
  const nameless = <T extends Guest | HandNet>(one: T): T => (one.user === user ? { ...one, user: null } : one);
  return { evening: evening && { ...evening, guests: evening.guests.map(nameless) }, handNets: handNets.map(nameless) };
}

/** An emptied table's hand gets no summary, and a lone player's evening gets no recap, so neither is kept. */
export function onceEmpty({ evening }: Company): Company {
  return { evening: evening?.hadCompany ? evening : null, handNets: [] };
}

export function companyAfter({ evening, handNets }: Company, step: TableStep): Company {
  const { before, after, events } = step;
  let company = { evening: eveningAfter(evening, step), handNets: handNetsAfter(handNets, step) };
  // Only an erased player loses a seat without leaving it.
  for (const { user } of before.seats)
    if (!seatOf(after, user) && !eventsOf(events, "left").some((left) => left.user === user))
      company = withoutUser(company, user);
  return after.seats.length > 0 ? company : onceEmpty(company);
}
