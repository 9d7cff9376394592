// Keeps what a hand's summary needs. Nothing is changed in place, since a snapshot may hold it.
import { netOf, seatOf } from "../../engine/state.ts";
import { type HandNet, smallestNetFirst } from "../records/evening-schema.ts";
import type { DiceOutcome } from "./dice-outcome.ts";

/** Enough for a full table that changes to tournament chips, or whose players all give way to others. */
const MOST_HAND_NETS = 24;

export function handNetsAfter(earlier: HandNet[], { before, thrown, decided, players }: DiceOutcome): HandNet[] {
  const hand = before.hands;
  const nets = earlier.filter((one) => one.hand === hand).map((one) => ({ ...one }));
  for (const { user, entry } of players)
    if (!nets.some((one) => one.user === user)) nets.push({ user, stack: entry === "playing", hand, net: 0 });
  for (const { user, bets, stack = false } of decided) {
    const known = nets.find((one) => one.user === user && one.stack === stack);
    if (known) known.net += netOf(bets);
    else nets.push({ user, stack, hand, net: netOf(bets) });
  }
  const gone = nets.filter(({ user }) => !seatOf(before, user)).sort(smallestNetFirst);
  const dropped = gone.slice(0, Math.max(0, nets.length - MOST_HAND_NETS));
  // The last hand's nets are needed for its summary, until the next hand has begun.
  const last = thrown ? [] : earlier.filter((one) => one.hand !== hand);
  return [...last, ...nets.filter((one) => !dropped.includes(one))];
}
