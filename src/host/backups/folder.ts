// The bot's own backups of a SQLite store, in a folder beside it.

import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Store } from "../../store/store.ts";
import { HOUR_MS } from "../../time.ts";
import { freeBytes, megabytes, sizeOf } from "../disk.ts";
import { isNameTaken, PARTIAL, recordsIn, writeBackup } from "./file.ts";

/** A backup is not begun unless it would leave this much of the disk free, for the store to grow into. */
const SPARE_BYTES = 100e6;
/** What follows the store's name: the day in UTC, and for a backup made before an upgrade the format that it holds. */
const NAME = /^-(\d{4}-\d\d-\d\d)(?:-format-\d+)?\.jsonl$/;

export interface KeptBackup {
  path: string;
  day: string;
  bytes: number;
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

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
    const rank = ({ day }: KeptBackup): string => (day > dayOf(now) ? "" : day);
    return kept.sort((a, b) => rank(b).localeCompare(rank(a)));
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
   * Makes the day's backup unless it is there already, and deletes all but the newest `keep`. A backup that is made
   * before an upgrade has its `format` in its name. Gives a line for the log if it made one.
   */
  async add(store: Store, keep: number, now: number, format?: number): Promise<string | undefined> {
    const path = join(this.path, `${this.#name}-${dayOf(now)}${format ? `-format-${format}` : ""}.jsonl`);
    if (sizeOf(path) > 0) return undefined;
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    this.#clearRemains(path);
    this.#makeRoom(now);
    // Another copy of the bot may be making the same backup, and then the first to finish keeps it.
    const copied = await writeBackup(store, path).catch((error) =>
      isNameTaken(error) ? undefined : Promise.reject(error),
    );
    const others = this.list(now).filter((backup) => backup.path !== path);
    for (const old of others.slice(keep - 1)) rmSync(old.path, { force: true });
    return copied && `Backed up ${recordsIn(copied)} to ${path}`;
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

  #makeRoom(now: number): void {
    const [free, needed] = [freeBytes(this.path), this.neededBytes];
    if (!this.hasRoom(now))
      throw new Error(`The disk has ${megabytes(free)} free, and a backup waits until it has ${megabytes(needed)}.`);
    let short = needed - free;
    for (const { path, bytes } of this.list(now).slice(1).toReversed()) {
      if (short > 0) rmSync(path, { force: true });
      short -= bytes;
    }
  }
}
