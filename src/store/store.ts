import { setTimeout as sleep } from "node:timers/promises";
import { Keyv } from "keyv";
import { Adapter } from "./adapter.ts";
import type { Database } from "./database.ts";
import { Conflict, QueueTooLong, StoreDown } from "./errors.ts";
import type { Schema } from "./schema.ts";
import { Transaction } from "./transaction.ts";

/** An action that has waited this long for its turn is given up, which bounds every queue. */
const PATIENCE_MS = 8_000;

export type StoreAddress = (
  | { kind: "memory" }
  | { kind: "sqlite"; path: string }
  | { kind: "postgres"; url: string }
) & {
  /** Why this store, where the host might expect another. It is shown with the location. */
  reason?: string;
};

/** Loads only the driver that is asked for. Without `create`, a store that does not exist is an error, and none is altered. */
export async function openStore(address: StoreAddress, schema: Schema, create: boolean = true): Promise<Store> {
  const database =
    address.kind === "postgres"
      ? await (await import("./postgres.ts")).openPostgres(address.url, schema, create)
      : await (await import("./sqlite.ts")).openSqlite(
          address.kind === "sqlite" ? address.path : undefined,
          schema,
          create,
        );
  return new Store(address.reason ? { ...database, location: `${database.location} (${address.reason})` } : database);
}

/** Sound work can fail on records that contradict each other. Such a failure becomes a conflict, so the work runs again. */
async function rethrow(error: unknown, transaction: Transaction): Promise<never> {
  if (error instanceof Conflict || error instanceof StoreDown) throw error;
  throw (await transaction.mayDisagree().catch(() => false)) ? new Conflict() : error;
}

export class Store {
  readonly adapter: Adapter;
  readonly #keyv: Keyv;
  /** The end of each queue. */
  readonly #tails = new Map<string, Promise<unknown>>();

  constructor(database: Database) {
    this.adapter = new Adapter(database);
    this.#keyv = new Keyv({
      store: this.adapter,
      // By default keyv reports a failed read as a missing key, which would look like a new player.
      throwOnErrors: true,
      emitErrors: false,
      useKeyPrefix: false,
      // Records are already text, checked by their schemas.
      serialize: undefined,
      deserialize: undefined,
    });
  }

  /**
   * Runs `work` after the earlier actions of its queue, and commits what it puts. The queue only spares conflicts:
   * the revision check is what keeps actions apart, and after a conflict `work` runs again.
   */
  transact<T>(queue: string, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    const run = (): Promise<T> => this.#attempt(deadline, work);
    const result = this.#tails.get(queue)?.then(run) ?? run();
    const release = (): void => {
      if (this.#tails.get(queue) === tail) this.#tails.delete(queue);
    };
    const tail = result.then(release, release);
    this.#tails.set(queue, tail);
    return result;
  }

  /** Runs `work` in no queue, and saves nothing. */
  read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#attempt(performance.now() + PATIENCE_MS, async (transaction) => {
      const result = await work(transaction);
      transaction.discardWrites();
      return result;
    });
  }

  close(): Promise<void> {
    return this.#keyv.disconnect();
  }

  async #attempt<T>(deadline: number, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    for (let conflicts = 0; performance.now() < deadline; conflicts++) {
      try {
        const transaction = new Transaction(this.#keyv);
        const result = await work(transaction).catch((error: unknown) => rethrow(error, transaction));
        await transaction.commit();
        return result;
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
      }
      // Two processes that keep colliding fall out of step.
      if (conflicts > 1) await sleep(Math.random() * Math.min(conflicts, 20));
    }
    throw new QueueTooLong("The action waited too long for its turn.");
  }
}
