import { type Bets, stakesOf } from "../table/layout.ts";
import { removable } from "../table/limits.ts";
import { parseSpot } from "../table/names.ts";
import { Refusal } from "../table/refusal.ts";
import type { Spot } from "../table/spot.ts";
import { listOf } from "../table/words.ts";
import { withdrawStake } from "./own-game.ts";
import { Pit } from "./pit.ts";
import { type Scene, sceneOf } from "./scene.ts";
import type { Visit } from "./visit.ts";

export interface TakenDown {
  /** Only when the player sits at this channel's table. */
  scene?: Scene;
  removed: Bets;
  /** The stake that came back from the player's own game. */
  ownStake: number;
  chips: number;
}

/** Undefined means every bet. */
function chosenSpot(typed: string, bets: Bets, point: number | null): Spot | Refusal | undefined {
  const word = typed.trim().toLowerCase();
  // "all" is also a bet, so it means everything only to a player who does not hold that one.
  if (word === "everything" || word === "all bets" || (word === "all" && !bets.all)) return undefined;
  return parseSpot(typed, point, ({ id }) => id in bets);
}

/** One bet, as typed or as picked from a menu, or all that may come down. It works from any channel. */
export async function takeDown(visit: Visit, which?: string | Spot): Promise<TakenDown | Refusal> {
  const { player, actor } = visit;
  const pit = await Pit.of(visit);
  const seat = pit?.mySeat;
  const bets = seat?.bets ?? {};
  const spot = typeof which === "string" ? chosenSpot(which, bets, pit?.table.hand.point ?? null) : which;
  if (spot instanceof Refusal) return spot;

  const removed = pit ? removable(bets, pit.table.hand, spot) : {};
  const ownToo = !spot || (typeof which === "string" && spot.id === "pass" && !removed.pass);
  const ownStake = ownToo ? withdrawStake(player, actor.id) : 0;
  if (Object.keys(removed).length === 0 && ownStake === 0) {
    const locked = stakesOf(bets).flatMap(([held]) => (!spot || held === spot ? held.label : []));
    if (locked.length === 0)
      return new Refusal(`You have no ${spot ? `bet on ${spot.label}` : "bets that can come down"}.`);
    return new Refusal(
      `${listOf(locked, "and")} must stay up until the dice decide. Leaving plays that out at once.`,
      "leave",
    );
  }
  if (seat) {
    pit.takeDown(seat, removed);
    pit.markActive(seat);
  }
  return { scene: pit?.channel === actor.channel ? sceneOf(pit) : undefined, removed, ownStake, chips: player.chips };
}

/** The actor's bets that may come down, wherever they sit. */
export async function removableBets(visit: Visit): Promise<Bets> {
  const pit = await Pit.of(visit);
  return pit?.mySeat ? removable(pit.mySeat.bets, pit.table.hand) : {};
}
