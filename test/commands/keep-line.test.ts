// The slip's "Keep my line bet up".
import { expect, test } from "vitest";
import { playing } from "../support/casino.ts";

const [KEEP, WITH_ODDS] = ["Keep my line bet up", "Keep it up, with its odds"];
const keepBoxes = async (player) => (await player.openSlip()).boxes.filter(({ label }) => label.startsWith("Keep"));
const ticked = async (player) => (await keepBoxes(player)).filter((box) => box.default).map(({ label }) => label);

async function untick(player, values) {
  return player.submit(await player.openSlip(), { keep: [], ...values });
}

test("one tick bets the line on every come-out, through wins, losses and hands, and takes no odds", async () => {
  const ann = await playing();
  await ann.slip([KEEP]);
  const after = [];
  for (const roll of [7, 2, 4, 5, 7, 6]) {
    await ann.shoot(roll);
    after.push(await ann.chips());
  }
  expect(after).toEqual([
    [1010, 0],
    [1000, 0],
    [990, 10],
    [990, 10],
    [990, 0],
    [980, 10],
  ]);
  expect([await ticked(ann), (await ann.openSlip()).text]).toEqual([[KEEP], expect.stringContaining("is kept up")]);
});

test.each([
  [{}, [], "Pass 10, and up to 50 in odds", [4, 5], "pass=10, pass-odds=30"],
  [{}, ["pass 25"], "Pass 25, and up to 125 in odds", [6, 5], "pass=25, pass-odds=125"],
  [{}, ["pass 25", 7], "Pass 25, and up to 125 in odds", [9, 5], "pass=25, pass-odds=100"],
  [{}, ["dpass 15"], "Don't pass 15, and up to 90 in odds", [7, 4, 5], "dont-pass=15, dont-pass-odds=90"],
  [{ odds: "10x" }, [], "Pass 10, and up to 100 in odds", [4, 5], "pass=10, pass-odds=100"],
  [{ game: "crapless" }, [], "Pass 10, and up to 50 in odds", [12, 12, 6, 5], "pass=10, pass-odds=50"],
])("with %j after %j, its odds say “%s”, and %j leave %s", async (settings, before, said, rolls, bets) => {
  const ann = await playing(settings, ...before);
  expect((await keepBoxes(ann))[1].description).toBe(said);
  await ann.slip([WITH_ODDS]);
  await ann.shoot(...rolls);
  expect([await ann.bets(), await ticked(ann)]).toEqual([bets, [WITH_ODDS]]);
});

test("with both boxes ticked it takes the odds", async () => {
  const ann = await playing();
  await ann.slip([KEEP, WITH_ODDS]);
  expect(await ticked(ann)).toEqual([WITH_ODDS]);
});

test.each([
  [["Pass"], "", "pass=10"],
  [["Don't pass"], "", "dont-pass=10"],
  [["Don't pass"], "field 5", "dont-pass=10"],
  [[], "pass 25", "pass=25"],
  [[], "dont pass 25", "dont-pass=25"],
])("the line bet that the same slip makes, by %j and “%s”, is the one that is kept", async (ticks, words, bets) => {
  const ann = await playing();
  await ann.slip([...ticks, KEEP], words);
  await ann.shoot(7, 4);
  expect(await ann.bets()).toBe(bets);
});

test("a later slip leaves it on, until it is unticked, which leaves the bet that is up", async () => {
  const ann = await playing();
  await ann.slip([KEEP]);
  await ann.slip([], "field 5");
  await ann.shoot(4);
  await untick(ann);
  expect([await ann.bets(), await ticked(ann)]).toEqual(["pass=10", []]);
  await ann.shoot(4, 5);
  expect(await ann.bets()).toBe("");
});

test("its odds can be dropped, and the line kept", async () => {
  const ann = await playing();
  await ann.slip([WITH_ODDS]);
  await untick(ann, { keep: [(await keepBoxes(ann))[0].value] });
  await ann.shoot(4, 5);
  expect([await ann.bets(), await ticked(ann)]).toEqual(["pass=10", [KEEP]]);
});

test("a refused slip does not turn it off, and reopens with it unticked", async () => {
  const ann = await playing();
  await ann.slip([KEEP]);
  const again = await ann.press(await untick(ann, { bet: "roulette" }), "Change the slip");
  expect([await ticked(ann), again.boxes.filter((box) => box.default)]).toEqual([[KEEP], []]);
  await ann.submit(again, { bet: "" });
  expect(await ticked(ann)).toEqual([]);
});

test("its odds stay at what the slip said when the house allows more", async () => {
  const ann = await playing();
  const slip = await ann.openSlip();
  await ann.set({ odds: "100x" });
  await ann.submit(slip, slip.ticking(WITH_ODDS));
  await ann.shoot(4, 5);
  expect(await ann.bets()).toBe("pass=10, pass-odds=50");
});

test("the don't side is refused if the table has turned crapless", async () => {
  const ann = await playing({}, "dpass 10", 7);
  const slip = await ann.openSlip();
  await ann.set({ game: "crapless" });
  expect((await ann.submit(slip, slip.ticking(KEEP))).text).toContain("has no Don't pass");
});

test("it ends when the chips run out, and the table says so", async () => {
  const ann = await playing({ "starting-chips": "15" });
  await ann.slip([KEEP]);
  expect((await ann.shoot(2, 2)).text).toContain("too few chips");
  expect([await ann.chips(), await ticked(ann)]).toEqual([[5, 0], []]);
});

test("it is not offered beside a fuller plan, which no slip stops", async () => {
  const ann = await playing();
  await ann.slip([KEEP]);
  const earlier = await ann.openSlip();
  await ann.run("plan set", { bets: "molly" });
  expect(await keepBoxes(ann)).toEqual([]);
  await ann.slip([], "field 5");
  await ann.submit(earlier, { keep: [] });
  expect((await ann.run("plan show")).text).toContain("up to 2 come");
});
