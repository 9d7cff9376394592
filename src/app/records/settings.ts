import { layoutOf } from "../../engine/bets/layout.ts";
import { USUAL_HOUSE } from "../../engine/house.ts";
import { type Rules, USUAL_LIMITS } from "../../engine/rules.ts";
import { Conflict } from "../../store/errors.ts";
import type { Transaction } from "../../store/transaction.ts";
import { settingsKey, spareSettingsKey } from "./keys.ts";
import { FORMAT, SETTINGS, type Settings } from "./schemas.ts";

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  format: FORMAT,
  season: 1,
  ...USUAL_LIMITS,
  ...USUAL_HOUSE,
  language: null,
  tournament: null,
  unposted: [],
};

/** No server can take bets where the host does not. */
export function rulesOf(settings: Settings, hostBetting: boolean = true, now: number = Infinity): Rules {
  const { betting, startingChips, dailyChips, minBet, minProp, maxBet, bettingSeconds, tournament } = settings;
  return {
    layout: layoutOf(settings),
    betting: betting && hostBetting,
    startingChips,
    dailyChips,
    minBet,
    minProp,
    maxBet,
    bettingSeconds,
    tournament: tournament && !tournament.final && now < tournament.endsAt ? tournament.number : undefined,
  };
}

/** A record is from a later season than the settings: a reset landed between two reads, or the settings were lost. */
export class LaterSeason extends Conflict {
  readonly server: string;
  readonly season: number;

  constructor(server: string, season: number) {
    super();
    this.server = server;
    this.season = season;
  }
}

export function settingsKeys(server: string): string[] {
  return [settingsKey(server), spareSettingsKey(server)];
}

/**
 * From the second season the settings have a spare copy. If the season's number were lost, newcomers would start in
 * season 1, and their records would be wiped as soon as the true number came to light.
 */
export function saveSettings(transaction: Transaction, server: string, settings: Settings): Settings {
  transaction.put(SETTINGS, settingsKey(server), settings);
  if (settings.season > 1) transaction.put(SETTINGS, spareSettingsKey(server), settings);
  return settings;
}

/** Puts back a copy that is missing. The transaction must have loaded `settingsKeys(server)`. */
export function readSettings(transaction: Transaction, server: string): Settings {
  const [main, spare] = [
    transaction.get(SETTINGS, settingsKey(server)),
    transaction.getIfSound(SETTINGS, spareSettingsKey(server)),
  ];
  const settings = main ?? spare ?? DEFAULT_SETTINGS;
  return settings.season > 1 && !(main && spare) ? saveSettings(transaction, server, settings) : settings;
}

/** Rereads the settings after a record from a later season was met. If they are still behind, they take its season. */
export async function adoptSeason(transaction: Transaction, { server, season }: LaterSeason): Promise<void> {
  await transaction.load(settingsKeys(server));
  const settings = readSettings(transaction, server);
  if (settings.season < season) saveSettings(transaction, server, { ...settings, season });
}
