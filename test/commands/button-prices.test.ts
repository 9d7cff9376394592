// No button takes more than its label says.
import { describe, expect, test } from "vitest";
import { playing, seated } from "../support/casino.ts";

async function costOf(player, message, label) {
  const [before] = await player.chips();
  await player.press(message, label);
  return before - (await player.chips())[0];
}

describe("the table's Odds", () => {
  test.each([
    [{}, ["pass 10", 4], "Odds · up to 30", 30],
    [{}, ["pass 5", 6], "Odds · up to 50", 25],
    [{}, ["pass 500", 6], "Odds · up to 50", 50],
    [{}, ["pass 10", 6, "odds 20"], "Odds · up to 50", 30],
    [{}, ["pass 10", 6, "come 100", 9], "Odds · up to 50", 50],
    [{}, ["dpass 100", 6], "Odds · up to 50", 48],
    [{}, ["pass and dpass for 10", 4], "Odds · up to 30", 30],
    [{ "starting-chips": "43" }, ["pass 10", 8], "Odds · up to 50", 30],
    [{ odds: "100x", "starting-chips": "50k" }, ["pass 100", 8], "Odds · up to 1,000", 1000],
  ])("with %j after %j say “%s” and take %i", async (settings, before, label, cost) => {
    const ann = await playing(settings, ...before);
    expect(await costOf(ann, await ann.run("table"), label)).toBe(cost);
  });

  test("keep to an old label on a point that allows more", async () => {
    const ann = await playing({}, "pass 10");
    const table = await ann.shoot(4);
    await ann.shoot(4);
    await ann.say("pass 100");
    await ann.shoot(6);
    expect(await costOf(ann, table, "Odds · up to 30")).toBe(30);
  });

  test("tell a player with no line bet why they take nothing, and lead to the slip", async () => {
    const [house, ann] = await seated("Ann");
    const [table, bob] = [await ann.shoot(4), house.player("Bob")];
    const { text, hidden, labels } = await bob.press(table, "Odds");
    expect([text, hidden, labels]).toEqual([expect.stringContaining("you have none"), true, ["Bet…"]]);
    expect(await bob.chips()).toEqual([1000, 0]);
  });
});

describe("the table's Pass", () => {
  test("takes what it says from a player with a larger chip size", async () => {
    const ann = await playing();
    await ann.press(await ann.press(await ann.more(), "Chip"), "100");
    expect(await costOf(ann, await ann.run("table"), "Pass · 10")).toBe(10);
  });

  test("takes nothing once the minimum is above it", async () => {
    const ann = await playing();
    const table = await ann.run("table");
    await ann.set({ "min-bet": "25" });
    expect(await costOf(ann, table, "Pass · 10")).toBe(0);
  });
});

test.each([
  ["has lost", (ann) => ann.shoot(5)],
  ["has come down", (ann) => ann.run("takedown")],
])("a button that adds to a bet takes no more than it says once that bet %s", async (_, change) => {
  const ann = await playing({}, "field 400");
  const stakes = await ann.press(await ann.more(), "field");
  const [label] = stakes.labels;
  await change(ann);
  expect(await costOf(ann, stakes, label), label).toBeLessThanOrEqual(Number(/\d+/.exec(label)));
});
