import { describe, expect, test } from "vitest";
import { cached } from "../../src/cached.ts";
import { formatRoll } from "../../src/game/rules.ts";
import { LINES_OF_CHAT, playEvening, THROWS } from "./evening.ts";
import { keptLineAndPlace } from "./habits.ts";
import { SCREEN_HEIGHT } from "./screen.ts";

/** By seed. Each is played once, by the first test that needs it. */
const played = new Map();
const total = (friends, count) => friends.reduce((sum, friend) => sum + count(friend), 0);

describe.each([1, 2, 3, 4, 5])("an evening of five friends who also talk, with seed %i", (seed) => {
  const evening = () => cached(played, seed, () => playEvening(seed));

  test("is played to its end, with no fault and no request that Discord would refuse", async () => {
    const { glances, channel, faults, discord } = await evening();
    expect(glances.map(({ state }) => state.throws)).toEqual(Array.from({ length: THROWS }, (_, index) => index + 1));
    expect(channel.messages.filter(({ speaker }) => speaker)).toHaveLength(LINES_OF_CHAT);
    expect([...faults, ...discord.violations]).toEqual([]);
  });

  test("lets nobody miss a bet that they had begun", async () => {
    const { friends, glances } = await evening();
    expect(friends.flatMap(({ missed }) => missed)).toEqual([]);
    expect(friends.filter(({ begun }) => begun > 0).map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy", "Eve"]);
    expect(glances[0].state.seats.find(({ name }) => name === "Di").following).not.toBeNull();
  });

  test("heads the table with each throw, and says whenever a bet has won or lost", async () => {
    for (const { state, text } of (await evening()).glances) {
      const fates = state.seats.flatMap(({ results }) => results.map(({ fate }) => fate));
      expect(text.split(" · ")[0]).toBe(`### ${formatRoll(state.last.roll)}`);
      if (fates.includes("won")) expect(text).toMatch(/ wins?\b|^Won: /m);
      if (fates.includes("lost")) expect(text).toMatch(/ loses?\b|^Lost: /m);
    }
  });

  test("has the result on every phone's screen after every throw", async () => {
    const outOfView = (await evening()).glances.flatMap(({ state, depths }) =>
      depths.flatMap(([name, px]) => (px > SCREEN_HEIGHT ? `${name} at throw ${state.throws}: ${px} px up` : [])),
    );
    expect(outOfView).toEqual([]);
  });

  test("leaves no private message but the answers to typed commands", async () => {
    const { privateMessages } = await evening();
    expect(privateMessages.filter(({ typed }) => !typed)).toEqual([]);
  });

  test("takes the three who bet by hand under 150 actions to bet", async () => {
    const three = (await evening()).friends.slice(0, 3);
    expect(total(three, ({ actionCount, actions }) => actionCount - actions.roll)).toBeLessThan(150);
  });

  test("takes fewer for the one who uses the slip, if he has it keep his line bet up", async () => {
    const [usual, kept] = [await evening(), await playEvening(seed, { Bob: keptLineAndPlace })];
    expect(kept.friends.flatMap(({ missed }) => missed)).toEqual([]);
    expect(kept.friends[1].actions.slip).toBeLessThan(0.7 * usual.friends[1].actions.slip);
  });
});
