// The bot's own backups of a SQLite store, in a folder beside it.

import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { backUp } from "../../app/records/backup.ts";
import type { Store } from "../../store/store.ts";
import { HOUR_MS } from "../../time.ts";
import { freeBytes, megabytes, sizeOf } from "../disk.ts";
import { isNameTaken, PARTIAL, recordsIn, writeBackup } from "./file.ts";

/** A backup is not begun unless it would leave this much of the disk free, for the store to grow into. */
const SPARE_BYTES = 100e6;
/**
 * What follows the store's name. The word "auto" sets the bot's own files apart, since it deletes no others. Then comes
 * the day in UTC, and for a backup made before an upgrade the time and the format that it holds.
 */
const NAME = /^-auto-(\d{4}-\d\d-\d\d)(?:T\d{6}Z-format-\d+)?\.jsonl$/;

export interface KeptBackup {
  path: string;
  day: string;
  bytes: number;
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Whether a new backup of a store would be the same as a file. */
async function isCurrent(path: string, store: Store): Promise<boolean> {
  const [kept, fresh] = [createHash("sha256"), createHash("sha256")];
  await pipeline(createReadStream(path), kept);
  await backUp(store, async (text) => fresh.update(text));
  return kept.digest("hex") === fresh.digest("hex");
}

export class BackupFolder {
  readonly path: string;
  readonly #store: string;
  /** Several stores can share a folder, so each backup begins with the name of its store. */
  readonly #name: string;

  constructor(storePath: string) {
    this.path = join(dirname(storePath), "backups");
    this.#store = storePath;
    this.#name = basename(storePath, ".sqlite");
  }

  /** The free space without which no backup is begun. A backup is never larger than the store's files. */
  get neededBytes(): number {
    return sizeOf(this.#store) + sizeOf(`${this.#store}-wal`) + SPARE_BYTES;
  }

  /** The newest first. One that is dated after `now` was made by a wrong clock, so it counts as the oldest. */
  list(now: number): KeptBackup[] {
    const kept = this.#files().flatMap((path) => {
      const [, day] = NAME.exec(basename(path).slice(this.#name.length)) ?? [];
      const bytes = day ? sizeOf(path) : 0;
      // An empty file is only a name that was claimed just before a crash.
      return day && bytes > 0 ? { path, day, bytes } : [];
    });
    const rank = ({ day, path }: KeptBackup): string => (day > dayOf(now) ? "" : path);
    return kept.sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
  }

  /** Older backups give way to a new one if the disk is short, but only if that is enough, and never the newest. */
  hasRoom(now: number): boolean {
    const older = this.list(now).slice(1);
    return older.reduce((bytes, backup) => bytes + backup.bytes, freeBytes(this.path)) >= this.neededBytes;
  }

  hasBackupOf(now: number): boolean {
    return this.list(now)[0]?.day === dayOf(now);
  }

  /**
   * Makes the day's backup unless it is there already, and deletes all but the newest `keep`. With the `format` of a
   * store that awaits an upgrade, it makes one unless nothing has changed since the last. Gives a line for the log
   * if it made one.
   */
  async add(store: Store, keep: number, now: number, format?: number): Promise<string | undefined> {
    const time = new Date(now).toISOString().replace(/:|\.\d+/g, "");
    const path = join(this.path, `${this.#name}-auto-${format ? `${time}-format-${format}` : dayOf(now)}.jsonl`);
    const [newest] = this.list(now);
    if (sizeOf(path) > 0 || (format && newest && (await isCurrent(newest.path, store)))) return undefined;
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    this.#clearRemains(path);
    const deleted = this.#makeRoom(now);
    // Another copy of the bot may be making the same backup, and then the first to finish keeps it.
    const copied = await writeBackup(store, path).catch((error) =>
      isNameTaken(error) ? undefined : Promise.reject(error),
    );
    const surplus = this.list(now).slice(keep);
    for (const old of surplus) rmSync(old.path, { force: true });
    const names = [...deleted, ...surplus].map((old) => basename(old.path)).join(", ");
    return copied && `Backed up ${recordsIn(copied)} to ${path}${names && `, and deleted ${names}`}`;
  }

  #files(): string[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    return names.filter((name) => name.startsWith(this.#name)).map((name) => join(this.path, name));
  }

  /** Removes what a killed process left: an empty file at `path`, and unfinished files that have stopped growing. */
  #clearRemains(path: string): void {
    const isStale = (file: string): boolean =>
      Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > HOUR_MS;
    const abandoned = this.#files().filter((file) => file.endsWith(PARTIAL) && isStale(file));
    for (const file of [path, ...abandoned]) rmSync(file, { force: true });
  }

  /** Gives the backups that it deleted. */
  #makeRoom(now: number): KeptBackup[] {
    let short = this.neededBytes - freeBytes(this.path);
    if (!this.hasRoom(now))
      throw new Error(
        `The disk has ${megabytes(freeBytes(this.path))} free, and a backup needs ${megabytes(Math.max(short, 1e6))} more.`,
      );
    const deleted: KeptBackup[] = [];
    for (const old of this.list(now).slice(1).toReversed()) {
      if (short <= 0) break;
      rmSync(old.path, { force: true });
      deleted.push(old);
      short -= old.bytes;
    }
    return deleted;
  }
}
