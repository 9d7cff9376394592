import type { Seat, Table } from "../state.ts";

const SILENT_MS = { usual: 10 * 60_000, onPlan: 30 * 60_000 };
const IDLE_THROWS = 10;

/**
 * Whether a player has done nothing here for a long while. That alone costs no seat, since everyone may have paused.
 */
export function isSilent({ following, planEnded, activeAt }: Seat, now: number): boolean {
  // A plan that ends by itself leaves its player the time to come back and see why.
  const onPlan = following || (planEnded && planEnded.why !== "stopped");
  return now - activeAt >= SILENT_MS[onPlan ? "onPlan" : "usual"];
}

/** Whether play has gone on without a player for so long that they lose their seat. */
export function isIdle(seat: Seat, now: number): boolean {
  return seat.idleThrows >= IDLE_THROWS && isSilent(seat, now);
}

/**
 * Whether a player has nothing left to come back to: no bets, no plan, and no dice that others' bets are waiting for.
 */
export function isAbandoned({ seats, shooter }: Table, seat: Seat, now: number): boolean {
  const needed = seat.user === shooter && seats.some(({ bets }) => bets.length > 0);
  return seat.bets.length === 0 && !seat.following && !needed && isSilent(seat, now);
}
