import type { Roll } from "../game/rules.ts";
import type { Bet, SpotId } from "./bets/spot.ts";
import type { Refusal } from "./refusal.ts";
import type { Decided, Departure, User } from "./state.ts";

/** Where a player's bets can lie. */
export type Place = "table" | "game";

/** The house pays wins and takes losses, and the bank makes gifts. Neither has a balance. A `stack` is for a tournament. */
export type Account = "house" | "bank" | { user: User; stack?: boolean } | { user: User; at: Place; spot: SpotId };

/** What an action did. Statistics and views read these. */
export type Event =
  | { type: "moved"; from: Account; to: Account; chips: number }
  | { type: "granted"; user: User; chips: number }
  | { type: "placed"; user: User; spot: SpotId; chips: number }
  | { type: "skipped"; spot: SpotId; refusal: Refusal }
  | { type: "called"; spot: SpotId; call: Bet["call"] }
  | { type: "takenDown"; at: Place; spot: SpotId; chips: number }
  /** `run` counts a shooter's throws in this hand. Rolls that only play out bets have no `at`. */
  | { type: "rolled"; user: User; roll: Roll; at?: Place; run?: number }
  /** All that one roll decided for one player. */
  | { type: "decided"; user: User; bets: Decided[]; stack?: boolean }
  | { type: "gameEnded"; user: User; won: boolean; rolls: number }
  | { type: "seated"; user: User }
  | { type: "left"; user: User; table: string; departure: Departure }
  | { type: "handEnded" };

export function eventsOf<Type extends Event["type"]>(events: readonly Event[], type: Type): (Event & { type: Type })[] {
  return events.filter((event): event is Event & { type: Type } => event.type === type);
}
