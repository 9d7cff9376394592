import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../support/process.ts";
import { world } from "../support/world.ts";

// `.ci/run` installs the package in a folder outside the checkout, and names that folder here.
const project = process.env.INSTALLED_IN;

test.runIf(project)("the installed package serves games with pictures, and exports its classes", async () => {
  const { discord, launch, member } = await world();
  await launch({}, [join(project, "node_modules/.bin/craps"), "start"]).ready();
  const ann = member("Ann");
  await ann.run("bet", { bet: "pass", amount: "10" });
  const thrown = await ann.run("roll");
  // A picture with no lettering would be far smaller.
  expect([thrown.rolls.length, thrown.files[0].data.length > 40_000]).toEqual([1, true]);
  await until(
    () => discord.emojis.length === 6,
    () => "the emojis",
  );

  const script = 'console.log(Object.keys(await import("craps")).join())';
  const exported = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project });
  expect(String(exported)).toBe("Craps,Die,PairOfDice,playCraps\n");
});
