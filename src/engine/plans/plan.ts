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

/** A betting system. The same plan is played at a table and in the simulator. */
export interface Plan {
  /** Bets, whose amounts are totals to keep up. */
  calls: Call[];
  /** How many come, or don't come, bets may have a number at once. */
  most: { come?: number; "dont-come"?: number };
  wins: OnWin[];
  stopLoss?: number;
  stopWin?: number;
  /** Limits the plan to these spots. The simulator uses this to play a plan in parts. */
  only?: SpotId[];
}

/** A plan as it is being played at a seat. */
export interface Following {
  plan: Plan;
  /** What the player had won or lost at this table when the plan was set. Its stops count from there. */
  netAtStart: number;
  /**
   * The wins on each spot since it last lost, counted only while a rule needs them. Those for `downAfter` are cleared
   * by a seven-out.
   */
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
