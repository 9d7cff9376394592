// All that is behind the table's More button.
import { describe, expect, test } from "vitest";
import { STANDARD } from "../../src/engine/bets/layout.ts";
import { ENGLISH as t } from "../../src/text/catalogue.ts";
import { casino, optionsOf, playing, seated } from "../support/casino.ts";
import { contest } from "../support/tournament.ts";

/** Taps More and then these, and gives the last answer. All but the first change the same private message. */
async function tap(player, ...names) {
  let message = await player.more();
  expect(message.mode).toBe("private");
  for (const name of names) {
    message = await player.press(message, name);
    expect(message.mode, name).toMatch(/^(update|dismiss)$/);
  }
  return message;
}
const firstTick = async (player) => (await player.openSlip()).boxes[0].label;

describe("within three taps of the table, a player can", () => {
  test("choose a chip size", async () => {
    const ann = await playing();
    const chosen = await tap(ann, "Chip", "25");
    expect((await ann.press(chosen, "Bet…")).boxes[0].label).toBe("Pass · 25");
  });

  test("follow a plan", async () => {
    const ann = await playing();
    expect((await tap(ann, "Plan", "iron-cross")).mode).toBe("dismiss");
    expect((await ann.run("plan show")).text).toContain("`iron cross for 44 after the point`");
    expect((await tap(ann, "Plan", "Stop the plan")).text).toContain("you stopped it");
  });

  test.each([
    ["standard", []],
    ["standard", ["pass and dpass for 10", 4, "come and dcome for 10", 9]],
    ["crapless", ["pass 10", 12, "come 10", 3]],
  ])("make every bet of %s craps that is open after %j, for what its button says", async (game, before) => {
    const ann = await playing({ game, "starting-chips": "100k" }, ...before);
    const ids = optionsOf(await ann.more()).map(({ value }) => value);
    expect(ids.length).toBeGreaterThan(50);
    // A don't bet that has its number is listed only so that it can come down.
    for (const id of ids.filter((id) => before.length === 0 || !/^dont-(pass|come \d+)$/.test(id))) {
      const [stakes, [chips]] = [await tap(ann, id), await ann.chips()];
      const [label] = stakes.labels;
      expect((await ann.press(stakes, label)).mode, id).toBe("dismiss");
      expect(chips - (await ann.chips())[0], `${id}: ${label}`).toBe(Number(/\d+/.exec(label)));
    }
  });

  test("take down one bet", async () => {
    const ann = await playing({}, "6 and 8 for 12");
    await tap(ann, "place 6", "Take down");
    expect(await ann.bets()).toBe("place 8=12");
  });

  test("pass the dice, if they have them and have company", async () => {
    const [house, ann] = await seated("Ann");
    expect((await ann.more()).labels).not.toContain("Pass the dice");
    const bob = house.player("Bob");
    await bob.say("pass 10");
    expect((await bob.more()).labels).not.toContain("Pass the dice");
    expect([(await tap(ann, "Pass the dice")).mode, await house.shooter()]).toEqual(["dismiss", "Bob"]);
  });

  test("leave, with a bet that must be played out", async () => {
    const ann = await playing({}, "pass 10", 4);
    await tap(ann, "Leave", "Leave and");
    expect((await ann.house.table()).seats).toEqual([]);
  });
});

test("Back leads to More from each of its pages", async () => {
  const ann = await playing({}, "pass 10");
  const { text, controls } = await ann.more();
  for (const page of ["Chip", "Plan", "field"]) {
    const back = await tap(ann, page, "Back");
    expect([back.text, back.controls]).toEqual([text, controls]);
  }
});

test.each([
  ["at an empty table", () => playing()],
  ["to a shooter with company", async () => (await seated("Ann", "Bob"))[1]],
  ["to someone with no seat", async () => (await seated("Ann"))[0].player("Bob")],
  ["to a player with no chips", () => playing({}, "field 1000", 5)],
  [
    "to a shooter with company and no chips",
    async () => {
      const [, ann] = await seated("Ann", "Bob");
      await ann.setChips(0);
      return ann;
    },
  ],
  ["after fifty decided bets", () => playing({}, ...Array(50).fill(["field 5", 2]).flat())],
  ["in a tournament", async () => (await contest(["Ann"])).ann],
  [
    "where answers are forced to be private",
    async () => (await casino()).player("Ann", { locales: { forcedPrivate: true } }),
  ],
])("How to play is there %s", async (_, player) => {
  expect((await tap(await player(), "How to play")).text).toContain("**Bet…** opens your slip");
});

test("with betting off it has only a player's own bets, the way out and How to play", async () => {
  const ann = await playing({}, "pass 10, 6 for 12", 4);
  const table = await ann.run("table");
  await ann.set({ betting: false });
  const more = await ann.press(table, "More");
  expect([more.labels, optionsOf(more).map(({ value }) => value)]).toEqual([["Leave", "How to play"], ["place 6"]]);
  expect((await ann.press(more, "How to play")).text).toContain(t("rules-title"));
  const stakes = await ann.press(more, "place 6");
  expect(stakes.labels).toEqual(["Take down", "Back"]);
  await ann.press(stakes, "Take down");
  expect(await ann.bets()).toBe("pass=10");
});

test("a chip size is its player's own, outlasts a seat, a restart and a season, and keeps to the limits", async () => {
  const [house, ann, bob] = await seated("Ann", "Bob");
  await tap(ann, "Chip", "50");
  await ann.run("leave");
  house.restart();
  await ann.press(await ann.run("craps-admin reset"), "Yes");
  const there = ann.at({ channel: "11" });
  expect([await firstTick(there), await firstTick(bob)]).toEqual(["Pass · 50", "Pass · 10"]);
  await ann.set({ "max-bet": "40" });
  expect(await firstTick(there)).toBe("Pass · 40");
  await ann.set({ "max-bet": "500", "min-bet": "75" });
  expect(await firstTick(there)).toBe("Pass · 75");
});

describe("another stake", () => {
  const typeStake = async (ann, spot, amount) =>
    ann.submit(await ann.press(await tap(ann, spot), "Other stake"), { amount });

  test("goes on the chosen bet, and can be undone", async () => {
    const ann = await playing();
    for (const spot of ["dont-pass", "lay 4", "all", "ce", STANDARD.spots.find(({ kind }) => kind === "hop").id]) {
      const receipt = await typeStake(ann, spot, " $17 ");
      expect([receipt.mode, await ann.bets()]).toEqual(["update", `${spot}=17`]);
      await ann.press(receipt, "Undo");
    }
  });

  test("goes on the one-roll 12 in crapless, which also has Place 12", async () => {
    const ann = await playing({ game: "crapless" });
    for (const spot of ["twelve", "place 12"]) await typeStake(ann, spot, "10");
    expect(await ann.bets()).toBe("place 12=10, twelve=10");
  });

  test.each([
    ["1.000", "ambiguous"],
    ["2k", "only 990 chips"],
    ["lots", "not an amount"],
  ])("of %j is refused in the same message, and changes nothing", async (amount, reason) => {
    const [, ann] = await seated("Ann");
    const { mode, text } = await typeStake(ann, "field", amount);
    expect([mode, text, await ann.chips()]).toEqual(["update", expect.stringContaining(reason), [990, 10]]);
  });
});

describe("leaving", () => {
  /** Ann has won 10 in this sitting, and has a locked Pass of 25 and a Place 6 of 12. */
  async function locked() {
    const ann = await playing({}, "pass 10", 7, "pass 25", 4, "6 for 12");
    await ann.loadOwnDice(7);
    return ann;
  }

  test.each([
    ["More", (ann) => ann.more()],
    ["/chips", (ann) => ann.run("chips")],
    ["their own game", (ann) => ann.run("craps")],
  ])("by a button on %s asks first, in private, and then shows the sitting's net", async (_where, open) => {
    const ann = await locked();
    const question = await ann.press(await open(ann), "Leave");
    expect([question.hidden, question.text.match(/\w+( \d+)?: \d+/g)]).toEqual([true, ["Pass: 25"]]);
    expect((await ann.press(question, "Stay")).mode).toBe("dismiss");
    expect(await ann.chips()).toEqual([973, 37]);
    expect((await ann.press(question, "Leave")).text).toMatch(/whole sitting:\nYou lost 15/);
    expect(await ann.chips()).toEqual([985, 0]);
  });

  test("by /leave does not ask", async () => {
    expect((await (await locked()).run("leave")).text).toMatch(/whole sitting:\nYou lost 15/);
  });

  test("with no locked bet does not ask, and counts neither gifts nor an earlier sitting", async () => {
    const ann = await locked();
    await ann.run("leave");
    await ann.bet("field", 20);
    await ann.run("daily");
    await ann.shoot(3);
    await ann.bet("pass", 10);
    expect((await tap(ann, "Leave")).text).toMatch(/whole sitting:\nYou won 20/);
  });

  test("by an old button or confirmation does not act at another table", async () => {
    const ann = await playing({}, "pass 10", 4);
    const more = await ann.more();
    const question = await ann.press(more, "Leave");
    await ann.run("leave");
    const there = ann.at({ channel: "11" });
    await there.say("pass 10");
    expect((await ann.press(more, "Leave")).text).toContain("not here but in <#11>");
    expect((await ann.press(question, "Leave and")).text).toContain("seat is now in <#11>");
    await there.shoot(4);
    const again = await ann.press(question, "Leave and");
    expect([again.labels[0], (await ann.chips())[1]]).toEqual(["Leave and play it out", 10]);
    await ann.press(again, "Leave and");
    expect((await ann.chips())[1]).toBe(0);
  });
});
