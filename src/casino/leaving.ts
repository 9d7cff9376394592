import type { PublicSeeds } from "../fair/seeds.ts";
import { Refusal } from "../table/refusal.ts";
import { hasBets, type Seat, seatOf } from "../table/seats.ts";
import { Pit } from "./pit.ts";
import type { Departure, Player } from "./records.ts";
import { type Purse, purseOf, sceneOf } from "./scene.ts";
import type { Visit } from "./visit.ts";

export interface Left extends Purse {
  departure: Departure;
  betting: boolean;
  shooter?: Seat;
  /** The table's seed, if this emptied the table. */
  revealed?: PublicSeeds["retired"][number];
}

/** Takes a player from their table, if they sit at one. */
export async function unseat(visit: Visit, player: Player): Promise<[Pit, Departure] | undefined> {
  const pit = await Pit.of(visit, player);
  const seat = pit?.seatFor(player);
  return pit && seat && [pit, pit.leave(seat, player)];
}

/** Gives up the actor's seat if it has no bets. Otherwise says in which channel they are. */
export async function leaveIfFree(visit: Visit): Promise<string | undefined> {
  const pit = await Pit.of(visit);
  if (pit?.mySeat && !hasBets(pit.mySeat)) pit.leave(pit.mySeat, visit.player);
  return visit.player.table ?? undefined;
}

/** `onlyHere` is for a table's own button, which must not play out bets at another. */
export async function leaveTable(visit: Visit, onlyHere: boolean): Promise<Left | Refusal> {
  const { player, betting, actor } = visit;
  const [pit, departure] = (await unseat(visit, player)) ?? [];
  if (!pit || !departure) return new Refusal("You are not at a table.");
  if (onlyHere && pit.channel !== actor.channel)
    return new Refusal(`Your seat is not here but in <#${pit.channel}>.`, "leave");
  const { table, dice } = sceneOf(pit);
  const shooter = seatOf(table, table.shooter);
  return { ...purseOf(visit, player), departure, betting, shooter, revealed: shooter ? undefined : dice.retired[0] };
}
