import type { StoreAddress } from "../store/store.ts";
import { EXIT, Stop } from "./stop.ts";

/** SQLite's native part loads on first use, where its failure would look like a fault of the store. */
export async function checkSqliteBuild(store: StoreAddress | undefined): Promise<void> {
  if (store?.kind === "postgres") return;
  const { default: Sqlite } = await import("better-sqlite3");
  try {
    new Sqlite(":memory:").close();
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === "ERR_DLOPEN_FAILED"
        ? `was built for another version of Node than ${process.versions.node}, or for another system`
        : "was not built: its install script did not run, and npm 12 runs none unless it is allowed";
    throw new Stop(
      EXIT.badSetting,
      `SQLite (better-sqlite3) ${cause}.\nIn the folder where you installed craps, run:\n` +
        "  npm pkg set allowScripts.better-sqlite3=true --json\n" +
        "  npm rebuild better-sqlite3 --ignore-scripts=false",
    );
  }
}
