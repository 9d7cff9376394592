import { isDamage } from "../store/errors.ts";
import { type Casino, NOBODY } from "./casino.ts";
import { BY_SEATED, ENTRY, RESULT } from "./community-schemas.ts";
import { parseKey, playerKey, resultKey, settingsKey, standingsOf } from "./keys.ts";
import { OpenTable } from "./open-table.ts";
import { FORMAT } from "./schemas.ts";
import type { Actor, ServerRecords } from "./server-records.ts";
import { saveSettings } from "./settings.ts";
import { loadStandings, type Standings } from "./tournament-standings.ts";

/** Few, since players wait while these are worked out. */
const SETTLED_AT_ONCE = 8;
/** How long one copy of the bot has to post a result. If it dies meanwhile, another takes over after this. */
const POSTING_MS = 30_000;
/** A result whose channel is never used again would otherwise be kept for ever. */
const UNPOSTED_KEPT = 10;

/** Any step at a table settles its entrants. Where a record is damaged, the bets count at their stake. */
async function settleEntrant(records: ServerRecords, key: string): Promise<void> {
  const { transaction } = records;
  const { id } = parseKey(key);
  await Promise.all([transaction.load([key]), records.loadPlayers([id])]);
  try {
    await OpenTable.of(records, id);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const entry = transaction.getIfSound(ENTRY, key);
  if (entry) transaction.put(ENTRY, key, { ...entry, seated: false });
  else transaction.erase(key);
}

/** Settles a tournament that is over, makes its standings final, and notes that its result is to be posted. */
export async function closeTournament(casino: Casino, { server, channel, touched }: Actor): Promise<void> {
  const actor = { ...NOBODY, server, channel, touched };
  const { adapter } = casino.store;
  const { settings, rules } = await casino.look(actor, (records) => records);
  const { tournament } = settings;
  if (!tournament || tournament.final || rules.tournament) return;
  const { number } = tournament;
  for (let more = true; more; ) {
    const seated = await adapter.ranking(standingsOf(server, number), BY_SEATED, 0, SETTLED_AT_ONCE);
    const settle = ({ key }: { key: string }): Promise<void> =>
      casino.upkeep(playerKey(server, parseKey(key).id), actor, (records) => settleEntrant(records, key));
    await Promise.all(seated.map(settle));
    more = seated.length > 0;
  }
  await casino.upkeep(settingsKey(server), actor, async (records) => {
    const { transaction, settings } = records;
    if (settings.tournament?.number !== number || settings.tournament.final) return;
    const { rows } = await loadStandings(records, adapter, number);
    await transaction.load([resultKey(server, number)]);
    transaction.put(RESULT, resultKey(server, number), { format: FORMAT, best: rows[0]?.score ?? null });
    const unposted = [...settings.unposted, { number, channel: tournament.channel, postingUntil: 0 }];
    saveSettings(transaction, server, {
      ...settings,
      tournament: { ...tournament, final: true },
      unposted: unposted.slice(-UNPOSTED_KEPT),
    });
  });
}

/**
 * Has `post` send a tournament's result, unless another copy of the bot is doing that or has done it. The result stays
 * on the list of those to post until `post` says that Discord has confirmed it. Says whether it is off that list.
 */
export async function postResult(
  casino: Casino,
  server: string,
  number: number,
  post: (standings: Standings, language: string | null) => Promise<boolean>,
): Promise<boolean> {
  const withSettings = <T>(work: (records: ServerRecords) => Promise<T> | T): Promise<T> =>
    casino.upkeep(settingsKey(server), { ...NOBODY, server, channel: "" }, work);
  const setPostingUntil = ({ transaction, settings }: ServerRecords, postingUntil: number | "posted"): void => {
    const unposted = settings.unposted.flatMap((result) =>
      result.number !== number ? result : postingUntil === "posted" ? [] : { ...result, postingUntil },
    );
    saveSettings(transaction, server, { ...settings, unposted });
  };
  const claimed = await withSettings(async (records) => {
    const { settings, now } = records;
    const result = settings.unposted.find((result) => result.number === number);
    if (!result || now < result.postingUntil) return !result;
    setPostingUntil(records, now + POSTING_MS);
    return { standings: await loadStandings(records, casino.store.adapter, number), language: settings.language };
  });
  if (typeof claimed === "boolean") return claimed;
  const posted = await post(claimed.standings, claimed.language);
  await withSettings((records) => setPostingUntil(records, posted ? "posted" : 0));
  return posted;
}
