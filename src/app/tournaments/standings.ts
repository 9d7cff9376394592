import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { Entry } from "../../engine/state.ts";
import type { Adapter } from "../../store/adapter.ts";
import { refusal } from "../../text/refusals.ts";
import { placingOf, type Row, rowsOf } from "../boards/placings.ts";
import { BY_TOTAL, ENTRY, RESULT, UNRANKED } from "../records/community-schemas.ts";
import { entryKey, entryKeysIn, resultKey, standingsOf } from "../records/keys.ts";
import type { Tournament } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { runOf } from "./rounds.ts";

const PLACES_SHOWN = 10;

export interface Standings {
  entrants: number;
  rows: Row[];
  /** How many share the first place. */
  leaders: number;
  /** The actor's place, if they are ranked. */
  mine?: { rank: number; total: number };
}

/** A server's latest tournament, as the actor sees it. */
export interface TournamentSnapshot {
  tournament: Tournament;
  open: boolean;
  standings: Standings;
  entry?: Entry;
  /** The rounds that the actor has played in a row, if it repeats. */
  run: number;
  /** The result of the tournament before it, which stays on show until this one has its own. */
  previous?: Standings;
}

export async function loadStandings(records: ServerRecords, adapter: Adapter, number: number): Promise<Standings> {
  const { transaction, actor } = records;
  const [board, key] = [standingsOf(actor.server, number), entryKey(actor.server, actor.user, number)];
  const [top, entrants] = await Promise.all([
    adapter.ranking(board, BY_TOTAL, 0, PLACES_SHOWN),
    adapter.countAtLeast(board, BY_TOTAL, UNRANKED),
    transaction.load([key]),
  ]);
  const ranked = top.filter(({ score }) => score !== UNRANKED);
  const mine = transaction.getIfSound(ENTRY, key);
  return {
    entrants,
    rows: await rowsOf(records, ranked.map(placingOf)),
    leaders: ranked[0] ? await adapter.countAtLeast(board, BY_TOTAL, ranked[0].score) : 0,
    mine:
      mine?.played && !mine.banned
        ? { rank: await adapter.rankOf(board, BY_TOTAL, mine.total), total: mine.total }
        : undefined,
  };
}

export async function showTournament(records: ServerRecords, adapter: Adapter): Promise<TournamentSnapshot | Refusal> {
  const { settings, rules, noBets, me } = records;
  const { tournament } = settings;
  if (noBets || !tournament) return noBets ?? refuse("no-tournament");
  const { number, previous, final } = tournament;
  return {
    tournament,
    open: rules.tournament === number,
    standings: await loadStandings(records, adapter, number),
    entry: me.state.entry?.tournament === number ? me.state.entry : undefined,
    run: runOf(tournament, me),
    previous: previous && !final ? await loadStandings(records, adapter, previous) : undefined,
  };
}

/** The result of an earlier tournament, unless it was a round that has been cleared away since. */
export async function showResult(
  records: ServerRecords,
  adapter: Adapter,
  number: number,
): Promise<Standings | Refusal> {
  const { transaction, actor, noBets } = records;
  const key = resultKey(actor.server, number);
  await transaction.load([key]);
  return noBets ?? (transaction.has(key) ? loadStandings(records, adapter, number) : refusal("round-gone"));
}

/** Counted from a player's entries, so that the result of a tie among thousands need not wait for a write to each. */
export async function tournamentsWon(
  { transaction, actor }: ServerRecords,
  adapter: Adapter,
  user: string,
): Promise<number> {
  const keys = entryKeysIn(actor.server, await adapter.keysOwnedBy(user));
  await transaction.load(keys);
  const entries = keys
    .flatMap((key) => transaction.getIfSound(ENTRY, key) ?? [])
    .filter(({ played, banned }) => played && !banned);
  await transaction.load(entries.map(({ tournament }) => resultKey(actor.server, tournament)));
  return entries.filter(
    ({ tournament, total }) => transaction.getIfSound(RESULT, resultKey(actor.server, tournament))?.best === total,
  ).length;
}
