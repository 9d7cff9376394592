import type { Ranked } from "../../store/adapter.ts";
import type { Placing } from "../records/community-schemas.ts";
import { parseKey } from "../records/keys.ts";
import { publicName } from "../records/players.ts";
import type { ServerRecords } from "../records/server-records.ts";

/** A line of a board. It has no name where its player is hidden, banned or erased. */
export interface Row {
  rank: number;
  name: string | null;
  score: number;
  mine: boolean;
}

export function placingOf({ rank, key, name, score }: Ranked): Placing {
  return { rank, score, player: name === null ? null : { id: parseKey(key).id, name } };
}

/** The rows of a past season or a tournament, where a player who hides or is banned keeps their place with no name. */
export async function rowsOf(records: ServerRecords, placings: Placing[]): Promise<Row[]> {
  await records.loadPlayers(placings.flatMap(({ player }) => player?.id ?? []));
  return placings.map(({ rank, score, player }) => {
    const name = player && publicName(records.playerIfSound(player.id));
    return { rank, score, name, mine: name !== null && player?.id === records.actor.user };
  });
}
