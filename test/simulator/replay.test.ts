import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { replay } from "../../src/simulator/replay.ts";
import { prepare } from "../../src/simulator/simulate.ts";
import { parseDice } from "../../src/terminal/dice-file.ts";
import { runSimulation } from "../../src/terminal/simulate.ts";

const SYSTEMS = readFileSync(process.env.CRAPS_SYSTEMS ?? new URL("../fixtures/systems.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const folder = mkdtempSync(join(tmpdir(), "craps-dice-"));
afterAll(() => rmSync(folder, { recursive: true }));

function replayed(plan, dice, ...flags) {
  writeFileSync(join(folder, "dice"), dice);
  return runSimulation([plan, "--dice", join(folder, "dice"), ...flags]);
}

test.each(SYSTEMS)("$name agrees with another simulator, chip for chip", ({ plan: bets, dice, nets }) => {
  const { plan, rules } = prepare(bets, {});
  expect(replay(plan, rules, 1e6, parseDice(dice)).nets).toEqual(nets);
  expect(JSON.parse(replayed(bets, dice, "--chips", "1000000", "--json"))).toEqual({
    rolls: nets.length,
    ended: null,
    nets,
  });
});

test.each([
  "3,4\n5,6\n1,1\n",
  "3-4 5-6  1-1",
  "\ufeffdie1,die2\r\n3, 4\r\n\r\n56\t11\r\n",
  "Die 1, Die 2, total\n(3,4) 7\n(5,6) 11 (1,1)",
])("it reads %j", (text) => {
  expect(parseDice(text).join(" ")).toBe("3,4 5,6 1,1");
});

test.each([
  ["34\n\n37", "line 3 "],
  ["rolls\nmore rolls\n34", "line 2 "],
  ["3,x\n34", "line 1 "],
  ["x 34\n34", "line 1 "],
  ["34\n(3,4) 8", "line 2 "],
  ["3456", "line 1 "],
  ["3 4", "line 1 "],
  ["rolls\n", "no rolls"],
])("it refuses %j", (text, reason) => {
  expect(() => parseDice(text)).toThrow(reason);
});

test("a replay ends where the plan does, and says why", () => {
  const dice = "34 34 34 11";
  expect(JSON.parse(replayed("field 10", dice, "--stop-loss", "20", "--json"))).toEqual({
    rolls: 2,
    ended: "stop-loss",
    nets: [-10, -20],
  });
  expect(replayed("field 10", dice, "--chips", "35")).toContain("3 of 4, until the plan ran short");
});

test("a missing file is refused, and so is a flag that a replay would ignore", () => {
  expect(() => runSimulation(["molly", "--dice", join(folder, "none")])).toThrow("cannot be read");
  expect(() => replayed("molly", "34", "--rolls", "5")).toThrow("takes no --rolls");
});

test("an error names an option as its flag does", () => {
  expect(() => runSimulation(["molly", "--min-bet", "0"])).toThrow("min-bet is a whole number");
  expect(() => runSimulation(["molly", "--min-bet", "50", "--max-bet", "20"])).toThrow("cannot be above max-bet.");
});
