import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { Refusal } from "../table/refusal.ts";
import { Pit } from "./pit.ts";
import { DEFAULT_SETTINGS, playerKey, SETTINGS, type Settings, settingsKey, tableKey } from "./records.ts";
import { markSeen } from "./seen.ts";
import { type Actor, Visit } from "./visit.ts";

type UseCase<T> = (visit: Visit) => Promise<T | Refusal> | T | Refusal;

/** Runs use cases: load, decide, save once. */
export class Casino {
  readonly store: Store;
  /** The host's switch, which no server can override. */
  readonly betting: boolean;
  readonly #clock: () => number;

  constructor(store: Store, betting: boolean, clock: () => number = Date.now) {
    this.store = store;
    this.betting = betting;
    this.#clock = clock;
  }

  /** Applies an interaction once. A refusal changes nothing, but is noted, so that a repeat cannot succeed later. */
  act<T>(actor: Actor, useCase: UseCase<T>, queue: "player" | "table" = "player"): Promise<T | Refusal> {
    const key = queue === "table" ? tableKey(actor.server, actor.channel) : playerKey(actor.server, actor.user);
    return this.store.transact(key, async (transaction) => {
      await transaction.load(queue === "table" ? [...Visit.keys(actor), key] : Visit.keys(actor));
      const begin = (): Visit => {
        const visit = this.visit(transaction, actor);
        markSeen(visit.player, actor.id);
        return visit;
      };
      const outcome = await useCase(begin());
      if (outcome instanceof Refusal) {
        transaction.discardWrites();
        const visit = begin();
        // A seated player who is refused has still shown that they are there.
        if (visit.player.table === actor.channel) await Pit.here(visit);
      }
      return outcome;
    });
  }

  /** Saves nothing, so the use case must show neither dice nor seeds. */
  look<T>(actor: Actor, useCase: (visit: Visit) => Promise<T> | T): Promise<T> {
    return this.store.read(async (transaction) => {
      await transaction.load(Visit.keys(actor));
      return useCase(this.visit(transaction, actor));
    });
  }

  /** A server's settings, with `betting` as it applies. */
  settingsOf(server: string): Promise<Settings> {
    return this.store.read(async (transaction) => {
      await transaction.load([settingsKey(server)]);
      const settings = transaction.get(SETTINGS, settingsKey(server)) ?? DEFAULT_SETTINGS;
      return { ...settings, betting: this.betting && settings.betting };
    });
  }

  visit(transaction: Transaction, actor: Actor): Visit {
    return new Visit(transaction, actor, this.#clock(), this.betting);
  }
}
