import type { SpotId } from "../bets/spot.ts";
import type { Call, Target } from "../calls/call.ts";

/** What to do when a bet wins. With no targets it is for the plan's bets that stay up, or if none does, for all. */
export interface OnWin {
  targets: Target[];
  /** Double it at the first hit, or at each hit until it reaches this stake. */
  press?: "once" | number;
  /** After this many hits it comes down for the rest of the hand. */
  downAfter?: number;
}

/** A system. It serves both for playing and for simulating. */
export interface Plan {
  /** Bets, whose amounts are totals to keep up. */
  calls: Call[];
  /** How many come, or don't come, bets may have a number at once. */
  most: { come?: number; "dont-come"?: number };
  wins: OnWin[];
  stopLoss?: number;
  stopWin?: number;
  /** Keeps it to these spots. The simulator plays a plan in such parts. */
  only?: SpotId[];
}

/** A plan as it is being played at a seat. */
export interface Following {
  plan: Plan;
  /** The sitting's net when it was set. */
  netAtStart: number;
  /** By spot, the wins since it last lost, as far as they matter. Those towards coming down count for one hand. */
  hits: Readonly<Partial<Record<SpotId, number>>>;
  /** Spots that are left alone for the rest of this hand. */
  down: readonly SpotId[];
}

export const PLAN_ENDS = ["stopped", "stop-loss", "stop-win", "short", "limits", "game", "tournament"] as const;
export type PlanEnd = (typeof PLAN_ENDS)[number];

/** The nets at or beyond which a plan stops. */
export function stopsOf({ stopLoss = Infinity, stopWin = Infinity }: Plan): [loss: number, win: number] {
  return [-stopLoss, stopWin];
}
