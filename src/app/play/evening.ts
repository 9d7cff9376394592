// Keeps what an evening's recap needs. Nothing is changed in place, since a snapshot may hold it.
import { netOf, type Seat, seatOf, type Table, type User } from "../../engine/state.ts";
import { HOUR_MS } from "../../time.ts";
import { type Evening, type Guest, smallestNetFirst } from "../records/evening-schema.ts";
import type { DiceOutcome } from "./dice-outcome.ts";

/** More than a table seats, and few enough for the recap to fit a phone. */
const MOST_GUESTS = 16;
const LONGEST_HISTORY = 40;
/** After this long with no play an evening is over, even if a restart kept its recap from being shown. */
const LONGEST_PAUSE_MS = 2 * HOUR_MS;
const NEW_EVENING: Evening = { throws: 0, lastPlayAt: 0, stride: 1, hadCompany: false, guests: [], hadMore: false };

export function unlessOver(evening: Evening | null, now: number): Evening | null {
  return evening && now - evening.lastPlayAt < LONGEST_PAUSE_MS ? evening : null;
}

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

export function eveningAfter(earlier: Evening | null, outcome: DiceOutcome, now: number): Evening {
  const { before, thrown, decided, players } = outcome;
  const begun = unlessOver(earlier, now) ?? NEW_EVENING;
  const evening = { ...begun, lastPlayAt: now, guests: begun.guests.map((guest) => ({ ...guest })) };
  const isNew = ({ user }: Seat): boolean => !evening.guests.some((guest) => guest.user === user);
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
