// npm run bench [-- rolls million tables throws commands tournament dailies start-up backup simulator]

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres, Postgres } from "../test/support/postgres.ts";
import { craps } from "../test/support/process.ts";
import { benchCommands, benchStartUp, benchThrows } from "./commands.ts";
import { storeCrowd } from "./crowd.ts";
import { benchDailies } from "./dailies.ts";
import { benchDailyBackup, benchMillion, benchRolls } from "./rolls.ts";
import { benchSimulator } from "./simulator.ts";
import { playerId, printTable, serverId } from "./stage.ts";
import { benchTables } from "./tables.ts";
import { benchTournament } from "./tournament.ts";

const folder = mkdtempSync(join(tmpdir(), "craps-bench-"));
const bin = findPostgres();
const postgres = bin && (await Postgres.start(bin));

/** Each gives the STORE_URL of a new, empty store. */
const empty: Record<string, () => Promise<string>> = {
  SQLite: async () => `sqlite://${join(folder, `${crypto.randomUUID()}.sqlite`)}`,
  ...(postgres && { PostgreSQL: () => postgres.newDatabase() }),
};
/** Each gives the same crowded store every time, filled when it is first asked for. */
const crowded = Object.fromEntries(
  Object.entries(empty).map(([name, newUrl]) => {
    let filled: Promise<string> | undefined;
    return [
      `${name}, 300,000 stored`,
      () => (filled ??= newUrl().then(async (url) => storeCrowd(url).then(() => url))),
    ];
  }),
);

async function benchBackup(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [index, [name, url]] of Object.entries(crowded).entries()) {
    const seconds = (args: string[], STORE_URL: string): number => {
      const start = performance.now();
      // A heap far smaller than the data shows that it streams.
      const env = { STORE_URL, NODE_OPTIONS: "--max-old-space-size=64" };
      const { status, stderr } = craps(args, { cwd: folder, env });
      if (status !== 0) throw new Error(stderr);
      return (performance.now() - start) / 1000;
    };
    const [file, copy] = [`${index}.jsonl`, await Object.values(empty)[index]()];
    const copying = [seconds(["backup", file], await url()), seconds(["restore", file], copy)];
    const erasing = [
      ["--user", playerId(1)],
      ["--server", serverId(1)],
    ].map((whom) => seconds(["erase", ...whom, "--yes"], copy));
    rows.push([name, ...copying, ...erasing, seconds(["erase", "--idle-days", "30"], copy)]);
  }
  const header = ["", "Backup", "Restore", "Erasing a user", "Erasing a server of 80", "Listing the idle"];
  printTable("The host's commands, in seconds, in a 64 MB heap", header, rows);
  await benchDailyBackup(await Object.values(crowded)[0]());
}

const parts: Record<string, () => Promise<void>> = {
  rolls: () => benchRolls({ ...empty, ...crowded }),
  million: benchMillion,
  tables: () => benchTables(empty),
  throws: () => benchThrows(empty),
  commands: () => benchCommands({ ...empty, ...crowded }),
  tournament: () => benchTournament(empty),
  dailies: () => benchDailies(empty),
  "start-up": benchStartUp,
  backup: benchBackup,
  simulator: benchSimulator,
};

try {
  const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  if (!asked.every((name) => name in parts)) throw new Error(`The parts are: ${Object.keys(parts).join(", ")}`);
  console.log(
    `Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}${postgres ? "" : "; no PostgreSQL found"}`,
  );
  for (const name of asked) await parts[name]();
} finally {
  if (postgres) postgres.remove();
  rmSync(folder, { recursive: true });
}
