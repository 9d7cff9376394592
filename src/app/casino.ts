import { Refusal } from "../engine/refusal.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { stepWithSeat, unseat } from "./play/leaving.ts";
import { OpenTable } from "./play/open-table.ts";
import { type Marker, NO_MARKER } from "./records/community-schemas.ts";
import { banKey, playerKey, settingsKey, tableKey } from "./records/keys.ts";
import { Markers, overtaken } from "./records/markers.ts";
import type { Settings } from "./records/schemas.ts";
import { markSeen, Repeated } from "./records/seen.ts";
import { type Actor, ServerRecords } from "./records/server-records.ts";
import { adoptSeason, LaterSeason, readSettings, settingsKeys } from "./records/settings.ts";

type UseCase<T> = (records: ServerRecords) => Promise<T | Refusal> | T | Refusal;
type Work<T> = (transaction: Transaction) => Promise<T>;

export const NOBODY = { id: "0", user: "", name: "" };

/** Runs use cases: load, decide, save once. */
export class Casino {
  readonly store: Store;
  /** The host's switch, which no server can override. */
  readonly betting: boolean;
  readonly markers: Markers;
  /** The servers whose tournament has been seen to be over, and has not been announced. */
  readonly resultsDue = new Set<string>();
  readonly #clock: () => number;

  constructor(store: Store, betting: boolean, clock: () => number = Date.now) {
    this.store = store;
    this.betting = betting;
    this.#clock = clock;
    this.markers = new Markers(store, clock);
  }

  /** Applies an interaction once. A refusal changes nothing, but is noted, so that a repeat cannot succeed later. */
  act<T>(actor: Actor, useCase: UseCase<T>, queue: "player" | "table" = "player"): Promise<T | Refusal> {
    const key = queue === "table" ? tableKey(actor.server, actor.channel) : playerKey(actor.server, actor.user);
    return this.transact(key, async (transaction) => {
      const keys = queue === "table" ? [...ServerRecords.keys(actor), key] : ServerRecords.keys(actor);
      const marker = await this.markers.load(transaction, actor.user, keys);
      // It would bring back a record that its owner has since erased.
      if (overtaken(marker, "erase", actor.id)) throw new Repeated();
      const begin = (): ServerRecords => {
        const records = this.#records(transaction, actor, marker);
        markSeen(records.save(actor.user), actor.id);
        return records;
      };
      const first = begin();
      const seat = first.me.state.table;
      // A break can have begun just as its player sat down.
      if (first.barred && seat) await unseat(first, actor.user);
      const outcome = (queue === "table" && first.barred) || (await useCase(first));
      if (outcome instanceof Refusal) {
        transaction.discardWrites();
        const records = begin();
        // A seated player who is refused has still shown that they are there.
        if (records.barred) await unseat(records, actor.user);
        else if (records.me.state.table === actor.channel) await OpenTable.here(records);
        // This refusal is how the player learns of it, so it is given only once.
        if (outcome.code === "entry-over") await stepWithSeat(records, { type: "noteEntryEnd" });
      }
      // A seated player's chips show at their table, however they change.
      if (seat) actor.touched?.(actor.server, seat);
      await actor.beforeSave?.();
      return outcome;
    });
  }

  /** Works on a table, if there is one, as no player: for keeping its message true. */
  tend<T>(
    server: string,
    channel: string,
    work: (table: OpenTable, records: ServerRecords) => Promise<T> | T,
  ): Promise<T | undefined> {
    return this.upkeep(tableKey(server, channel), { ...NOBODY, server, channel }, async (records) => {
      const table = await OpenTable.ifAny(records, OpenTable.load);
      return table && work(table, records);
    });
  }

  /** Work that answers no interaction, or is safe to do twice. It waits its turn for the record at `key`. */
  upkeep<T>(key: string, actor: Actor, work: (records: ServerRecords) => Promise<T> | T): Promise<T> {
    return this.transact(key, async (transaction) => work(await this.open(transaction, actor, [key])));
  }

  /** Saves nothing, so the use case must show neither dice nor seeds. */
  look<T>(actor: Actor, useCase: (records: ServerRecords) => Promise<T> | T): Promise<T> {
    return this.store.read(this.#inSeason(async (transaction) => useCase(await this.open(transaction, actor))));
  }

  /** A server's settings, with `betting` as it applies to this actor, whose own record need not be readable. */
  settingsFor({ server, user }: Actor): Promise<Settings> {
    return this.store.read(async (transaction) => {
      const { breakUntil } = await this.markers.load(transaction, user, [
        ...settingsKeys(server),
        banKey(server, user),
      ]);
      const barred = this.#clock() < breakUntil || transaction.has(banKey(server, user));
      const settings = readSettings(transaction, server);
      return { ...settings, betting: this.betting && settings.betting && !barred };
    });
  }

  /** Loads an actor's records, and any `more` in the same request. */
  async open(transaction: Transaction, actor: Actor, more: string[] = []): Promise<ServerRecords> {
    const keys = [...ServerRecords.keys(actor), ...more];
    if (actor.user !== NOBODY.user)
      return this.#records(transaction, actor, await this.markers.load(transaction, actor.user, keys));
    await transaction.load(keys);
    return this.#records(transaction, actor, NO_MARKER);
  }

  #records(transaction: Transaction, actor: Actor, marker: Marker): ServerRecords {
    const records = new ServerRecords(transaction, actor, this.#clock(), this.betting, marker);
    const { tournament, unposted } = records.settings;
    if ((unposted.length > 0 || (tournament?.final === false && !records.rules.tournament)) && !records.noBets)
      this.resultsDue.add(actor.server);
    return records;
  }

  /** The store's `transact`, for work on a server's records. */
  transact<T>(queue: string, work: Work<T>): Promise<T> {
    return this.store.transact(queue, this.#inSeason(work));
  }

  /** Work that meets a later season is run again, as after any conflict, once the settings have that season. */
  #inSeason<T>(work: Work<T>): Work<T> {
    return (transaction) =>
      work(transaction).catch(async (error: unknown) => {
        if (error instanceof LaterSeason) {
          await this.store.transact(settingsKey(error.server), (repair) => adoptSeason(repair, error));
        }
        throw error;
      });
  }
}
