// The receipt for a typed bet, and its Undo.
import { expect, test } from "vitest";
import { ENGLISH as t } from "../../src/text/catalogue.ts";
import { playing, seated, twice } from "../support/casino.ts";
import { contest } from "../support/tournament.ts";

const TOO_LATE = t("refused-no-undo");
const standing = async (player) => [await player.bets(), await player.chips()];

test.each([
  ["pass 10", "You bet **10** on **Pass**.\n-# Chips: 990"],
  ["pass 10, field 5", "You bet **15**: Pass: 10, Field: 5\n-# Chips: 985"],
  ["6 for 12", "You bet **12** on **Place 6**.\n-# Chips: 988 · Bets on numbers are off until a point is on."],
])("“%s” is answered in private, in two lines and with Undo alone", async (words, receipt) => {
  const { text, hidden, controls, labels } = await (await playing()).say(words);
  expect([text, hidden, labels, controls.length]).toEqual([receipt, true, ["Undo"], 1]);
});

test.each([
  [[], "pass 10, 64 across"],
  [["pass 10", 4], "full odds, put 6 for 10"],
  [[4, "6 for 12", 6], "press it"],
  [[4, "6 and 8 for 12, 8 off"], "6 off, 8 on"],
  [[4, "6 and 8 for 12, 8 off"], "everything down, field 1000"],
  [["dpass 10", 4, "full odds, odds off"], "dont pass down"],
  [["field 5, yo 2", 9], "same bet"],
  [["pass 10", 7], "dpass 20"],
])("after %j, Undo of “%s” puts back the bets, the chips and the slip", async (before, words) => {
  const ann = await playing({}, "field 5, field down, field 5, yo 1", 2, ...before);
  const seen = async () => [await standing(ann), (await ann.openSlip()).body];
  const stood = await seen();
  const receipt = await ann.say(words);
  expect(await seen()).not.toEqual(stood);
  ann.house.restart();
  const { mode, text, labels } = await ann.press(receipt, "Undo");
  expect([mode, text, labels]).toEqual(["update", `Undone. Chips: ${t.number(stood[0][1][0])}`, []]);
  expect(await seen()).toEqual(stood);
});

test("a double tap undoes once", async () => {
  const ann = await playing({}, "field 5");
  const answers = await twice(ann, await ann.say("field 5"), "Undo");
  expect([answers[1].text, await standing(ann)]).toEqual([TOO_LATE, ["field=5", [995, 5]]]);
});

test.each([
  ["a throw", (ann) => ann.shoot(4)],
  ["another sentence", (ann) => ann.say("yo 1")],
  ["a slip", (ann) => ann.slip(["Place 6"])],
  ["a tapped bet", async (ann) => ann.press(await ann.run("table"), "Pass")],
  ["leaving", (ann) => ann.run("leave")],
  ["leaving and sitting down again", (ann) => ann.run("leave").then(() => ann.say("pass 5"))],
])("it is too late after %s", async (_, act) => {
  const ann = await playing();
  const receipt = await ann.say("pass 5");
  await act(ann);
  const stood = await standing(ann);
  expect([(await ann.press(receipt, "Undo")).text, await standing(ann)]).toEqual([TOO_LATE, stood]);
});

test("it outlasts a refusal, an empty slip and others' bets, but not another shooter's throw", async () => {
  const [, ann, bob] = await seated("Ann", "Bob");
  const receipt = await bob.say("field 5");
  await bob.say("roulette 5");
  await bob.slip();
  await ann.say("field 20");
  await bob.press(receipt, "Undo");
  expect([await ann.bets(), await bob.bets()]).toEqual(["pass=10, field=20", "pass=10"]);
  const late = await bob.say("pass 90");
  await ann.shoot(4);
  expect([(await bob.press(late, "Undo")).text, await bob.bets()]).toEqual([TOO_LATE, "pass=100"]);
});

test("a take-down is undone from another channel, and the plan keeps that bet up again", async () => {
  const ann = await playing();
  await ann.run("plan set", { bets: "field 5, 6 for 12" });
  await ann.shoot(4);
  const there = ann.at({ channel: "11" });
  await there.press(await there.run("takedown"), "Undo");
  expect(await ann.bets()).toBe("place 6=12");
  expect((await ann.house.table()).seats[0].following.down).toEqual([]);
});

test.each([
  ["its chips are gone", (ann) => ann.setChips(99), "only 99 chips"],
  ["betting is off", (ann) => ann.set({ betting: false }), "Betting is off"],
])("a bet is not put back if %s", async (_, change, reason) => {
  const ann = await playing({}, "pass 5, field 100");
  const receipt = await ann.say("field down");
  await change(ann);
  expect([(await ann.press(receipt, "Undo")).text, await ann.bets()]).toEqual([
    expect.stringContaining(reason),
    "pass=5",
  ]);
});

test("it is not offered for a stake that came off the player's own game", async () => {
  const ann = await playing({}, "field 5");
  await ann.run("craps", { bet: "100" });
  const { text, labels } = await ann.run("takedown");
  expect([text, labels]).toEqual([expect.stringContaining("100 on your own game"), []]);
});

test("in a tournament the chips go back to the stack, and are called so", async () => {
  const { ann } = await contest(["Ann"]);
  const receipt = await ann.say("pass 100");
  expect(receipt.text).toContain("Tournament chips: 400");
  const { text } = await ann.press(receipt, "Undo");
  expect([await ann.bets(), (await ann.chips())[0]]).toEqual(["", 1000]);
  expect(text).toContain("Tournament chips: 500");
});
