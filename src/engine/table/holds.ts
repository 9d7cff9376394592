import type { TableDraft } from "../draft.ts";
import type { Rules } from "../rules.ts";
import type { Hold, Table, User } from "../state.ts";

// Someone who has begun to bet holds the dice: the shooter waits until they have bet, or until their time runs out.

/** After this many holds with no bet, a person cannot hold the dice again in that hand. */
const MOST_WASTED = 2;
/** Keeps a table's record small, however many people look at it. */
const MOST_HOLDS = 30;

/** A user's id as one of about a million numbers. That tells the people at one table apart, and identifies nobody. */
function tagOf(user: User): number {
  return [...user].reduce((tag, letter) => (tag * 131 + letter.charCodeAt(0)) % 999_983, 0);
}

function holdOf({ holds }: Table, user: User): Hold | undefined {
  const who = holds.length > 0 && tagOf(user);
  return holds.find((hold) => hold.who === who);
}

export function isRunning({ open, until }: Hold, now: number): boolean {
  return open && now < until;
}

export function isHolding(table: Table, user: User, now: number): boolean {
  const hold = table.holds.some((any) => isRunning(any, now)) && holdOf(table, user);
  return hold ? isRunning(hold, now) : false;
}

/** The hold that a person would get by beginning to bet now. Undefined if that would change nothing. */
export function newHold(table: Table, user: User, { bettingSeconds }: Rules, now: number): Hold | undefined {
  const { seats, pressed, holds } = table;
  const before = holdOf(table, user);
  if (before ? isRunning(before, now) : holds.length >= MOST_HOLDS) return undefined;
  // Nobody was kept waiting at an empty table.
  const wasted = (before?.wasted ?? 0) + Number(before?.open === true && seats.length > 0);
  // Once the shooter is waiting, a hold is not extended. Otherwise they could stop the game by betting on and on.
  const until = pressed && before?.until ? before.until : now + bettingSeconds * 1000;
  const alone = seats.length === 1 && seats[0]?.user === user;
  return alone || wasted >= MOST_WASTED || until <= now ? undefined : { who: tagOf(user), until, open: true, wasted };
}

function saveHold(table: Table, hold: Hold): void {
  table.holds = [...table.holds.filter(({ who }) => who !== hold.who), hold];
}

export function holdDice({ table, rules, world }: TableDraft, user: User): undefined {
  const hold = newHold(table, user, rules, world.now);
  if (hold) saveHold(table, hold);
}

/** Ends a person's hold. It is `wasted` if they have changed none of their bets. */
export function releaseDice({ table, world }: TableDraft, user: User, wasted: boolean = false): undefined {
  const hold = holdOf(table, user);
  if (!hold?.open) return;
  // The time in which an early roll lapses must count from the end of this hold, and not from the end of the pause.
  if (table.pressed) table.pauseEndsAt = Math.max(table.pauseEndsAt, Math.min(hold.until, world.now));
  saveHold(table, { ...hold, open: false, wasted: hold.wasted + Number(wasted) });
}

/**
 * Ends every hold that is not running, so that its person can begin a new one. Only its count of wasted holds is kept.
 */
export function settleHolds(table: Table, now: number): void {
  table.holds = table.holds.flatMap((hold) => {
    if (isRunning(hold, now)) return hold;
    const wasted = hold.wasted + Number(hold.open);
    return wasted > 0 ? { who: hold.who, until: 0, open: false, wasted } : [];
  });
}
