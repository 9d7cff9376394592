// Keeps what a table's recap needs. The old evening is never changed, since a snapshot may hold it.
import { type Event, eventsOf } from "../../engine/events.ts";
import { netOf, type Seat, seatOf, type Table, type User } from "../../engine/state.ts";
import type { Evening, Guest } from "../records/evening-schema.ts";

/** More than a table seats, and few enough for the recap to fit a phone. */
const MOST_GUESTS = 16;
const MOST_MARKS = 40;
/** After this long with no throw an evening is over, even if a restart kept its recap from being shown. */
const LONGEST_PAUSE_MS = 2 * 3_600_000;
const NEW_EVENING: Evening = { throws: 0, lastThrowAt: 0, stride: 1, hadCompany: false, guests: [], dropped: 0 };

export function unlessOver(evening: Evening | null, now: number): Evening | null {
  return evening && now - evening.lastThrowAt < LONGEST_PAUSE_MS ? evening : null;
}

export function guestOf({ guests }: Evening, user: User): Guest | undefined {
  return guests.find((guest) => guest.user === user);
}

/** The evening with a player's figures, but no longer their id. */
export function withoutUser(evening: Evening, user: User): Evening {
  return {
    ...evening,
    guests: evening.guests.map((guest) => (guest.user === user ? { ...guest, user: null } : guest)),
  };
}

/** If the list is full, the player who has left with the smallest win or loss makes room. */
function admit(evening: Evening, table: Table, { user, number: seat }: Seat): void {
  const known = guestOf(evening, user);
  if (known) return void Object.assign(known, { seat });
  if (evening.guests.length === MOST_GUESTS) {
    const gone = evening.guests.filter((guest) => !seatOf(table, guest.user));
    const [least] = gone.sort((a, b) => Math.abs(a.net) - Math.abs(b.net));
    evening.guests = evening.guests.filter((guest) => guest !== least);
    evening.dropped++;
  }
  evening.guests.push({ user, seat, net: 0, history: [], longestHand: 0, biggestWin: 0, left: null });
}

function countThrow(evening: Evening, now: number): void {
  evening.lastThrowAt = now;
  if (++evening.throws % evening.stride !== 0) return;
  for (const guest of evening.guests) guest.history = [...guest.history, guest.net];
  if (evening.throws < MOST_MARKS * evening.stride) return;
  evening.stride *= 2;
  for (const guest of evening.guests)
    guest.history = guest.history.filter((_, index, all) => (all.length - index) % 2 === 1);
}

/** Notes what a player who has just left won in the hand that is under way, for its summary. */
function noteLeaving(guest: Guest, seat: Seat, { hands, hand }: Table, decidedNow: number[]): void {
  if (hand.rolls === 0 && decidedNow.length === 0) return;
  const earlier = guest.left?.hand === hands ? guest.left.net : 0;
  guest.left = { hand: hands, net: decidedNow.reduce((sum, net) => sum + net, earlier + (seat.net.hand ?? 0)) };
}

/** The evening after one step of the engine, which turned the table `before` into the one `after`. */
export function eveningAfter(
  earlier: Evening | null,
  [before, after]: [Table, Table],
  events: readonly Event[],
  now: number,
): Evening | null {
  const thrown = eventsOf(events, "rolled").find(({ at }) => at === "table");
  const gone = before.seats.filter(({ user }) => !seatOf(after, user));
  const decided = eventsOf(events, "decided");
  if (!thrown && gone.length === 0 && decided.length === 0) return earlier;
  const begun = unlessOver(earlier, now) ?? (thrown && NEW_EVENING);
  if (!begun) return null;

  let evening = { ...begun, guests: begun.guests.map((guest) => ({ ...guest })) };
  for (const seat of thrown ? before.seats : []) admit(evening, before, seat);
  for (const { user, bets } of decided) {
    const [guest, net] = [guestOf(evening, user), netOf(bets)];
    if (guest) Object.assign(guest, { net: guest.net + net, biggestWin: Math.max(guest.biggestWin, net) });
  }
  if (thrown) {
    const shooter = guestOf(evening, thrown.user) as Guest;
    shooter.longestHand = Math.max(shooter.longestHand, thrown.run ?? 0);
    evening.hadCompany ||= before.seats.length > 1;
    countThrow(evening, now);
  }
  for (const seat of gone) {
    const guest = guestOf(evening, seat.user);
    const nets = decided.flatMap(({ user, bets }) => (user === seat.user ? netOf(bets) : []));
    if (guest) noteLeaving(guest, seat, before, nets);
    // Only an erased player loses a seat without leaving it.
    if (!eventsOf(events, "left").some(({ user }) => user === seat.user)) evening = withoutUser(evening, seat.user);
  }
  if (after.seats.length > 0) return evening;
  // A hand ends with no summary when its table empties.
  return evening.hadCompany ? { ...evening, guests: evening.guests.map((guest) => ({ ...guest, left: null })) } : null;
}
