import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../support/process.ts";
import { world } from "../support/world.ts";

// `.ci/install` follows docs/hosting.md, then names the folder and the documented command that starts the bot.
const { INSTALLED_IN: project, STARTED_BY: command } = process.env;

test.runIf(project)("a documented install serves games with pictures, and exports its classes", async () => {
  const { discord, launch, member, storePath } = await world();
  const bot = launch({ STORE_URL: `sqlite://${storePath}` }, ["sh", "-c", `cd "$0" && ${command}`, project]);
  await bot.ready();
  // The bot is npm's grandchild, and would outlive a kill of this shell, which is not npm's.
  onTestFinished(() => void process.kill(Number(/"pid":(\d+)/.exec(bot.output)[1])));
  const ann = member("Ann");
  await ann.run("bet", { bet: "pass", amount: "10" });
  const thrown = await ann.run("roll");
  // A picture with no lettering would be far smaller.
  expect([thrown.rolls.length, thrown.files[0].data.length > 15_000]).toEqual([1, true]);
  // The worker is found through the package's imports.
  expect((await ann.run("simulate", { bets: "molly" })).text).toContain("Ends ahead");
  await until(
    () => discord.emojis.length === 6,
    () => "the emojis",
  );

  const script = 'console.log(Object.keys(await import("craps")).join())';
  const exported = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project });
  expect(String(exported)).toBe("Craps,Die,PairOfDice,playCraps,simulate\n");
});
