import { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../../text/refusals.ts";
import type { Person } from "../actor.ts";
import { findPlayer } from "../admin/players.ts";
import type { Casino } from "../casino.ts";
import { hides } from "../records/community-schemas.ts";
import { DIRECT } from "../records/keys.ts";
import type { ServerRecords } from "../records/server-records.ts";
import type { Stats } from "../records/stats.ts";
import { tournamentsWon } from "../tournaments/standings.ts";

export interface Career {
  name: string;
  stats: Stats;
  tournaments: number;
  betting: boolean;
}

export async function showStats(casino: Casino, records: ServerRecords, person?: Person): Promise<Career | Refusal> {
  const { actor, settings, noBets } = records;
  // Direct messages are all one place in the store, but their players are strangers.
  if (person && person.id !== actor.user && actor.server === DIRECT) {
    return refusal("stranger");
  }
  const player = person ? await findPlayer(records, person) : records.me;
  if (player instanceof Refusal) return player;
  if (person && player !== records.me && hides(await casino.markers.load(records.transaction, person.id), player))
    return refusal("hiding");
  const tournaments = settings.tournament
    ? await tournamentsWon(records, casino.store.adapter, person?.id ?? actor.user)
    : 0;
  return { name: person?.name ?? player.name, stats: player.stats, tournaments, betting: !noBets };
}
