import { describe, expect, test } from "vitest";
import { prospectsOf } from "../../src/engine/bets/edge.ts";
import { STANDARD } from "../../src/engine/bets/layout.ts";
import { totalOf } from "../../src/engine/bets/spot.ts";
import { emptyTable, NEW_PLAYER } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { simulate } from "../../src/index.ts";
import { playSessions } from "../../src/simulator/sessions.ts";
import { writePlan } from "../../src/text/calls/plans.ts";
import { readPlan } from "../../src/text/calls/read-plan.ts";
import { casino } from "../support/casino.ts";
import { randomPlans, rollsOf, rulesWith } from "../support/plans.ts";
import { craps } from "../support/process.ts";

describe("on the same dice it matches the commands, chip for chip", () => {
  test.each([
    ["pass with odds", {}, "on"],
    ["molly", {}, "on"],
    ["dolly", { odds: "2x" }, "on"],
    ["iron cross", { field: "double" }, "on"],
    ["inside with a press", {}, "on"],
    ["molly", { chips: 150 }, "short"],
    ["6 and 8 for 18, field 10, press to 500", { maxBet: 40 }, "on"],
    ["come 10, dont come 5, 2x odds, press to 80", {}, "on"],
    ["across for 32, hardways 2 each, down after 2 hits, fire 1, ats 3", {}, "on"],
    ["pass 10, come 10, full odds, place 2 for 10", { game: "crapless" }, "on"],
    ["any seven 20", { stopLoss: 40 }, "stop-loss"],
    ["iron cross", { stopWin: 10 }, "stop-win"],
  ])("%s, with %j", async (bets, options, end) => {
    const { chips = 100_000, maxBet, stopLoss, stopWin, ...house } = options;
    const ann = (await casino()).player("Ann");
    await ann.set({ ...house, "max-bet": maxBet?.toString() });
    await ann.setChips(chips);
    await ann.run("plan set", { bets, "stop-loss": stopLoss?.toString(), "stop-win": stopWin?.toString() });
    const seat = async () => (await ann.house.table()).seats[0];
    const held = [chips];
    // Forty rolls, so that the chart has a point for each.
    for (const roll of rollsOf(3, 40)) {
      const following =
        (await seat()).following && (await ann.shoot(roll)) && (await seat()).planEnded?.why !== "short";
      held.push(following ? (await ann.chips()).reduce((free, staked) => free + staked) : held.at(-1));
    }
    const { bands, broke } = simulate(bets, { ...options, chips, seed: 3, sessions: 1, rolls: 40 });
    expect(bands.map((band) => band.chips[2])).toEqual(held);
    expect(new Set(held).size).toBeGreaterThan(1);
    expect([(await seat()).planEnded?.why ?? "on", broke]).toEqual([end, Number(end === "short")]);
  });
});

/** One session of the whole plan, with nothing split or remembered. */
function playWhole({ plan, rules, chips }, rolls) {
  let state = { players: new Map([["a", { ...NEW_PLAYER, chips }]]), table: emptyTable("t") };
  const act = (action, roll?) => {
    state = step(rules, state, { ...action, user: "a" }, { now: 0, roll: () => roll }).state;
    return state.table.seats[0];
  };
  act({ type: "sit", name: "Ann" });
  act({ type: "setPlan", plan });
  const played = { net: 0, rolls: 0, broke: 0 };
  for (const roll of rolls) {
    const { planEnded, bets } = act({ type: "throw" }, roll);
    if (planEnded?.why === "short") return { ...played, broke: 1 };
    played.net = state.players.get("a").chips + totalOf(bets) - chips;
    played.rolls++;
    if (planEnded) break;
  }
  return played;
}

const PLANS = Number(process.env.RANDOM_PLANS ?? 150);

test("random plans, played in parts, come to what the engine makes of them whole", () => {
  for (const [seed, drawn] of randomPlans(1, PLANS).entries()) {
    const { bets, plan, rules, chips } = drawn;
    const whole = [0, 1, 2].map((session) => playWhole(drawn, rollsOf(seed, 300, session)));
    const sum = (name) => whole.reduce((all, one) => all + one[name], 0);
    expect(playSessions(plan, rules, { seed, chips, sessions: 3, rolls: 300 }), bets).toMatchObject({
      rolls: sum("rolls"),
      broke: sum("broke") / 3,
      meanNet: sum("net") / 3,
      bestNet: Math.max(...whole.map(({ net }) => net)),
    });
  }
});

test("a written plan reads back as itself", () => {
  for (const { plan, rules } of randomPlans(2, 500)) {
    const bets = writePlan(plan);
    expect(readPlan({ bets }, rules), bets).toEqual({ ...plan, stopLoss: undefined, stopWin: undefined });
  }
});

const edgeOf = (id) => prospectsOf(STANDARD, STANDARD.spot(id), id === "place 6" ? 4 : null).houseEdge;

// A pass line bet takes 557/165 rolls, of which one is a come-out.
test.each([
  ["field 100", 100 * edgeOf("field")],
  ["any seven 100", 100 * edgeOf("any-seven")],
  ["pass 100", (100 * edgeOf("pass") * 165) / 557],
  ["pass 100, 1x odds", (100 * edgeOf("pass") * 165) / 557],
  ["dont pass 100", (100 * edgeOf("dont-pass") * 165) / 557],
  ["come 100", (100 * edgeOf("pass") * 392) / 557],
  ["place 6 for 600", (600 * edgeOf("place 6") * (11 / 36) * 392) / 557],
])("%s loses what its exact edge says", (bets, lossPerRoll) => {
  const rolls = 20_000;
  const { meanNet, marginOfError } = simulate(bets, { rolls, sessions: 400, chips: 1e9, seed: 1 });
  expect(Math.abs(meanNet + lossPerRoll * rolls)).toBeLessThan(1.5 * marginOfError);
  expect(marginOfError).toBeLessThan(0.25 * lossPerRoll * rolls);
});

test("the same seed gives the same result, and another seed another", () => {
  const run = (seed) => simulate("molly", { sessions: 200, seed });
  expect(run(2 ** 40)).toEqual(run(2 ** 40));
  expect(new Set([0, 1, 2 ** 40].map((seed) => run(seed).meanNet)).size).toBe(3);
});

test("a plan that the chips cannot start is broke at once", () => {
  const result = playSessions(readPlan({ bets: "iron cross" }, rulesWith()), rulesWith(), {
    sessions: 5,
    rolls: 9,
    chips: 43,
    seed: 1,
  });
  expect(result).toMatchObject({ rolls: 0, broke: 1, ahead: 0, meanNet: 0 });
});

describe("craps simulate", () => {
  test("prints what the export gives, under the house rules of its flags", () => {
    const flags = "--sessions 50 --rolls 30 --chips 1k --seed 7 --game Crapless --odds 2x --json".split(" ");
    const expected = simulate("molly", { sessions: 50, rolls: 30, chips: 1000, seed: 7, game: "crapless", odds: "2x" });
    expect(JSON.parse(craps(["simulate", "molly", ...flags]).stdout)).toEqual(expected);
  });

  test("compares two plans in words", () => {
    const { stdout } = craps(["simulate", "field 5", "--against", "iron cross", "--sessions", "20", "--seed", "4"]);
    expect(stdout).toMatch(/^field 5\n20 sessions, 4,000 rolls in all, seed 4\n.*\niron cross\n.*No system beats/s);
  });

  test.each([
    [[], "Give a plan"],
    [["full odds"], "a bet other than odds"],
    [["molly", "--sessions", "0"], "sessions is a whole number"],
    [["molly", "--min-bet", "0"], "min-bet is a whole number"],
    [["molly", "--game", "poker"], "game is one of"],
    [["molly", "--fast"], "--fast"],
  ])("refuses %j", (args, reason) => {
    expect(craps(["simulate", ...args])).toMatchObject({
      status: 64,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });
});
