// What the bot does for its store by itself. The long chores run in another process, so that no roll waits for them.

import { setTimeout as sleep } from "node:timers/promises";
import { runApart } from "../../apart.ts";
import type { Casino } from "../../app/casino.ts";
import { formatOf } from "../../app/records/backup.ts";
import { messageOf } from "../../store/errors.ts";
import { HOUR_MS } from "../../time.ts";
import { BackupFolder, dayOf } from "../backups/folder.ts";
import type { Logger } from "../log.ts";
import type { Config } from "../settings/config.ts";
import type { StoreSetting } from "../settings/store-address.ts";

export type Chore =
  { name: "backup"; storePath: string; keep: number } | { name: "expiry"; days: number; betting: boolean };
export type ChoreOutcome = { done?: string; failed?: string };

export interface ChoreJob {
  store: StoreSetting;
  chore: Chore;
  now: number;
}

export const POSTGRES_BACKUPS =
  "On PostgreSQL, backups are the host's to make. Use your provider's, or schedule: craps backup <file>";

const EMPTY_STORE =
  "The store is empty, so no backup is made and no old one is deleted. If its data was erased, delete those in";

const LOOK_EVERY_MS = 10 * 60_000;
const RETRY_AFTER_MS = HOUR_MS;
const LONGEST_CHORE_MS = 6 * HOUR_MS;
const FAILURES = { backup: "Today's backup was not made", expiry: "KEEP_DAYS was not carried out" };

/** Erasing comes first, so that the day's backup does not hold what has expired. */
function choresOf({ store, backups, keepDays, betting }: Config): Chore[] {
  const chores: Chore[] = keepDays && store.kind !== "memory" ? [{ name: "expiry", days: keepDays, betting }] : [];
  if (backups > 0 && store.kind === "sqlite") chores.push({ name: "backup", storePath: store.path, keep: backups });
  return chores;
}

/** Gives a function that does a chore if it is due: once in each day of UTC, and again an hour after a failure. */
function daily(chore: Chore, { store }: Config, casino: Casino, log: Logger): (now: number) => Promise<void> {
  let [doneOn, failedAt, warned] = ["", -Infinity, false];
  // The worker needs the variables by which PostgreSQL is reached, but neither the token nor a debugger's flags.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => name !== "NODE_OPTIONS" && !name.startsWith("DISCORD_")),
  );
  const run = async (now: number): Promise<void> => {
    const folder = chore.name === "backup" ? new BackupFolder(chore.storePath) : undefined;
    if (folder?.hasBackupOf(now)) return;
    // An empty store has nothing to erase, and backups of it would push out those of a store that has been lost.
    if (!(await formatOf(casino.store))) {
      if (warned || !folder?.list(now).length) return;
      warned = true;
      return log.warn(`${EMPTY_STORE} ${folder.path}`);
    }
    const job: ChoreJob = { store, chore, now };
    const outcome = await runApart<ChoreOutcome>("#chore-worker", job, LONGEST_CHORE_MS, env);
    if (outcome === "slow" || outcome.failed)
      throw new Error(outcome === "slow" ? "It took too long." : outcome.failed);
    if (outcome.done) log.info(outcome.done);
    doneOn = dayOf(now);
  };
  return async (now) => {
    if (doneOn === dayOf(now) || now - failedAt < RETRY_AFTER_MS) return;
    await run(now).catch((error: unknown) => {
      failedAt = now;
      log.error(`${FAILURES[chore.name]}, and is tried again in an hour. ${messageOf(error)}`);
    });
  };
}

/** Starts the chores for as long as the process runs. It waits only briefly, for the first sweep of expired markers. */
export async function startChores(config: Config, casino: Casino, now: () => number, log: Logger): Promise<void> {
  if (config.store.kind === "postgres" && config.backups > 0) log.info(POSTGRES_BACKUPS);
  const chores = choresOf(config).map((chore) => daily(chore, config, casino, log));
  const sweep = (): Promise<void> =>
    casino.markers.sweep().catch((error) => log.warn(`Expired markers were not removed: ${messageOf(error)}`));
  const round = async (swept: Promise<void>): Promise<void> => {
    await swept;
    for (const doIfDue of chores) await doIfDue(now());
    setTimeout(() => round(sweep()), LOOK_EVERY_MS).unref();
  };
  const first = sweep();
  void round(first);
  await Promise.race([first, sleep(1_000)]);
}
