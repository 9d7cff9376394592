// Keeps what a table's summaries and its recap need. Nothing is changed in place, since a snapshot may hold it.

import { type Event, eventsOf, throwAmong } from "../../engine/events.ts";
import { netOf, type Seat, seatOf, type Table, type User } from "../../engine/state.ts";
import { isSilent } from "../../engine/table/idle.ts";
import { HOUR_MS } from "../../time.ts";
import type { Evening, Guest, HandNet } from "../records/evening-schema.ts";
import type { TableRecord } from "../records/schemas.ts";

/** More than a table seats, and few enough for the recap to fit a phone. */
const MOST_GUESTS = 16;
/** Enough for a full table that changes to tournament chips, or whose players all give way to others. */
const MOST_HAND_NETS = 24;
const LONGEST_HISTORY = 40;
/** After this long with no play an evening is over, even if a restart kept its recap from being shown. */
const LONGEST_PAUSE_MS = 2 * HOUR_MS;
const NEW_EVENING: Evening = { throws: 0, lastPlayAt: 0, stride: 1, hadCompany: false, guests: [], hadMore: false };

export type Company = Pick<TableRecord, "evening" | "handNets">;

/** One step of the engine at a table. */
export interface TableStep {
  before: Table;
  after: Table;
  events: readonly Event[];
  now: number;
}

export function unlessOver(evening: Evening | null, now: number): Evening | null {
  return evening && now - evening.lastPlayAt < LONGEST_PAUSE_MS ? evening : null;
}

/** Keeps a player's figures, but no longer their id. */
export function withoutUser({ evening, handNets }: Company, user: User): Company {
  const nameless = <T extends Guest | HandNet>(one: T): T => (one.user === user ? { ...one, user: null } : one);
  return { evening: evening && { ...evening, guests: evening.guests.map(nameless) }, handNets: handNets.map(nameless) };
}

const smallestNetFirst = (a: { net: number }, b: { net: number }): number => Math.abs(a.net) - Math.abs(b.net);

/** Drops the guest with the smallest win or loss, of those who have stopped playing and hold neither of the evening's records. */
function makeRoom(evening: Evening, table: Table): void {
  const { guests } = evening;
  const holders = (["longestHand", "biggestWin"] as const).map((by) => guests.toSorted((a, b) => b[by] - a[by])[0]);
  const isPlaying = ({ user, stack }: Guest): boolean =>
    table.seats.some((seat) => seat.user === user && (seat.entry === "playing") === stack);
  const [least] = guests.filter((guest) => !isPlaying(guest) && !holders.includes(guest)).sort(smallestNetFirst);
  Object.assign(evening, { guests: guests.filter((guest) => guest !== least), hadMore: true });
}

function admit(evening: Evening, table: Table, { user, number: seat }: Seat, stack: boolean): Guest {
  const known = evening.guests.find((guest) => guest.user === user && guest.stack === stack);
  if (known) return Object.assign(known, { seat });
  if (evening.guests.length === MOST_GUESTS) makeRoom(evening, table);
  const guest = { user, stack, seat, net: 0, history: [], longestHand: 0, biggestWin: 0 };
  evening.guests.push(guest);
  return guest;
}

function addThrow(evening: Evening, shooter: User, run: number): void {
  evening.throws++;
  const thrower = evening.guests.findLast(({ user }) => user === shooter);
  // A hand can have begun before this evening did.
  if (thrower) thrower.longestHand = Math.max(thrower.longestHand, Math.min(run, evening.throws));
  if (evening.throws % evening.stride !== 0) return;
  for (const guest of evening.guests) guest.history = [...guest.history, guest.net];
  if (evening.throws < LONGEST_HISTORY * evening.stride) return;
  evening.stride *= 2;
  for (const guest of evening.guests)
    guest.history = guest.history.filter((_, index, all) => (all.length - index) % 2 === 1);
}

/** Those who took part in a step's throw, if it made one. Someone who went away and only kept their seat did not. */
function playersOfThrow({ before, events, now }: TableStep): Seat[] {
  const thrown = throwAmong(events);
  const takesPart = (seat: Seat): boolean =>
    seat.user === thrown?.user || seat.bets.length > 0 || seat.following !== null || !isSilent(seat, now);
  return thrown ? before.seats.filter(takesPart) : [];
}

function eveningAfter(earlier: Evening | null, step: TableStep): Evening | null {
  const { before, events, now } = step;
  const [thrown, decided] = [throwAmong(events), eventsOf(events, "decided")];
  if (!thrown && decided.length === 0) return earlier;
  const begun = unlessOver(earlier, now) ?? NEW_EVENING;
  const evening = { ...begun, lastPlayAt: now, guests: begun.guests.map((guest) => ({ ...guest })) };
  const isNew = ({ user }: Seat): boolean => !evening.guests.some((guest) => guest.user === user);
  const players = playersOfThrow(step);
  evening.hadCompany ||= players.length > 1;
  for (const seat of players.filter(isNew)) admit(evening, before, seat, seat.entry === "playing");
  for (const { user, bets, stack = false } of decided) {
    const guest = admit(evening, before, seatOf(before, user) as Seat, stack);
    guest.net += netOf(bets);
    guest.biggestWin = Math.max(guest.biggestWin, netOf(bets));
  }
  if (thrown) addThrow(evening, thrown.user, thrown.run ?? 0);
  return evening;
}

function handNetsAfter(earlier: HandNet[], step: TableStep): HandNet[] {
  const { before, events } = step;
  const [thrown, decided] = [throwAmong(events), eventsOf(events, "decided")];
  if (!thrown && decided.length === 0) return earlier;
  const hand = before.hands;
  const nets = earlier.filter((one) => one.hand === hand).map((one) => ({ ...one }));
  for (const { user, entry } of playersOfThrow(step))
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
