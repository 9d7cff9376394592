import { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../../text/refusals.ts";
import { findPlayer, type Person } from "../admin/players.ts";
import type { Casino } from "../casino.ts";
import { hides } from "../records/community-schemas.ts";
import { boardOf, DIRECT, playerKey } from "../records/keys.ts";
import { type Score, scoresOf } from "../records/schemas.ts";
import type { Actor, ServerRecords } from "../records/server-records.ts";
import type { Stats } from "../records/stats.ts";
import { tournamentsWon } from "../tournaments/standings.ts";
import type { Row } from "./placings.ts";
import { pastBoard } from "./seasons.ts";

const PAGE_SIZE = 10;
export const MAX_PAGE = 100_000;

export interface Career {
  name: string;
  stats: Stats;
  tournaments: number;
  betting: boolean;
}

export interface Leaderboard {
  by: Score;
  season: number;
  page: number;
  more: boolean;
  past: boolean;
  rows: Row[];
  /** Why the actor is not ranked, if it is not for want of playing. */
  unranked?: "hiding" | { until: number };
  mine?: { rank: number; score: number };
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

/** `page` counts from 1. With no score chosen it ranks by net winnings, or by streak where betting is off. */
export async function showLeaderboard(
  casino: Casino,
  actor: Actor,
  { by: chosen, page, season }: { by?: Score; page: number; season?: number },
): Promise<Leaderboard | Refusal> {
  if (!Number.isInteger(page) || page < 1 || page > MAX_PAGE) return refusal("no-page");
  const records = await casino.look(actor, (seen) => seen);
  const { settings, knownAs, noBets, me, now } = records;
  if (me.banned) return refusal("banned");
  const betting = !noBets;
  const by = chosen ?? (betting ? "net" : "streak");
  if (by === "net" && noBets) return noBets;
  if (season !== undefined && season !== settings.season) {
    const rows = page > 1 ? refusal("no-page") : await casino.look(actor, (records) => pastBoard(records, season, by));
    return rows instanceof Refusal ? rows : { by, season, past: true, page, more: false, rows, betting };
  }
  // Any action saves the caller's new name.
  if (knownAs !== undefined && knownAs !== actor.name) await casino.act(actor, () => undefined);

  const { adapter } = casino.store;
  const board = boardOf(actor.server, settings.season);
  const score = scoresOf(me)[by];
  const [found, mine] = await Promise.all([
    adapter.ranking(board, by, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
    score === null ? undefined : adapter.rankOf(board, by, score).then((rank) => ({ rank, score })),
  ]);
  const myKey = playerKey(actor.server, actor.user);
  const rows = found.slice(0, PAGE_SIZE).map((row) => ({ ...row, mine: row.key === myKey }));
  const unranked = me.hiding ? "hiding" : me.ranked && now < me.ranked.from ? { until: me.ranked.from } : undefined;
  return {
    by,
    season: settings.season,
    past: false,
    unranked,
    page,
    more: found.length > PAGE_SIZE,
    rows,
    mine,
    betting,
  };
}
