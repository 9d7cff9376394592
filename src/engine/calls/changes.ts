import type { Bet, SpotId } from "../bets/spot.ts";
import { attempt, Refusal } from "../refusal.ts";
import { type Call, isParlay } from "./call.ts";
import { moveBet, resize, takeDown, turnOffOrOn } from "./held-bets.ts";
import { betAgain, makeBets } from "./new-bets.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { PositionWithResults } from "./targets.ts";

/** Chips onto a spot, or with a negative number off it. */
export interface StakeChange {
  spot: SpotId;
  chips: number;
}

/** A change of stake, a bet called off or working, or the stake on the player's own game handed back. */
export type Change = StakeChange | { spot: SpotId; call: Bet["call"]; resumes?: Bet["resumes"] } | "own-stake";

export function isStakeChange(change: Change): change is StakeChange {
  return typeof change === "object" && "chips" in change;
}

function rehearse(rehearsal: Rehearsal, call: Call): void {
  const { verb, targets } = call;
  if (verb === "bet") makeBets(rehearsal, call);
  else if (verb === "down") takeDown(rehearsal, targets);
  else if (verb === "same" || isParlay(verb)) betAgain(rehearsal, targets, verb);
  else if (verb === "move") moveBet(rehearsal, targets);
  else if (verb === "off" || verb === "working" || verb === "on") turnOffOrOn(rehearsal, targets, verb, call.briefly);
  else resize(rehearsal, call);
}

/** What a sentence would change, or the refusal of the first call at fault, with its index as the figure `call`. */
export function changesFor(calls: readonly Call[], position: PositionWithResults): Change[] | Refusal {
  const rehearsal = new Rehearsal(position);
  let index = 0;
  const refusal = attempt(() => {
    for (; index < calls.length; index++) rehearse(rehearsal, calls[index] as Call);
  });
  return refusal instanceof Refusal
    ? new Refusal(refusal.code, { ...refusal.figures, call: index }, refusal.remedy)
    : rehearsal.changes;
}

/** The chips that some changes put on the table, less those that they take off it. */
export function chipsAdded(changes: readonly Change[]): number {
  return changes.reduce((cost, change) => cost + (isStakeChange(change) ? change.chips : 0), 0);
}
