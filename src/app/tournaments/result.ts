import pLimit from "p-limit";
import { isDamage } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { theBot } from "../actor.ts";
import type { Casino, UseCase } from "../casino.ts";
import type { Acted } from "../effects.ts";
import { OpenTable } from "../play/open-table.ts";
import { BY_TOTAL, ENTRY, RESULT } from "../records/community-schemas.ts";
import { parseKey, playerKey, resultKey, settingsKey, standingsOf } from "../records/keys.ts";
import { FORMAT, type Settings } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { saveSettings } from "../records/settings.ts";
import { loadStandings, type Standings } from "./standings.ts";

/** It is small because other players' actions wait while these are worked out. */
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

/** Loading an entrant's table settles their bets. If a record is damaged, the bets count at their stake instead. */
async function settleEntrant(records: ServerRecords, key: string): Promise<void> {
  const { transaction } = records;
  const { id } = parseKey(key);
  await Promise.all([transaction.load([key]), records.loadPlayers([id])]);
  try {
    await OpenTable.ofPlayer(records, id);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const entry = transaction.getIfSound(ENTRY, key);
  if (entry) transaction.put(ENTRY, key, { ...entry, seated: false });
  else transaction.erase(key);
}

/** Settles a tournament that is over, and makes its standings final. The outcome is all the results still to post. */
export async function closeTournament(casino: Casino, server: string): Promise<Acted<Settings["unposted"]>> {
  const actor = theBot(server);
  const { adapter } = casino.store;
  const before = await casino.look(actor, (records) => records);
  const { tournament, unposted } = before.settings;
  if (!tournament || tournament.final || before.rules.tournament) return before.report(unposted);
  const { number } = tournament;
  const settle = (key: string): Promise<Acted<void>> =>
    casino.update(playerKey(server, parseKey(key).id), actor, (records) => settleEntrant(records, key));
  const inTurn = pLimit(SETTLED_AT_ONCE);
  const seated = await seatedEntries(casino.store, server, number);
  const settled = await Promise.all(seated.map((key) => inTurn(settle, key)));
  const closed = await casino.update(settingsKey(server), actor, async (records) => {
    const { transaction, settings } = records;
    if (settings.tournament?.number !== number || settings.tournament.final) return settings.unposted;
    const { rows } = await loadStandings(records, adapter, number);
    await transaction.load([resultKey(server, number)]);
    transaction.put(RESULT, resultKey(server, number), { format: FORMAT, best: rows[0]?.score ?? null });
    const unposted = [...settings.unposted, { number, channel: tournament.channel, postingUntil: 0 }];
    const changes = { tournament: { ...tournament, final: true }, unposted: unposted.slice(-UNPOSTED_KEPT) };
    return saveSettings(transaction, server, { ...settings, ...changes }).unposted;
  });
  return { ...closed, touched: settled.flatMap(({ touched }) => touched) };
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
  const withSettings = async <T>(work: UseCase<T>): Promise<T> =>
    (await casino.update(settingsKey(server), theBot(server), work)).outcome;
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
