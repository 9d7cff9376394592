// One player's views with every spot covered. The casino checks each answer against Discord's limits.
import { describe, expect, test } from "vitest";
import { CRAPLESS, STANDARD } from "../../src/engine/bets/layout.ts";
import { LANGUAGES, textIn } from "../../src/text/catalogue.ts";
import { labelOf } from "../../src/text/spots.ts";
import { casino } from "../support/casino.ts";

async function highRoller(locale, { house: { game }, spots }) {
  const ann = (await casino()).player("Ann", { locales: { locale, sharedLocale: "en-US" } });
  await ann.set({ game, odds: "100x", "max-bet": "1b", "starting-chips": "1000b" });
  /** Every stake differs, so that no two bets are listed as one. */
  const cover = async (stake) => {
    await ann.setChips("1000b");
    for (const [index, { id }] of spots.entries()) await ann.bet(id, stake - index);
  };
  return [ann, cover];
}

describe.each(LANGUAGES)("in %s", { timeout: 120_000 }, (locale) => {
  const t = textIn(locale);

  test.each([STANDARD, CRAPLESS])(
    "the slip, More and a receipt fit at the largest stakes of $house.game craps",
    async (layout) => {
      const [ann, cover] = await highRoller(locale, layout);
      const own = ann.at({ locales: { locale, forcedPrivate: true } });
      await ann.press(await ann.press(await ann.more(), t("menu-chip", { chips: 10 })), "1000");
      await cover(999_999_999);
      for (const [call, roll] of [
        ["back on", 4],
        ["back on", [3, 3]],
        ["everything off", 7],
      ]) {
        await ann.say(call);
        await ann.shoot(roll);
        await ann.openSlip();
        await cover(999_999_999);
        await ann.say("full odds");
        expect((await ann.openSlip()).text).toContain(t("forecast", { parts: "" }).trim());
        expect((await ann.more()).labels).toContain(t("button-how-to-play"));
        for (const player of [ann, own]) {
          const receipt = await player.say(
            "hardways off, everything down, 64m across, hardways 9m each, everything off",
          );
          await player.press(receipt, t("button-undo"));
        }
      }
      const slip = await ann.openSlip();
      await ann.submit(slip, slip.ticking(slip.boxes.find(({ value }) => value.startsWith("down")).label));
      expect(await ann.bets()).toBe("");
    },
  );

  test.each([
    ["everyday", 200],
    ["the largest", 999_999_999],
  ])("the slip has the whole result of a seven-out, at %s stakes", async (_, stake) => {
    const [ann, cover] = await highRoller(locale, STANDARD);
    for (const roll of [4, 5, 7]) {
      await cover(stake);
      await ann.shoot(roll);
    }
    const decided = (await ann.house.table()).seats[0].results.filter(({ net }) => net !== 0);
    expect(decided.length).toBeGreaterThan(60);
    const { text } = await ann.openSlip();
    const told = decided.map(({ spot, net }) => `${labelOf(t, STANDARD.spot(spot))} ${t.signed(net)}`);
    expect(told.filter((result) => !text.includes(result))).toEqual([]);
  });
});
