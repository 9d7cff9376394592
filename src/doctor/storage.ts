// The doctor's checks of the store, its backups and its disk.

import { accessSync, constants, existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { backUp, formatOf, readBack } from "../app/records/backup.ts";
import { FORMAT, STORE_SCHEMA } from "../app/records/schemas.ts";
import { recordsIn } from "../host/backups/file.ts";
import { BackupFolder, dayOf, freeBytes, megabytes, nearestExisting, sizeOf } from "../host/backups/folder.ts";
import type { Config } from "../host/settings/config.ts";
import type { StoreSetting } from "../host/settings/store-address.ts";
import { storeFault, withStore } from "../host/storage.ts";
import { messageOf, UnreadableRecord } from "../store/errors.ts";
import { DAY_MS } from "../time.ts";
import { type Finding, note, ok, problem } from "./report.ts";

/** With less than this free, the store's next writes could fail. */
const LEAST_FREE_BYTES = 20e6;

/** Throws unless this user could write a file, or make it and the folders above it. */
function requireWritable(path: string): void {
  const folder = nearestExisting(dirname(path));
  // With the slash, this fails if a file stands where a folder should.
  accessSync(`${folder}/`, constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
}

/** Throws as the start would if the store cannot be written. Says whether it has been set up. */
async function isSetUp(address: StoreSetting): Promise<boolean> {
  try {
    if (address.kind === "postgres")
      return await (await import("../store/postgres-setup.ts")).checkPostgres(address.url, STORE_SCHEMA);
    if (address.kind === "sqlite") requireWritable(address.path);
    return address.kind === "sqlite" && sizeOf(address.path) > 0;
  } catch (error) {
    throw storeFault(address, true, error);
  }
}

/** Reads every record. `format` is that of the last version that wrote to the store, if any has. */
export async function checkStore(address: StoreSetting): Promise<{ findings: Finding[]; format?: number }> {
  if (address.kind === "memory")
    return { findings: [note("It is in memory, so nothing is kept. To keep games, leave STORE_URL out.")] };
  const name = address.kind === "sqlite" ? `SQLite at ${address.path}` : "PostgreSQL";
  const where = address.reason ? `${name} (${address.reason})` : name;
  if (!(await isSetUp(address))) return { findings: [ok(`${where} is new, and is set up at the first start`)] };
  return withStore(address, false, async (store) => {
    try {
      const [format, copied] = [await formatOf(store), await backUp(store, async () => {})];
      const findings = [ok(`${where}: ${recordsIn(copied)}, format ${format ?? FORMAT}`)];
      if (copied.damaged > 0)
        findings.push(
          note("A damaged record fails the actions that need it. The log names each; repair or delete its row."),
        );
      return { findings, format };
    } catch (error) {
      const fix =
        error instanceof UnreadableRecord
          ? "A newer version of craps has used it. Install that version, or restore a backup from before it."
          : "Stop the bot, move the store aside, then run: craps restore <backup>";
      return {
        findings: [
          problem(
            `${where} cannot be read whole: ${error instanceof UnreadableRecord ? "its format is too new" : messageOf(error)}.\n${fix}`,
          ),
        ],
      };
    }
  });
}

/** The start stops if the backup before an upgrade cannot be made, so for an older store that is a problem. */
const obstacle = (format: number | undefined): typeof note => ((format ?? FORMAT) < FORMAT ? problem : note);

export async function checkBackups(
  { store, backups }: Config,
  format: number | undefined,
  now: number,
): Promise<Finding[]> {
  if (store.kind === "memory") return [];
  if (store.kind === "postgres")
    return [note("On PostgreSQL they are yours to make. Use your provider's, or schedule: craps backup <file>")];
  if (backups === 0) return [note("They are off. Leave BACKUPS out to have one made each day.")];
  const folder = new BackupFolder(store.path);
  try {
    requireWritable(`${folder.path}/any`);
  } catch (error) {
    return [
      obstacle(format)(`None can be written (${messageOf(error)}). Let this user own the folder ${folder.path}.`),
    ];
  }
  const kept = folder.list(now);
  const [newest] = kept;
  if (!newest) return [ok("None yet. The bot makes one each day that it runs, once someone has played")];
  const file = await open(newest.path);
  const fault = await readBack(() => file.readLines()).then(() => undefined, messageOf);
  await file.close();
  if (fault)
    return [
      note(`${basename(newest.path)} cannot be restored. ${fault} Delete it, and restart the bot for a new one.`),
    ];
  const summary = `${kept.length} of ${backups} kept; the newest is from ${newest.day}, and reads back whole`;
  const isOld = newest.day < dayOf(now - DAY_MS);
  return [isOld ? note(`${summary}. If the bot has run since, its log says why there is no newer one.`) : ok(summary)];
}

export function checkDisk({ store, backups }: Config, format: number | undefined): Finding[] {
  if (store.kind !== "sqlite") return [];
  const [free, folder] = [freeBytes(store.path), new BackupFolder(store.path)];
  const left = `${megabytes(free)} free`;
  if (free < LEAST_FREE_BYTES) return [problem(`Only ${left}, too little for the store. Free some space.`)];
  if (backups === 0 || folder.hasRoom(Date.now())) return [ok(left)];
  return [obstacle(format)(`Only ${left}, and a backup needs ${megabytes(folder.neededBytes)}. Free some space.`)];
}
