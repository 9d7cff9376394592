import type { Roll } from "../../game/rules.ts";
import { repeatAfter } from "../bets/repeat.ts";
import { settle } from "../bets/settle.ts";
import type { TableDraft } from "../draft.ts";
import { followPlan, reviewPlan } from "../plans/follow.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { isDecided, netOf, type Result, type Seat, seatOf, type Table } from "../state.ts";
import { countThrow, entrantsInAction } from "./entries.ts";
import { advance, type Hand, isSevenOut } from "./hand.ts";
import { adoptServerRules, removeIdle } from "./seating.ts";
import { diceFreeAt, handDice, markAway, passDice, throwableAt } from "./turns.ts";

const RECENT_KEPT = 10;

/** Throws the dice. If the shooter must still wait for others, the press is remembered for `throwIfDue`. */
export function askToThrow(draft: TableDraft, seat: Seat): Refusal | undefined {
  const { table, world } = draft;
  const shooter = seatOf(table, table.shooter) as Seat;
  if (shooter === seat) {
    if (world.now < throwableAt(table)) table.pressed = true;
    else throwDice(draft, seat);
  } else if (world.now >= diceFreeAt(table)) {
    markAway(shooter);
    throwDice(draft, seat);
  } else {
    const figures = { shooter: { names: [shooter.name] }, free: { time: diceFreeAt(table) } };
    return refuse("not-your-dice", figures).with("bets");
  }
  return undefined;
}

/** Carries out a remembered press, if its time has come. */
export function throwIfDue(draft: TableDraft): undefined {
  const { table, world } = draft;
  const shooter = seatOf(table, table.shooter);
  const due = table.pressed && world.now >= throwableAt(table) && world.now < diceFreeAt(table);
  if (due && shooter && draft.players.has(shooter.user)) throwDice(draft, shooter);
}

function paidBy(results: readonly Result[]): number | null {
  return results.some(isDecided) ? netOf(results) : null;
}

function settleSeat(draft: TableDraft, seat: Seat, roll: Roll, next: Hand): void {
  const { rules, table } = draft;
  const before = { rules, hand: table.hand, bets: seat.bets };
  const results = settle(draft, rules.layout, seat.user, "table", table.hand, roll);
  const paid = paidBy(results);
  const hand = paid === null ? seat.net.hand : (seat.net.hand ?? 0) + paid;
  const sitting = seat.net.sitting + (paid ?? 0);
  const out = isSevenOut(table.hand.point, roll);
  seat.net = out ? { sitting, hand: null, lastHand: hand } : { ...seat.net, sitting, hand };
  seat.repeat = repeatAfter(seat.repeat, before, results, out);
  seat.earlier = [paidBy(seat.results), seat.earlier[0] ?? null];
  seat.results = results;
  if (rules.bettingSeconds > 0 && seat.user !== table.shooter && seat.awaited && !seat.ready && !seat.following)
    seat.missed++;
  seat.idleThrows++;
  // A player who did nothing during this whole hand counts as away.
  if (out && seat.idleThrows > table.hand.rolls + 1) markAway(seat);
  seat.ready = false;
  seat.awaited =
    results.some(({ fate }) => fate !== "off") || (next.point !== table.hand.point && seat.bets.length > 0);
}

function throwDice(draft: TableDraft, { user }: Seat): void {
  const { table, world } = draft;
  const { hand } = table;
  for (const seat of table.seats) followPlan(draft, seat);
  const inAction = entrantsInAction(draft);
  const roll = world.roll(user, "table");
  const next = advance(table.house.game, hand, roll);
  handDice(table, user, world.now);
  draft.events.push({ type: "rolled", user, roll, at: "table", run: ++table.run });
  for (const seat of table.seats) settleSeat(draft, seat, roll, next);
  const moved: Partial<Table> = {
    hand: next,
    last: { roll, point: hand.point },
    recent: [...table.recent, roll].slice(-RECENT_KEPT),
    throws: table.throws + 1,
    closesAt: null,
    pressed: false,
  };
  Object.assign(table, moved);
  for (const seat of table.seats) reviewPlan(draft, seat, isSevenOut(hand.point, roll));
  countThrow(draft, inAction);
  removeIdle(draft);
  if (isSevenOut(hand.point, roll)) {
    table.lastHand = { shooter: user, roll, rolls: hand.rolls + 1, points: table.points };
    Object.assign(table, { hands: table.hands + 1, points: [], run: 0 });
    draft.events.push({ type: "handEnded" });
    adoptServerRules(draft);
    passDice(draft);
  } else if (hand.point !== null && next.point === null) {
    table.points = [...table.points, hand.point];
  }
}

export function handOnDice(draft: TableDraft, seat: Seat): Refusal | undefined {
  if (draft.table.shooter !== seat.user) return refuse("not-shooter");
  return passDice(draft) ? undefined : refuse("no-other-shooter");
}
