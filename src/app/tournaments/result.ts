import pLimit from "p-limit";
import { isDamage } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { type Casino, NOBODY } from "../casino.ts";
import { OpenTable } from "../play/open-table.ts";
import { BY_TOTAL, ENTRY, RESULT } from "../records/community-schemas.ts";
import { parseKey, playerKey, resultKey, settingsKey, standingsOf } from "../records/keys.ts";
import { FORMAT } from "../records/schemas.ts";
import type { Actor, ServerRecords } from "../records/server-records.ts";
import { saveSettings } from "../records/settings.ts";
import { loadStandings, type Standings } from "./standings.ts";

/** Few, since players wait while these are worked out. */
const SETTLED_AT_ONCE = 8;
const READ_AT_ONCE = 200;
/** How long one copy of the bot has to post a result. If it dies meanwhile, another takes over after this. */
const POSTING_MS = 30_000;
/** A result whose channel is never used again would otherwise be kept for ever. */
const UNPOSTED_KEPT = 10;

/** The keys of the entries whose players still sit at a table. */
async function seatedEntries(store: Store, server: string, number: number): Promise<string[]> {
  const seated: string[] = [];
  const entries = await store.adapter.keysOn(standingsOf(server, number), BY_TOTAL);
  for (let at = 0; at < entries.length; at += READ_AT_ONCE) {
    const keys = entries.slice(at, at + READ_AT_ONCE);
    await store.read(async (transaction) => {
      await transaction.load(keys);
      seated.push(...keys.filter((key) => transaction.getIfSound(ENTRY, key)?.seated));
    });
  }
  return seated;
}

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
  const settle = (key: string): Promise<void> =>
    casino.upkeep(playerKey(server, parseKey(key).id), actor, (records) => settleEntrant(records, key));
  const inTurn = pLimit(SETTLED_AT_ONCE);
  await Promise.all((await seatedEntries(casino.store, server, number)).map((key) => inTurn(settle, key)));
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
