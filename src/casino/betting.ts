import { parseAmount } from "../table/amount.ts";
import { type Bets, SPOTS, stakesOf } from "../table/layout.ts";
import { largestStake, removable, roomOn, whyClosed, whyRefused } from "../table/limits.ts";
import { parseSpot } from "../table/names.ts";
import { Refusal } from "../table/refusal.ts";
import { addSeat, hasBets, SEATS, type Seat } from "../table/seats.ts";
import type { Spot } from "../table/spot.ts";
import { listOf } from "../table/words.ts";
import { withRefill } from "./chips.ts";
import { withdrawStake } from "./own-game.ts";
import { Pit } from "./pit.ts";
import { positionAt, type Scene, sceneOf } from "./scene.ts";
import { BETTING_OFF, type Visit } from "./visit.ts";

export interface Placed {
  scene: Scene;
  /** What this action added to each spot. */
  added: Bets;
  /** Spots that it could not top up. */
  skipped: [Spot, Refusal][];
}

export interface TakenDown {
  /** Only when the bets were at this channel's table. */
  scene?: Scene;
  removed: Bets;
  chips: number;
}

/** The table of this channel, with the actor seated. A seat elsewhere is given up if it has no bets. */
async function sitDown(visit: Visit): Promise<[Pit, Seat] | Refusal> {
  const { player, actor } = visit;
  if (!visit.betting) return BETTING_OFF;
  const other = player.table === actor.channel ? undefined : await Pit.of(visit);
  if (other?.mySeat) {
    if (hasBets(other.mySeat)) {
      return new Refusal(`You have bets up in <#${other.channel}>. Leave that table to sit at this one.`, "leave");
    }
    other.leave(other.mySeat, player);
  }
  const pit = await Pit.here(visit);
  const seat = pit.mySeat ?? addSeat(pit.table, actor.user, player.name, visit.now);
  if (!seat) return new Refusal(`All ${SEATS} seats are taken. Every channel and thread has a table of its own.`);
  player.funded = true;
  pit.welcome(seat);
  return [pit, seat];
}

function stake(pit: Pit, seat: Seat, spot: Spot, amount: number): Refusal | undefined {
  const refusal = whyRefused(spot, amount, positionAt(pit));
  if (refusal) return withRefill(pit.visit, pit, refusal);
  const total = (seat.bets[spot.id] ?? 0) + amount;
  seat.bets[spot.id] = total;
  seat.lastStakes[spot.id] = total;
  pit.visit.player.chips -= amount;
  pit.visit.player.listed = true;
  pit.checkTurn();
  return undefined;
}

/** A typed bet, which adds to what is on the spot. */
export async function placeBet(visit: Visit, name: string, typed: string): Promise<Placed | Refusal> {
  const seated = await sitDown(visit);
  if (seated instanceof Refusal) return seated;
  const [pit, seat] = seated;
  const position = positionAt(pit);
  const spot = parseSpot(
    name,
    position.hand.point,
    (candidate) => !whyClosed(candidate, position),
    (candidate) => roomOn(candidate, position) > 0,
  );
  if (spot instanceof Refusal) return spot;
  const amount = parseAmount(typed, { chips: position.chips, room: roomOn(spot, position) });
  if (amount instanceof Refusal) return amount;
  return stake(pit, seat, spot, amount) ?? { scene: sceneOf(pit), added: { [spot.id]: amount }, skipped: [] };
}

/** Says what each spot should hold in all, or why there is nothing to bet. */
export type Targets = (pit: Pit, seat: Seat) => Iterable<[Spot, number]> | Refusal;

/** A tapped bet. It brings spots up to a total instead of adding to them, so a double tap bets once. */
export async function topUp(visit: Visit, targetsOf: Targets): Promise<Placed | Refusal> {
  const seated = await sitDown(visit);
  if (seated instanceof Refusal) return seated;
  const [pit, seat] = seated;
  const targets = targetsOf(pit, seat);
  if (targets instanceof Refusal) return withRefill(visit, pit, targets);
  const added: Bets = {};
  const skipped: [Spot, Refusal][] = [];
  for (const [spot, total] of targets) {
    const amount = total - (seat.bets[spot.id] ?? 0);
    if (amount <= 0) continue;
    const refusal = stake(pit, seat, spot, amount);
    if (refusal) skipped.push([spot, refusal]);
    else added[spot.id] = amount;
  }
  const refusal = Object.keys(added).length === 0 && skipped[0]?.[1];
  return refusal ? new Refusal(refusal.reason, refusal.remedy ?? "bets") : { scene: sceneOf(pit), added, skipped };
}

export const fullOdds: Targets = (pit, seat) => {
  const spots = SPOTS.filter((spot) => spot.odds && !whyClosed(spot, positionAt(pit)));
  if (spots.length === 0) {
    return new Refusal("Odds go behind a Pass or Come bet that has its number, and you have none yet.", "bets");
  }
  // Worked out one at a time, since each bet leaves less for the next.
  return (function* (): Iterable<[Spot, number]> {
    for (const spot of spots) {
      const position = positionAt(pit);
      yield [spot, (seat.bets[spot.id] ?? 0) + (largestStake(spot, position) || roomOn(spot, position))];
    }
  })();
};

export const lastStakes: Targets = (pit, seat) => {
  const position = positionAt(pit);
  const open = stakesOf(seat.lastStakes).filter(([spot]) => !whyClosed(spot, position));
  if (open.length === 0) return new Refusal("You have no earlier bet here that can be made again now.", "bets");
  return open.map(([spot, last]) => [spot, Math.min(last, (seat.bets[spot.id] ?? 0) + roomOn(spot, position))]);
};

/** One bet by its typed name, or all that may come down. It works from any channel. */
export async function takeDown(visit: Visit, name?: string): Promise<TakenDown | Refusal> {
  const { player, actor } = visit;
  const pit = await Pit.of(visit);
  const seat = pit?.mySeat;
  const bets = seat?.bets ?? {};
  // "all" is also a bet, so it means everything only to a player who does not hold that one.
  const everything = name === undefined || (/^\s*(all( bets)?|everything)\s*$/i.test(name) && !bets.all);
  const spot = everything ? undefined : parseSpot(name, pit?.table.hand.point ?? null, ({ id }) => id in bets);
  if (spot instanceof Refusal) return spot;

  if (!pit || !seat || !hasBets(seat)) {
    const pass = !spot || spot.id === "pass" ? withdrawStake(player, actor.id) : 0;
    if (pass) return { removed: { pass }, chips: player.chips };
    return new Refusal("You have no bets that can come down.");
  }
  if (spot && !bets[spot.id]) return new Refusal(`You have no bet on ${spot.label}.`);
  const removed = spot?.locked?.(pit.table.hand) ? {} : removable(bets, pit.table.hand, spot);
  if (Object.keys(removed).length === 0) {
    const locked = listOf(spot ? [spot.label] : stakesOf(bets).map(([{ label }]) => label), "and");
    return new Refusal(`${locked} must stay up until the dice decide. Leaving plays that out at once.`, "leave");
  }
  pit.takeDown(seat, removed);
  pit.markActive(seat);
  return { scene: pit.channel === actor.channel ? sceneOf(pit) : undefined, removed, chips: player.chips };
}

/** This channel's table, for choosing a bet. */
export async function viewBets(visit: Visit): Promise<Scene | Refusal> {
  return visit.betting ? sceneOf(await Pit.here(visit)) : BETTING_OFF;
}

/** The actor's bets that may come down, wherever they sit. */
export async function removableBets(visit: Visit): Promise<Bets> {
  const pit = await Pit.of(visit);
  return pit?.mySeat ? removable(pit.mySeat.bets, pit.table.hand) : {};
}
