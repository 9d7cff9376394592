import { rmSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { backUp, type Copied, readBack } from "../../app/records/backup.ts";
import type { Store } from "../../store/store.ts";

export const PARTIAL = ".partial";

/**
 * Writes a backup and checks it by reading it back. Its name appears only then, and a file that has that name by then is
 * kept, with an EEXIST error. A part of a backup is left behind only if the process is killed.
 */
export async function writeBackup(store: Store, path: string): Promise<Copied> {
  const partial = `${path}.${process.pid}${PARTIAL}`;
  const removePartial = (): void => rmSync(partial, { force: true });
  process.once("exit", removePartial);
  const file = await open(partial, "wx+", 0o600);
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

/** "3 records (1 of them damaged, and kept for repair)" */
export function recordsIn({ records, damaged }: Copied): string {
  const warning = damaged > 0 ? ` (${damaged} of them damaged, and kept for repair)` : "";
  return `${records} record${records === 1 ? "" : "s"}${warning}`;
}
