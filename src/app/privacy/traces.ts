import { randomUUID } from "node:crypto";
import type { Transaction } from "../../store/transaction.ts";
import { BAN, ENTRY, LOG, type LogEntry, SEASON } from "../records/community-schemas.ts";
import { banKey, entryKey, entryKeysIn, logKey, playerKey, seasonKey, tableKey } from "../records/keys.ts";
import { PLAYER, SETTINGS, TABLE } from "../records/schemas.ts";
import { settingsKeys } from "../records/settings.ts";
import { forgetAt } from "./left-tables.ts";

/** The places outside a user's own record where a server can name them: its log, a ban, past seasons, entries, tables. */
export class Traces {
  readonly #transaction: Transaction;
  readonly #server: string;
  readonly #user: string;
  #seasons: string[] = [];
  #entries: string[] = [];
  #tables: string[] = [];

  constructor(transaction: Transaction, server: string, user: string) {
    this.#transaction = transaction;
    this.#server = server;
    this.#user = user;
  }

  /** `owned` are all of the user's keys. */
  async load(owned: string[]): Promise<this> {
    const [transaction, server] = [this.#transaction, this.#server];
    const copies = settingsKeys(server);
    await transaction.load([...copies, playerKey(server, this.#user)]);
    const settings = copies.map((key) => transaction.getIfSound(SETTINGS, key)).find(Boolean);
    // If the settings are lost, the season's number comes from the player's record.
    const player = transaction.getIfSound(PLAYER, playerKey(server, this.#user));
    const season = Math.max(settings?.season ?? 1, player?.season ?? 1);
    this.#seasons = Array.from({ length: season - 1 }, (_, index) => seasonKey(server, index + 1));
    // They may have entered since their keys were listed.
    const latest = settings?.tournament ? [entryKey(server, this.#user, settings.tournament.number)] : [];
    this.#entries = [...new Set([...entryKeysIn(server, owned), ...latest])];
    const channels = player ? new Set([...player.leftTables, player.state.table ?? []].flat()) : [];
    this.#tables = [...channels].map((channel) => tableKey(server, channel));
    const lists = [...this.#seasons, ...this.#entries, ...this.#tables];
    await transaction.load([logKey(server), banKey(server, this.#user), ...lists]);
    return this;
  }

  /** The traces, for an export. Other people's names and ids are left out. */
  list(): object {
    const [transaction, user] = [this.#transaction, this.#user];
    const log = transaction.getIfSound(LOG, logKey(this.#server))?.entries ?? [];
    return {
      bannedAt: transaction.getIfSound(BAN, banKey(this.#server, user))?.at ?? null,
      tournaments: this.#entries.flatMap((key) => transaction.getIfSound(ENTRY, key) ?? []),
      tables: this.#tables.flatMap((key) => {
        const { state, evening, handNets } = transaction.getIfSound(TABLE, key) ?? {};
        const theirs = <T extends { user: string | null }>(all: T[] = []): T[] =>
          all.filter((one) => one.user === user);
        return state ? { channel: state.id, evening: theirs(evening?.guests), hands: theirs(handNets) } : [];
      }),
      pastSeasons: this.#seasons.flatMap((key, index) =>
        Object.entries(transaction.getIfSound(SEASON, key)?.boards ?? {}).flatMap(([board, placings]) =>
          placings
            .filter(({ player }) => player?.id === user)
            .map((placing) => ({ season: index + 1, board, ...placing })),
        ),
      ),
      log: log
        .filter(({ admin, player }) => admin?.id === user || player?.id === user)
        .map((entry) => without(entry, (id) => id !== user)),
    };
  }

  /** Placings, tournament entries and log entries stay, but lose the user's name and id. A damaged record is erased whole. */
  async erase(): Promise<void> {
    const [transaction, user] = [this.#transaction, this.#user];
    const key = logKey(this.#server);
    const log = transaction.getIfSound(LOG, key);
    if (!log) transaction.erase(key);
    else
      transaction.put(LOG, key, { ...log, entries: log.entries.map((entry) => without(entry, (id) => id === user)) });
    for (const key of this.#seasons) {
      const season = transaction.getIfSound(SEASON, key);
      for (const placing of Object.values(season?.boards ?? {}).flat())
        if (placing.player?.id === user) placing.player = null;
      if (season) transaction.put(SEASON, key, season);
      else transaction.erase(key);
    }
    for (const key of this.#tables) forgetAt(transaction, key, user);
    for (const key of this.#entries) {
      const entry = transaction.getIfSound(ENTRY, key);
      transaction.erase(key);
      if (!entry) continue;
      const nameless = entryKey(this.#server, randomUUID(), entry.tournament);
      await transaction.load([nameless]);
      transaction.put(ENTRY, nameless, { ...entry, player: null, seated: false });
    }
  }
}

function without(entry: LogEntry, drop: (id: string) => boolean): LogEntry {
  const { admin, player } = entry;
  return { ...entry, admin: admin && drop(admin.id) ? null : admin, player: player && drop(player.id) ? null : player };
}
