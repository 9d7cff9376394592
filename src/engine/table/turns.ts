import type { TableDraft } from "../draft.ts";
import { tableChips } from "../ledger.ts";
import { type Seat, seatOf, type Table, type User } from "../state.ts";

/** How long the dice stay the shooter's alone, after the betting time or after they were handed over. */
const GRACE_MS = 40_000;
/** How long the shooter waits for those whom the last throw did not touch. */
const PAUSE_MS = 5_000;
const MISSES_UNTIL_AWAY = 2;

export function isAway(seat: Seat): boolean {
  return seat.missed >= MISSES_UNTIL_AWAY;
}

/** A player who is away is not waited for and is not given the dice, until they act. */
export function markAway(seat: Seat): void {
  seat.missed = MISSES_UNTIL_AWAY;
}

/** Until when the shooter has to wait for this player, unless they are ready sooner. */
function waitEnds(table: Table, seat: Seat): number {
  if (table.closesAt === null || seat.user === table.shooter || seat.ready || seat.following || isAway(seat)) return 0;
  return seat.awaited ? table.closesAt : seat.bets.length > 0 ? table.pauseEndsAt : 0;
}

/** After a one-tap bet, the shooter waits only a short pause for that player, in case another tap follows. */
export function shortenWait({ table, world }: TableDraft, seat: Seat): void {
  if (seat.awaited === "firmly") return;
  seat.awaited = false;
  table.pauseEndsAt = Math.min(table.closesAt ?? 0, world.now + PAUSE_MS);
}

/** Whom the shooter has to wait for at this moment. */
export function waitingFor(table: Table, now: number): Seat[] {
  return table.seats.filter((seat) => now < waitEnds(table, seat));
}

/** When the shooter may throw, unless others are ready sooner. */
export function throwableAt(table: Table): number {
  return Math.max(0, ...table.seats.map((seat) => waitEnds(table, seat)));
}

/** The next moment at which time alone changes the turn. */
export function nextChange(table: Table, now: number): number | undefined {
  const times = table.seats.length > 1 ? [...table.seats.map((seat) => waitEnds(table, seat)), diceFreeAt(table)] : [];
  return times.filter((time) => time > now).sort((a, b) => a - b)[0];
}

/** From when any seated player may take the dice. */
export function diceFreeAt(table: Table): number {
  return Math.max(table.closesAt ?? 0, table.handedAt) + GRACE_MS;
}

export function handDice(table: Table, user: User | null, now: number): void {
  if (user !== table.shooter) Object.assign(table, { shooter: user, handedAt: now, run: 0, pressed: false });
}

function canShoot({ rules, players }: TableDraft, seat: Seat): boolean {
  const player = players.get(seat.user);
  return player !== undefined && !isAway(seat) && (tableChips(rules, player) > 0 || seat.bets.length > 0);
}

/** The other seats, in the order in which the dice would reach them. */
function afterShooter(table: Table): Seat[] {
  const index = table.seats.findIndex((seat) => seat.user === table.shooter);
  return [...table.seats.slice(index + 1), ...table.seats.slice(0, Math.max(0, index))];
}

/** Moves the dice to the next player who can shoot, and says whether there was one. */
export function passDice(draft: TableDraft): boolean {
  const next = afterShooter(draft.table).find((seat) => canShoot(draft, seat));
  if (next) handDice(draft.table, next.user, draft.world.now);
  return next !== undefined;
}

/** Takes the dice from a shooter who is leaving, or gives them out for the first time. */
export function replaceShooter(draft: TableDraft): void {
  if (!passDice(draft)) handDice(draft.table, afterShooter(draft.table)[0]?.user ?? null, draft.world.now);
}

/**
 * Runs after every step at a table. The dice go to someone who can shoot, and with two or more players seated the
 * betting time starts.
 */
export function checkTurn(draft: TableDraft): void {
  const { table, world, rules } = draft;
  const shooter = seatOf(table, table.shooter);
  if (!shooter) replaceShooter(draft);
  else if (!canShoot(draft, shooter)) passDice(draft);
  // Leaving and sitting down again does not start the time anew.
  if (table.seats.length > 1 && table.closesAt === null) {
    table.closesAt = world.now + rules.bettingSeconds * 1000;
    table.pauseEndsAt = Math.min(table.closesAt, world.now + PAUSE_MS);
  }
  if (world.now < diceFreeAt(table)) return;
  // A press that nothing carried out in time, as across a restart, must not throw the dice much later.
  table.pressed = false;
  if (table.seats.length <= 1) table.closesAt = null;
}
