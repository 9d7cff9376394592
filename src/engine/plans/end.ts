import type { Seat, Table } from "../state.ts";
import type { PlanEnd } from "./plan.ts";

/**
 * Ends a seat's plan, and leaves its bets up. `throws` is the table's count of throws at which the end is announced.
 */
export function endPlan(table: Table, seat: Seat, why: PlanEnd, throws: number = table.throws): undefined {
  if (seat.following) Object.assign(seat, { following: null, planEnded: { why, throws } });
}
