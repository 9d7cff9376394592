import { sha256 } from "../fair/dice.ts";
import { Refusal } from "../table/refusal.ts";
import { type Seat, seatOf } from "../table/seats.ts";
import { settle } from "../table/settle.ts";
import { diceFreeAt, mayThrow, passDice, recordThrow, sevenedOut, waitingFor } from "../table/turns.ts";
import { countdown, listOf, nameOf } from "../table/words.ts";
import { type Panel, rollGame } from "./panel.ts";
import { Pit, throwWith } from "./pit.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { tallyRolls } from "./tally.ts";
import { BETTING_OFF, type Visit } from "./visit.ts";

/** With betting off, a table is shown only while it has players to finish. */
export async function showTable(visit: Visit): Promise<Scene | Refusal> {
  const pit = await Pit.here(visit);
  return visit.betting || pit.table.seats.length > 0 ? sceneOf(pit) : BETTING_OFF;
}

/** Runs `work` for an actor who sits at this channel's table. */
async function whileSeated(
  visit: Visit,
  work: (pit: Pit, seat: Seat) => Refusal | undefined,
): Promise<Scene | Refusal> {
  const pit = await Pit.here(visit);
  if (pit.mySeat) return work(pit, pit.mySeat) ?? sceneOf(pit);
  if (!visit.betting) return BETTING_OFF;
  const earlier = visit.player.departure ? " `/chips` shows how your last bets ended." : "";
  return new Refusal(`You are not at this table. Make any bet to take a seat.${earlier}`, "bets");
}

function whyNotNow({ table, visit }: Pit, seat: Seat): Refusal {
  const shooter = seatOf(table, table.shooter) as Seat;
  const waiting = waitingFor(table, visit.now);
  const names = listOf(
    waiting.map((other) => (other === seat ? "you" : nameOf(other))),
    "and",
  );
  const verb = waiting.length > 1 || waiting[0] === seat ? "are" : "is";
  const when = waiting.length > 0 ? `once ${names} ${verb} ready, or ${countdown(table.closesAt ?? 0)}` : "now";
  if (shooter === seat) return new Refusal(`Bets are still open. You can throw ${when}.`, { throw: table.throws });
  const later = `If they do not, you can take the dice ${countdown(diceFreeAt(table))}.`;
  const remedy = waiting.includes(seat) ? { ready: table.throws } : undefined;
  return new Refusal(`${nameOf(shooter)} has the dice, and can throw ${when}. ${later}`, remedy);
}

function throwDice(pit: Pit, thrower: Seat): Refusal | undefined {
  const { table, visit } = pit;
  const { player } = visit;
  if (!mayThrow(table, thrower.user, visit.now)) return whyNotNow(pit, thrower);
  table.seeds.client ||= sha256(player.seeds.client);
  const roll = throwWith(table.seeds);
  for (const seat of table.seats) {
    const { bets, paid, decided } = settle(seat.bets, table.hand, roll);
    seat.bets = bets;
    seat.decided = decided;
    pit.pay(seat, paid, decided);
  }
  recordThrow(table, thrower.user, roll, visit.settings.bettingSeconds > 0);
  tallyRolls(player.stats, [roll]);
  player.stats.longestHand = Math.max(player.stats.longestHand, table.run);
  player.listed = true;
  if (sevenedOut(table)) {
    pit.endHand();
    passDice(table, pit.solvent);
  }
  pit.checkTurn();
  return undefined;
}

/** `/roll`: for the table while seated at this channel's, and otherwise in the player's own game. */
export async function rollDice(visit: Visit): Promise<Scene | Panel | Refusal> {
  const pit = visit.player.table === visit.actor.channel ? await Pit.of(visit) : undefined;
  if (!pit?.mySeat) return rollGame(visit);
  pit.markActive(pit.mySeat);
  return throwDice(pit, pit.mySeat) ?? sceneOf(pit);
}

/** A table's Roll button, which is good for one throw. */
export function pressThrow(visit: Visit, throws: number): Promise<Scene | Refusal> {
  return whileSeated(visit, (pit, seat) => {
    if (throws === pit.table.throws) return throwDice(pit, seat);
    return new Refusal("That throw has been made. This button is for the next one.", { throw: pit.table.throws });
  });
}

export function markReady(visit: Visit): Promise<Scene | Refusal> {
  return whileSeated(visit, (_pit, seat) => {
    seat.ready = true;
    return undefined;
  });
}

export function handOnDice(visit: Visit): Promise<Scene | Refusal> {
  return whileSeated(visit, ({ table, solvent }, seat) => {
    if (table.shooter !== seat.user) return new Refusal("Only the shooter can pass the dice.");
    return passDice(table, solvent) ? undefined : new Refusal("Nobody else here can take the dice.");
  });
}
