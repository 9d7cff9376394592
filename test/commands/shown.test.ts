import { describe, expect, test } from "vitest";
import { cleanName } from "../../src/interaction/command.ts";
import { ENGLISH } from "../../src/text/catalogue.ts";
import { plainName } from "../../src/text/markup.ts";
import { casino } from "../support/casino.ts";
import { overwrite, textOf } from "../support/stores.ts";

describe("a name", () => {
  /** Every kind of message that names a player. */
  async function messagesNaming(name) {
    const house = await casino();
    const [player, bob] = [house.player(name), house.player("Bob")];
    const messages = [await player.run("craps")];
    await player.bet("field", 10);
    messages.push(await player.shoot(4), await player.shoot(7), await bob.slip([], "field 10"));
    for (const command of ["roll", "table", "leaderboard", "leave"]) messages.push(await bob.run(command));
    messages.push(await player.run("stats"), await player.setChips(5), await bob.run("craps-admin remove", { player }));
    return messages;
  }

  test.each(["سارة", "דנה 7", "Ann ٣", "𞤀𞤣"])("%s is isolated wherever it stands", async (name) => {
    for (const { text } of await messagesNaming(name)) {
      expect(text).toContain(`\u2068${name}\u2069`);
      expect(text.replaceAll(`\u2068${name}\u2069`, "")).not.toContain(name);
    }
  });

  test("is escaped where markdown is parsed, as typed where it is not, and nowhere else", async () => {
    for (const { body, embed = {}, text, isCard } of await messagesNaming("Mary-Jane_99 (UK)")) {
      const { author, title, description, fields = [], footer } = embed;
      const parsed = isCard ? text : [body.content, description, ...fields.map(({ value }) => value)].join();
      expect(text).toContain("Mary");
      expect(text).not.toMatch(/[\u2068\u2069]/);
      expect([title, ...fields.map(({ name }) => name)].join()).not.toContain("Mary");
      expect(parsed.replaceAll(String.raw`Mary\-Jane\_99 \(UK\)`, "")).not.toContain("Mary");
      expect([author?.name, footer?.text].join().replaceAll("Mary-Jane_99 (UK)", "")).not.toContain("Mary");
    }
  });

  test.each(["", "\u200b", "\u3164 \u2800", "\u200d\ufe0f", "\u0301", `${"\u200b".repeat(32)}x`])(
    "%j has nothing visible, and is Player",
    (name) => expect(plainName(ENGLISH, cleanName(name))).toBe("Player"),
  );

  test.each(["👩‍👩‍👧", ".", "می\u200cرود"])("%j is kept", (name) => expect(cleanName(name)).toBe(name));

  test("that was stored blank is shown as Player", async () => {
    for (const { text } of await messagesNaming("\u200b")) expect(text).toContain("Player");
  });
});

test("2e2 is 200, and min is the least that the spot takes", async () => {
  const ann = (await casino()).player("Ann");
  await ann.run("craps-admin settings", { "min-bet": "25" });
  expect((await ann.bet("field", "2e2")).text).toContain("You bet **200**");
  expect((await ann.bet("pass", "min")).text).toContain("You bet **25**");
  expect((await ann.bet("pass", "min")).text).toContain("You bet **1**");
  expect((await ann.run("craps", { bet: "min" })).number("Stake")).toBe(25);
  expect((await ann.setChips("min")).text).toContain("are for bets");
});

describe("a private game", () => {
  async function privateGame(options = {}) {
    const ann = (await casino()).player("Ann");
    await ann.loadOwnDice(4, 5, 4);
    await ann.run("craps", { private: true, ...options });
    return ann;
  }

  test.each([{}, { bet: "10" }])("stays private through its last roll, with %j", async (options) => {
    const ann = await privateGame(options);
    const hidden = [];
    for (let count = 0; count < 4; count++) {
      ann.house.restart();
      hidden.push((await ann.run("roll")).hidden);
    }
    expect(hidden).toEqual([true, true, true, false]);
  });

  test("is shown by /craps, and not by a /craps that is refused", async () => {
    const ann = await privateGame();
    await ann.run("craps", { bet: "nonsense" });
    expect((await ann.run("roll")).hidden).toBe(true);
    await ann.run("craps");
    expect((await ann.run("roll")).hidden).toBe(false);
  });

  test("follows from a private panel's button, and not from a private game that is over", async () => {
    const ann = await privateGame({ auto: true });
    await ann.loadOwnDice(7);
    expect((await ann.run("roll")).hidden).toBe(false);
    const ended = await ann.run("craps", { private: true, auto: true });
    await ann.loadOwnDice(4);
    await ann.press(ended, "Roll");
    expect((await ann.run("roll")).hidden).toBe(true);
  });

  test("does not hide a throw at a table", async () => {
    const ann = await privateGame();
    await ann.bet("field", 10);
    expect((await ann.run("roll")).hidden).toBe(false);
  });
});

describe("the biggest win is the best net result of one throw", () => {
  const biggest = async (player) => (await player.run("stats")).number("Biggest win") || 0;

  test.each([
    [{ pass: 500, "dont-pass": 500 }, 7, 0],
    [{ pass: 10, "any-seven": 15 }, 7, 70],
  ])("%j on a %i wins %i", async (bets, roll, best) => {
    const ann = (await casino()).player("Ann");
    for (const [spot, stake] of Object.entries(bets)) await ann.bet(spot, stake);
    await ann.shoot(roll);
    expect(await biggest(ann)).toBe(best);
  });

  test("for bets played out on leaving", async () => {
    const ann = (await casino()).player("Ann");
    await ann.bet("pass", 30);
    await ann.shoot(4);
    await ann.bet("come", 20);
    await ann.shoot(5);
    await ann.loadOwnDice(4, 5);
    expect((await ann.run("leave")).text).toContain("You won 50");
    expect(await biggest(ann)).toBe(30);
  });

  test("for winnings that waited at a seat", async () => {
    const house = await casino();
    const [ann, bob] = [house.player("Ann"), house.player("Bob")];
    await ann.run("craps-admin settings", { "betting-seconds": 0 });
    await bob.bet("field", 5);
    await ann.bet("yo", 5);
    await ann.bet("pass", 10);
    await ann.bet("place 9", 50);
    const record = await textOf(house.store, ann.key);
    await overwrite(house.store, ann.key, "damaged");
    await bob.shoot(11, 4, 9);
    await overwrite(house.store, ann.key, record);
    await ann.run("chips");
    expect((await ann.run("stats")).text).toMatch(/You won 155\..*\nBiggest win: 85$/);
  });
});
