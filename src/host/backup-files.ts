import { existsSync, rmSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { BackupRefused, backUp, type Copied, restore } from "../app/records/backup.ts";
import { messageOf, RepeatedKey, UnreadableRecord } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { badSetting } from "./settings/env-file.ts";
import type { StoreSetting } from "./settings/store-address.ts";
import { EXIT, Stop } from "./stop.ts";
import { connectStore } from "./storage.ts";

/** Runs a copy between the store and a file, and says how it went. */
async function copy(
  address: StoreSetting,
  create: boolean,
  failure: string,
  work: (store: Store) => Promise<Copied>,
): Promise<string> {
  if (address.kind === "memory") throw badSetting("STORE_URL", "is memory:, which keeps nothing", "Name a real store.");
  const store = await connectStore(address, create);
  try {
    const { records, damaged } = await work(store);
    const warning = damaged > 0 ? ` (${damaged} of them damaged, and kept for repair)` : "";
    return `${records} record${records === 1 ? "" : "s"}${warning}`;
  } catch (error) {
    if (error instanceof Stop) throw error;
    const badData = [BackupRefused, UnreadableRecord, RepeatedKey].some((kind) => error instanceof kind);
    throw new Stop(badData ? EXIT.badData : EXIT.failure, `${failure} ${messageOf(error)}`);
  } finally {
    await store.close();
  }
}

export async function backUpToFile(address: StoreSetting, name?: string): Promise<string> {
  const path = resolve(name ?? `craps-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.jsonl`);
  const taken = new Stop(EXIT.usage, `${path} exists already. Name a new file.`);
  if (existsSync(path)) throw taken;
  const copied = await copy(address, false, "No backup was written.", async (store) => {
    // The name appears only once the backup is whole. A part of one is never left behind, even on a signal.
    const partial = `${path}.${process.pid}.partial`;
    process.on("exit", () => rmSync(partial, { force: true }));
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(EXIT.failure));
    const file = await open(partial, "wx", 0o600);
    const result = await backUp(store, (text) => file.appendFile(text));
    await file.sync();
    await file.close();
    // A rename would replace a file that has appeared meanwhile, so the name is claimed first.
    await writeFile(path, "", { flag: "wx", mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "EEXIST" ? taken : error;
    });
    await rename(partial, path);
    return result;
  });
  return `Backed up ${copied} to ${path}`;
}

export async function restoreFromFile(address: StoreSetting, name: string): Promise<string> {
  const path = resolve(name);
  const file = await open(path).catch((error: unknown) => {
    throw new Stop(EXIT.usage, `The backup cannot be read: ${messageOf(error)}`);
  });
  const copied = await copy(address, true, `Nothing was restored from ${path}.`, (store) =>
    restore(store, () => file.readLines()),
  );
  return `Restored ${copied} from ${path}. Every seed that was still secret has been replaced.`;
}
