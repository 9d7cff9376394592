import { describe, expect, test } from "vitest";
import { STANDARD } from "../../src/engine/bets/layout.ts";
import { ENGLISH as t } from "../../src/text/catalogue.ts";
import { labelOf } from "../../src/text/spots.ts";
import { casino, seated } from "../support/casino.ts";

/** The labels that name a stake, but for Repeat. */
const offers = ({ labels }) => labels.filter((label) => /\d/.test(label) && !label.startsWith("Repeat"));
const betsOf = async ({ house, id }) =>
  Object.fromEntries(
    (await house.table()).seats.find(({ user }) => user === id).bets.map(({ spot, stake }) => [spot, stake]),
  );

test("every control of the private message updates it, a refusal too", async () => {
  const [, ann, bob] = await seated("Ann", "Bob");
  let slip = await bob.myBets();
  expect(slip.mode).toBe("private");
  const { id } = slip;
  const first = slip;
  for (const name of ["25", "Field", "More bets", "hard 8", "Bet 5", "Take down", "field", "More", "Back", "Ready"]) {
    slip = await bob.press(slip, name);
    expect([name, slip.mode, slip.id, slip.text]).toEqual([name, "update", id, expect.stringContaining("Your bets:")]);
  }
  await ann.shoot(4);
  const refused = await bob.press(first, "Pass");
  expect([refused.mode, refused.text]).toEqual([
    "update",
    expect.stringMatching(/cannot bet on Pass[\s\S]*Pass: 10, Hard 8: 5/),
  ]);
});

test("hints are for a newcomer, in private, until five of their bets are decided", async () => {
  const house = await casino();
  const [ann, bob] = [house.player("Ann"), house.player("Bob")];
  const hint = t("hint-field");
  const tapped = await ann.press(await ann.run("table"), "Pass");
  expect([tapped.text.includes(hint), tapped.aside.embed.description.includes(hint)]).toEqual([false, true]);
  for (let decided = 0; decided < 5; decided++) {
    expect((await ann.myBets()).text).toContain(hint);
    await ann.shoot(7);
    await ann.bet("pass", 10);
  }
  expect((await ann.myBets()).text).not.toContain(hint);
  expect((await bob.myBets()).text).toContain(hint);
  await ann.run("leave");
  expect((await ann.press(await ann.run("table"), "Pass")).aside).toBeUndefined();
});

describe("the bets on offer", () => {
  test("before a first bet are both lines and the field", async () => {
    const ann = (await casino()).player("Ann");
    expect(offers(await ann.myBets())).toEqual(["Pass · 10", "Don't pass · 10", "Field · 10"]);
  });

  test.each([
    ["Pass", ["Pass +10", "Field · 10"], ["Full odds · 30", "Come · 10", "Place 6 & 8 · 12 each", "Field · 10"], 30],
    ["Don't pass", ["Don't pass +10", "Field · 10"], ["Lay odds · 60", "Don't come · 10", "Field · 10"], 60],
  ])("follow a player onto %s", async (line, comeOut, onPoint, odds) => {
    const ann = (await casino()).player("Ann");
    expect(offers(await ann.press(await ann.myBets(), line))).toEqual(comeOut);
    await ann.shoot(4);
    const slip = await ann.myBets();
    expect(offers(slip)).toEqual(onPoint);
    expect(offers(await ann.press(slip, onPoint[0]))).toEqual(onPoint.slice(1));
    expect(await ann.chips()).toEqual([990 - odds, 10 + odds]);
  });

  test("are only those that the player can pay for", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(4);
    await ann.setChips(10);
    expect(offers(await ann.myBets())).toEqual(["Full odds · 10", "Come · 10", "Field · 10"]);
    await ann.setChips(0);
    expect(offers(await ann.myBets())).toEqual([]);
  });

  test("cost what their labels say", async () => {
    for (const chips of [1000, 27]) {
      const [, ann] = await seated("Ann");
      await ann.shoot(5);
      for (const spot of ["place 6", "place 8"]) await ann.bet(spot, 30);
      await ann.bet("field", 7);
      await ann.setChips(chips);
      for (const label of offers(await ann.myBets())) {
        const [before, held] = [(await ann.chips())[0], await betsOf(ann)];
        await ann.press(await ann.myBets(), label);
        const [, stake, each] = /(\d+)( each)?$/.exec(label);
        expect(before - (await ann.chips())[0], `${label} with ${chips}`).toBe(stake * (each ? 2 : 1));
        await ann.run("takedown");
        await ann.setChips(1000);
        for (const spot of ["place 6", "place 8", "field"]) await ann.bet(spot, held[spot]);
        await ann.setChips(chips);
      }
    }
  });
});

test("a chip size is its player's own, outlasts a seat, a restart and a season, and keeps to the limits", async () => {
  const [house, ann, bob] = await seated("Ann", "Bob");
  expect((await ann.press(await ann.myBets(), "50")).labels).toContain("Field · 50");
  await ann.run("leave");
  house.restart();
  await ann.press(await ann.run("craps-admin reset"), "Yes");
  const there = ann.at({ channel: "11" });
  await there.press(await there.myBets(), "Pass");
  expect(await ann.chips()).toEqual([950, 50]);
  expect((await bob.myBets()).labels).toContain("Field · 10");
  await ann.run("craps-admin settings", { "max-bet": "40" });
  expect((await there.myBets()).labels).toContain("Field · 40");
  await ann.run("craps-admin settings", { "max-bet": "500", "min-bet": "75" });
  expect((await there.myBets()).labels).toContain("Field · 75");
});

describe("the form", () => {
  test("takes any bet and stake as they are typed, and answers in the same message", async () => {
    const ann = (await casino()).player("Ann");
    const form = await ann.press(await ann.myBets(), "Type a bet");
    const slip = await ann.submit(form, { bet: " Hard Eight ", amount: "$37" });
    expect([slip.mode, slip.id, await betsOf(ann)]).toEqual(["update", form.source.id, { "hard 8": 37 }]);
  });

  test("comes with the chosen bet filled in", async () => {
    const ann = (await casino()).player("Ann");
    const menu = await ann.press(await ann.myBets(), "More bets");
    for (const spot of ["dont-pass", "lay 4", "all", "ce", STANDARD.spots.find(({ kind }) => kind === "hop").id]) {
      const form = await ann.press(await ann.press(menu, spot), "Other stake");
      await ann.submit(form, { bet: form.form.fields[0].value, amount: "17" });
      expect((await betsOf(ann))[spot], spot).toBe(17);
    }
  });

  test.each([
    [{ bet: "roulette", amount: "10" }, "no such bet"],
    [{ bet: "field", amount: "1.000" }, "ambiguous"],
    [{ bet: "field", amount: "2k" }, "only 990 chips"],
    [{ bet: "field", amount: "lots" }, "not an amount"],
  ])("refuses %j in the same message, and changes nothing", async (fields, reason) => {
    const [, ann] = await seated("Ann");
    const slip = await ann.submit(await ann.press(await ann.myBets(), "Type a bet"), fields);
    expect([slip.mode, slip.text, await ann.chips()]).toEqual(["update", expect.stringContaining(reason), [990, 10]]);
    expect(slip.labels).toContain("Type a bet…");
  });
});

describe("Repeat", () => {
  /** Presses it if it is there, holds it to the cost that it names, and gives that. */
  async function repeat(player) {
    const slip = await player.myBets();
    const label = slip.labels.find((label) => label.startsWith("Repeat"));
    if (!label) return undefined;
    const [[before], cost] = [await player.chips(), Number(label.replace(/\D/g, ""))];
    await Promise.all([player.press(slip, label), player.press(slip, label)]);
    expect(before - (await player.chips())[0]).toBe(cost);
    return cost;
  }

  test("puts back what the last throw took down, won or lost, and nothing that the player took down", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(4);
    for (const bet of ["field", "yo", "place 9", "hard 6"]) await ann.bet(bet, 15);
    expect(await repeat(ann)).toBeUndefined();
    await ann.run("takedown", { bet: "hard 6" });
    await ann.shoot(9);
    expect([await repeat(ann), await repeat(ann)]).toEqual([30, undefined]);
    expect(await betsOf(ann)).toEqual({ pass: 10, "place 9": 15, field: 15, yo: 15 });
  });

  test("forgets a one-roll bet that was passed over", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(4);
    await ann.bet("yo", 25);
    await ann.shoot(5);
    await ann.bet("field", 5);
    await ann.shoot(5);
    expect(await repeat(ann)).toBe(5);
  });

  test("after a hand puts back the line and the numbers, then odds and a come bet once there is a point", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(4);
    for (const [bet, stake] of Object.entries({ odds: 30, "place 6": 12, come: 15 })) await ann.bet(bet, stake);
    await ann.shoot(9);
    await ann.bet("come odds 9", 20);
    await ann.shoot(7);
    expect([await repeat(ann), await betsOf(ann)]).toEqual([22, { pass: 10, "place 6": 12 }]);
    await ann.shoot(11);
    expect(await repeat(ann)).toBe(10);
    await ann.shoot(10);
    expect(await repeat(ann)).toBe(45);
    expect(await betsOf(ann)).toEqual({ pass: 10, "pass-odds": 30, come: 15, "place 6": 12 });
  });

  test("puts a come bet that won back in the come box, and its odds once it has that number again", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(4);
    await ann.bet("come", 15);
    await ann.shoot(9);
    await ann.bet("come odds 9", 20);
    await ann.shoot(9);
    expect([await repeat(ann), await betsOf(ann)]).toEqual([15, { pass: 10, come: 15 }]);
    await ann.shoot(9);
    expect(await repeat(ann)).toBe(35);
    expect(await betsOf(ann)).toEqual({ pass: 10, come: 15, "come 9": 15, "come-odds 9": 20 });
  });

  test("names and takes only what the chips cover", async () => {
    const [, ann] = await seated("Ann");
    await ann.bet("field", 50);
    await ann.shoot(7);
    await ann.setChips(40);
    expect([await repeat(ann), await betsOf(ann)]).toEqual([10, { pass: 10 }]);
  });

  test("from before a throw bets nothing, since its cost may have changed", async () => {
    const [, ann] = await seated("Ann");
    await ann.shoot(7);
    const slip = await ann.myBets();
    await ann.bet("field", 500);
    await ann.shoot(4);
    const answer = await ann.press(slip, "Repeat");
    expect([await betsOf(ann), answer.labels]).toEqual([{}, expect.arrayContaining(["Repeat · 500"])]);
  });
});

test.each([
  ["everyday", "5000", "100"],
  ["the largest", "1b", "max"],
])("the last result on a covered layout has every bet, at %s stakes", async (_size, most, amount) => {
  const ann = (await casino()).player("Ann");
  await ann.run("craps-admin settings", { "max-bet": most, "starting-chips": "1000b" });
  const cover = async () => {
    for (const { id } of STANDARD.spots) await ann.bet(id, amount);
  };
  for (const roll of [4, 5, 6, 8, 9, 10, 7]) {
    await cover();
    await ann.shoot(roll);
    const decided = (await ann.house.table()).seats[0].results.filter(({ net }) => net !== 0);
    expect(decided.length).toBeGreaterThan(roll === 7 ? 60 : 25);
    // Every answer is checked against Discord's limits on its way back.
    const slips = [await ann.myBets(), roll === 7 && (await cover().then(() => ann.myBets()))].filter(Boolean);
    for (const { text } of slips)
      for (const { spot, net } of decided)
        expect(text).toContain(`${labelOf(t, STANDARD.spot(spot))} ${t.signed(net)}`);
    expect(slips[0].text).not.toMatch(/and \d+ more/);
  }
});

describe("leaving", () => {
  /** Ann has won 10 in this sitting, and has a locked Pass of 25 and a Place 6 of 12. */
  async function locked() {
    const [, ann] = await seated("Ann");
    await ann.shoot(7);
    await ann.bet("pass", 25);
    await ann.shoot(4);
    await ann.bet("place 6", 12);
    await ann.loadOwnDice(7);
    return ann;
  }

  test.each([
    ["the table", (ann) => ann.run("table")],
    ["their bets", (ann) => ann.myBets()],
    ["/chips", (ann) => ann.run("chips")],
    ["their own game", (ann) => ann.run("craps")],
  ])("by a button on %s asks first, in private, and then shows the sitting's net", async (_where, open) => {
    const ann = await locked();
    const question = await ann.press(await open(ann), "Leave");
    expect([question.hidden, question.text.match(/\w+( \d+)?: \d+/g)]).toEqual([true, ["Pass: 25"]]);
    expect((await ann.press(question, "Stay")).text).toContain("Your bets:");
    expect(await ann.chips()).toEqual([973, 37]);
    expect((await ann.press(question, "Leave")).text).toMatch(/sitting.*lost 15/);
    expect(await ann.chips()).toEqual([985, 0]);
  });

  test("by /leave does not ask", async () => {
    expect((await (await locked()).run("leave")).text).toMatch(/sitting.*lost 15/);
  });

  test("with no locked bet does not ask, and counts neither gifts nor an earlier sitting", async () => {
    const ann = await locked();
    await ann.run("leave");
    await ann.bet("field", 20);
    await ann.run("daily");
    await ann.shoot(3);
    await ann.bet("pass", 10);
    expect((await ann.press(await ann.run("table"), "Leave")).text).toMatch(/sitting.*won 20/);
  });
});
