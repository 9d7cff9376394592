import { chipsOf } from "../../engine/ledger.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { MAX_BET } from "../../engine/rules.ts";
import { parseAmount } from "../../text/amounts.ts";
import { refusal } from "../../text/refusals.ts";
import { closeBets, unseat } from "../play/leaving.ts";
import { OpenTable } from "../play/open-table.ts";
import { BAN } from "../records/community-schemas.ts";
import { banKey } from "../records/keys.ts";
import { FORMAT, type PlayerRecord, type Settings } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";
import { saveSettings } from "../records/settings.ts";
import { noteStanding } from "../tournaments/entries.ts";
import { logAction } from "./log.ts";

/** Half the idle time, so that nobody loses their seat while waiting to throw. */
export const MAX_BETTING_SECONDS = 300;

/** The choice of `language` that follows the server's own, which is stored as null. */
export const SERVERS_OWN = "server";

export interface Person {
  id: string;
  name: string;
}

export type SettingsChange = Partial<Omit<Settings, "format" | "season" | "tournament" | "unposted">>;

/** Has every table of the server drawn again. */
export function saveAndShow({ transaction, actor }: ServerRecords, settings: Settings): Settings {
  actor.touched?.(actor.server);
  return saveSettings(transaction, actor.server, settings);
}

export async function changeSettings(records: ServerRecords, change: SettingsChange): Promise<Settings | Refusal> {
  const settings = { ...records.settings, ...change };
  const { minBet, minProp, maxBet, bettingSeconds } = settings;
  if (maxBet > MAX_BET) return refusal("max-bet-high", { most: MAX_BET });
  for (const [option, least] of [
    ["min-bet", minBet],
    ["min-prop", minProp],
  ] as const) {
    if (least < 1) return refusal("minimum-low", { option });
    if (least > maxBet) return refusal("limits-crossed", { option, least, most: maxBet });
  }
  if (!Number.isInteger(bettingSeconds) || bettingSeconds < 0 || bettingSeconds > MAX_BETTING_SECONDS) {
    return refusal("betting-seconds", { most: MAX_BETTING_SECONDS });
  }
  const changes = Object.entries(change)
    .map(([name, after]) => ({
      what: name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`),
      before: records.settings[name as keyof SettingsChange] ?? SERVERS_OWN,
      after: after ?? SERVERS_OWN,
    }))
    .filter(({ before, after }) => before !== after);
  if (changes.length > 0) await logAction(records, "settings", changes);
  return saveAndShow(records, settings);
}

export async function findPlayer(records: ServerRecords, { id }: Person): Promise<PlayerRecord | Refusal> {
  await records.loadPlayers([id]);
  return records.player(id) ?? refusal("unknown-player");
}

/** Sets a player's free chips. Their bets stay up. */
export async function setChips(records: ServerRecords, { id, name }: Person, typed: string): Promise<number | Refusal> {
  if (!records.rules.betting) return refuse("betting-off");
  await records.loadPlayers([id]);
  const player = records.enrol(id, name);
  const table = await OpenTable.of(records, id);
  const before = chipsOf(records.rules, player.state);
  const after = parseAmount(typed, { chips: before });
  if (after instanceof Refusal) return after;
  (table ?? records).step({ type: "setChips", chips: after }, id);
  records.save(id).adjusted = { at: records.now, before, after };
  await logAction(records, "chips", [{ what: "chips", before, after }], { id, name });
  return after;
}

/** Unseats a player as if they had left, and takes them off the leaderboards until they play again. */
export async function removePlayer(records: ServerRecords, person: Person): Promise<Person | Refusal> {
  const player = await findPlayer(records, person);
  if (player instanceof Refusal) return player;
  await unseat(records, person.id);
  records.save(person.id).listed = false;
  await logAction(records, "remove", [], person);
  return person;
}

/** The ban is a record of its own, so that erasing the player's does not lift it. */
export async function setBan(records: ServerRecords, person: Person, banned: boolean): Promise<Person | Refusal> {
  const { transaction, actor, now } = records;
  const { id, name } = person;
  const key = banKey(actor.server, id);
  await Promise.all([transaction.load([key]), records.loadPlayers([id])]);
  if (transaction.has(key) === banned) return refusal(banned ? "banned-already" : "not-banned");
  if (banned) transaction.put(BAN, key, { format: FORMAT, at: now });
  else transaction.erase(key);
  // Everyone whom the log names has a record, by which an erasure finds the server.
  records.enrol(id, name);
  records.save(id).banned = banned;
  if (banned) await closeBets(records, id);
  noteStanding(records, id);
  await logAction(records, banned ? "ban" : "unban", [{ what: "banned", before: !banned, after: banned }], person);
  return person;
}
