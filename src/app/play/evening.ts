// Keeps what a table's summaries and its recap need. Nothing is changed in place, since a snapshot may hold it.
import { type Event, eventsOf, throwAmong } from "../../engine/events.ts";
import { netOf, type Seat, seatOf, type Table, type User } from "../../engine/state.ts";
import { HOUR_MS } from "../../time.ts";
import type { Evening, Guest, Leaver } from "../records/evening-schema.ts";
import type { TableRecord } from "../records/schemas.ts";

/** More than a table seats, and few enough for the recap to fit a phone. */
const MOST_GUESTS = 16;
const MOST_LEAVERS = 12;
const LONGEST_HISTORY = 40;
/** After this long with no play an evening is over, even if a restart kept its recap from being shown. */
const LONGEST_PAUSE_MS = 2 * HOUR_MS;
const NEW_EVENING: Evening = { throws: 0, lastPlayAt: 0, stride: 1, hadCompany: false, guests: [], hadMore: false };

export type Company = Pick<TableRecord, "evening" | "leavers">;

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
export function withoutUser({ evening, leavers }: Company, user: User): Company {
  const nameless = <T extends Guest | Leaver>(one: T): T => (one.user === user ? { ...one, user: null } : one);
  return { evening: evening && { ...evening, guests: evening.guests.map(nameless) }, leavers: leavers.map(nameless) };
}

/** Drops the guest with the smallest win or loss, of those who have stopped playing and hold neither of the evening's records. */
function makeRoom(evening: Evening, table: Table): void {
  const { guests } = evening;
  const holders = (["longestHand", "biggestWin"] as const).map((by) => guests.toSorted((a, b) => b[by] - a[by])[0]);
  const isPlaying = ({ user, stack }: Guest): boolean =>
    table.seats.some((seat) => seat.user === user && (seat.entry === "playing") === stack);
  const [least] = guests
    .filter((guest) => !isPlaying(guest) && !holders.includes(guest))
    .sort((a, b) => Math.abs(a.net) - Math.abs(b.net));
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

function countThrow(evening: Evening, table: Table, shooter: User, run: number): void {
  evening.throws++;
  evening.hadCompany ||= table.seats.length > 1;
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

function eveningAfter(earlier: Evening | null, { before, events, now }: TableStep): Evening | null {
  const [thrown, decided] = [throwAmong(events), eventsOf(events, "decided")];
  if (!thrown && decided.length === 0) return earlier;
  const begun = unlessOver(earlier, now) ?? NEW_EVENING;
  const evening = { ...begun, lastPlayAt: now, guests: begun.guests.map((guest) => ({ ...guest })) };
  const isNew = ({ user }: Seat): boolean => !evening.guests.some((guest) => guest.user === user);
  for (const seat of thrown ? before.seats.filter(isNew) : []) admit(evening, before, seat, seat.entry === "playing");
  for (const { user, bets, stack = false } of decided) {
    const guest = admit(evening, before, seatOf(before, user) as Seat, stack);
    guest.net += netOf(bets);
    guest.biggestWin = Math.max(guest.biggestWin, netOf(bets));
  }
  if (thrown) countThrow(evening, before, thrown.user, thrown.run ?? 0);
  return evening;
}

/** Adds a player who has just left, with all that they won in the hand that is under way. */
function withLeaver(leavers: Leaver[], { user, net }: Seat, { before, events }: TableStep): Leaver[] {
  const decided = eventsOf(events, "decided").flatMap((event) => (event.user === user ? event.bets : []));
  if (before.hand.rolls === 0 && decided.length === 0) return leavers;
  const hand = before.hands;
  const earlier = leavers.find((leaver) => leaver.user === user && leaver.hand === hand);
  const others = leavers.filter((leaver) => leaver !== earlier && leaver.hand === hand);
  return [...others, { user, hand, net: (earlier?.net ?? 0) + (net.hand ?? 0) + netOf(decided) }].slice(-MOST_LEAVERS);
}

export function companyAfter({ evening, leavers }: Company, step: TableStep): Company {
  const { before, after, events } = step;
  // The last hand's leavers are needed for its summary, until the next hand has begun.
  const needed = throwAmong(events) ? leavers.filter(({ hand }) => hand === before.hands) : leavers;
  let company = { evening: eveningAfter(evening, step), leavers: needed };
  for (const seat of before.seats.filter(({ user }) => !seatOf(after, user))) {
    company.leavers = withLeaver(company.leavers, seat, step);
    // Only an erased player loses a seat without leaving it.
    if (!eventsOf(events, "left").some(({ user }) => user === seat.user)) company = withoutUser(company, seat.user);
  }
  if (after.seats.length > 0) return company;
  // An emptied table's hand gets no summary, and a lone player's evening gets no recap, so neither is kept.
  return { evening: company.evening?.hadCompany ? company.evening : null, leavers: [] };
}
