import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { backUp, type Copied, readBack } from "../../app/records/backup.ts";
import type { Store } from "../../store/store.ts";

export const PARTIAL = ".partial";

/**
 * Writes a backup under a temporary name, checks it by reading it back, and only then moves it to `path`. If another
 * file is there by then, that one is kept and this throws. An unfinished file is left only if the process is killed.
 */
export async function writeBackup(store: Store, path: string): Promise<Copied> {
  // A process id would not make this name unique, since a container gives out the same ids after every restart.
  const partial = `${path}.${randomBytes(4).toString("hex")}${PARTIAL}`;
  const file = await open(partial, "wx+", 0o600);
  const removePartial = (): void => rmSync(partial, { force: true });
  process.once("exit", removePartial);
  try {
    await backUp(store, (text) => file.appendFile(text));
    await file.sync();
    const copied = await readBack(() => file.readLines({ start: 0, autoClose: false }));
    await file.close();
    // A rename would replace a file that has appeared meanwhile, so the name is claimed first.
    await writeFile(path, "", { flag: "wx", mode: 0o600 });
    await rename(partial, path);
    return copied;
  } finally {
    await file.close();
    removePartial();
    process.off("exit", removePartial);
  }
}

export function isNameTaken(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code === "EEXIST" && syscall === "open";
}

export const countOfRecords = (count: number): string =>
  `${count.toLocaleString("en")} record${count === 1 ? "" : "s"}`;

/** "3 records (1 of them damaged, and kept for repair)" */
export function recordsIn({ records, damaged }: Copied): string {
  const warning = damaged > 0 ? ` (${damaged} of them damaged, and kept for repair)` : "";
  return countOfRecords(records) + warning;
}
