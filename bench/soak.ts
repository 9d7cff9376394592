// npm run soak [-- --kills 100 --restarts 5 --seed 1 --sqlite]
// Many players at many tables on two processes, which are killed at random. Then the store is held against the answers.
import { strict as assert } from "node:assert";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { parseConfig } from "../src/host/config.ts";
import { openStore } from "../src/store/store.ts";
import { seeded } from "../test/support/dice.ts";
import { findPostgres, Postgres } from "../test/support/postgres.ts";
import { Bot } from "../test/support/process.ts";
import { Crowd } from "./soak-crowd.ts";
import { onStage, printTable } from "./stage.ts";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    restarts: { type: "string", default: "5" },
    seed: { type: "string", default: "1" },
    sqlite: { type: "boolean" },
  },
});
const [kills, restarts] = [Number(values.kills), values.sqlite ? 0 : Number(values.restarts)];
const random = seeded(Number(values.seed));
assert(values.sqlite || findPostgres(), "Install PostgreSQL, set POSTGRES_BIN to its programs, or pass --sqlite.");
const postgres = values.sqlite ? undefined : await Postgres.start(findPostgres());

try {
  await onStage(async ({ discord, folder }) => {
    const STORE_URL = postgres ? await postgres.newDatabase() : `sqlite://${join(folder, "soak.sqlite")}`;
    // Both hold the one shard, so both get every interaction.
    const launch = (): Bot => new Bot(discord, folder, { STORE_URL, RATE_LIMIT: "0" });
    const bots = [launch(), launch()];
    const crowd = new Crowd(discord, seeded(Number(values.seed) + 1));
    let [killed, restarted] = [0, 0];
    const began = performance.now();
    try {
      await Promise.all(bots.map((bot) => bot.ready()));
      await crowd.start();
      while (killed < kills) {
        await sleep(200 + random() * 1200);
        // One time in four both die together, so that no twin finishes what was under way.
        for (const index of random() < 0.25 ? [0, 1] : [Math.floor(random() * 2)]) {
          assert.equal(await bots[index].stop("SIGKILL"), "SIGKILL", `A bot ended by itself:\n${bots[index].output}`);
          bots[index] = launch();
          killed++;
        }
        discord.gateway.prune();
        await Promise.all(bots.map((bot) => bot.ready()));
        if (restarted < restarts && killed >= ((restarted + 0.5) * kills) / restarts) {
          await sleep(500);
          postgres.stop(restarted++ % 2 ? "fast" : "immediate");
          await sleep(500);
          postgres.start();
        }
      }
      await crowd.stop();
    } finally {
      await Promise.all(bots.map((bot) => bot.stop()));
    }

    const store = await openStore(parseConfig({ STORE_URL }).store);
    const figures = await crowd.audit(store).finally(() => store.close());
    const seconds = Math.round((performance.now() - began) / 1000);
    printTable(
      `Soak on ${postgres ? "PostgreSQL" : "SQLite"}, seed ${values.seed}: nothing lost or doubled`,
      ["", ""],
      [["Seconds", seconds], ["Kills", killed], ["PostgreSQL restarts", restarted], ...Object.entries(figures)],
    );
  });
} finally {
  postgres?.remove();
}
