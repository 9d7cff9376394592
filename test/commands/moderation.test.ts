import { describe, expect, test } from "vitest";
import { contents } from "../support/audit.ts";
import { casino } from "../support/casino.ts";
import { BANNED, board, erase, reset, via, waysToBet, win } from "../support/community.ts";
import { DURABLE_KINDS, overwrite, useStores } from "../support/stores.ts";

const stores = useStores();

async function club(url) {
  const house = await casino({ url });
  const [admin, ann, bob] = ["Admin", "Ann", "Bob"].map((name) => house.player(name, { admin: name === "Admin" }));
  return { house, admin, ann, bob };
}

describe.each(DURABLE_KINDS)("seasons on %s", (kind) => {
  test("a reset names the winners in public, once, and keeps the top ten of each board", async () => {
    const { house, admin } = await club(await stores.newUrl(kind));
    const players = Array.from({ length: 12 }, (_, index) => house.player(`P${index}`));
    for (const [index, player] of players.entries()) await win(player, 10 + index);
    const before = await board(admin);
    const question = await admin.run("craps-admin reset");
    const news = await admin.press(question, "Yes");
    expect([question.hidden, news.hidden]).toEqual([true, false]);
    expect(news.text).toMatch(
      /Season 1 is over\nNet winnings: \*\*P11\*\* \(\+21\)\nWin streak: .* and 7 more \(1 win\)/,
    );
    expect((await admin.press(question, "Yes")).text).toBe("Season 2 has already begun.");

    await win(players[0], 50);
    await reset(admin);
    expect([before.length, await board(admin, { season: 1 })]).toEqual([10, before]);
    expect([await board(admin, { season: 2 }), await board(admin, { season: 3 })]).toEqual([["1. P0 · +50"], []]);
    const past = await players[11].press(news, "Top ten");
    expect([past.hidden, past.text]).toEqual([true, expect.stringContaining("**P11 · +21**")]);
    expect((await players[11].press(past, "Win streak")).text).toMatch(/1 win\nSeason 1/);
    expect((await admin.run("leaderboard", { season: 4 })).text).toContain("No boards were kept");
  });

  test("two copies that reset at once start one season", async () => {
    const url = await stores.newUrl(kind);
    const [{ admin, ann }, other] = [await club(url), (await casino({ url })).player("Other")];
    await win(ann, 10);
    const question = await admin.run("craps-admin reset");
    const answers = await Promise.all([admin, other].map((who) => who.press(question, "Yes")));
    expect(answers.filter(({ text }) => text.includes("is over"))).toHaveLength(1);
    expect(await board(admin, { season: 1 })).toEqual(["1. Ann · +10"]);
    expect((await admin.run("craps-admin log")).text.match(/new season/g)).toHaveLength(1);
  });

  test("a ban that crosses a bet at another copy leaves no seat", async () => {
    const url = await stores.newUrl(kind);
    const [{ house, admin }, other] = [await club(url), await casino({ url })];
    await admin.run("table");
    for (let round = 0; round < 6; round++) {
      const player = other.player(`P${round}`);
      if (round % 2) await player.run("chips");
      await Promise.all([player.bet("field", 10), admin.run("craps-admin ban", { player })]);
      expect([(await house.table()).seats, (await via(house, player).run("chips")).text]).toEqual([
        [],
        expect.stringContaining(BANNED),
      ]);
    }
  });
});

describe("a ban", () => {
  test("closes every way to bet, and leaves the plain game", async () => {
    const { house, admin, ann } = await club();
    const tryAll = await waysToBet(ann);
    await admin.run("craps-admin ban", { player: ann });
    const { state } = (await contents(house.store)).get(ann.key);
    const answers = await tryAll();
    expect(answers.length).toBeGreaterThan(30);
    for (const { text, hidden } of answers) expect([text, hidden]).toEqual([expect.stringContaining(BANNED), true]);
    expect([(await contents(house.store)).get(ann.key).state, (await house.table()).seats]).toEqual([state, []]);
    expect((await ann.run("roll")).rolls).toHaveLength(1);
    expect((await ann.run("stats")).text).toMatch(/^(?!.*chips).*Games: \d/is);
    expect((await ann.at({ server: "2" }).bet("field", 10)).text).toContain("You bet");
  });

  test("settles bets as on leaving, and an unban gives back the chips and the places", async () => {
    const { admin, ann, bob } = await club();
    await win(ann, 100);
    await reset(admin);
    await ann.say("pass 10");
    await ann.shoot(4);
    await ann.say("field 20");
    await ann.run("plan set", { bets: "molly" });
    await ann.loadOwnDice(4);
    await admin.run("craps-admin ban", { player: ann });
    expect((await admin.run("craps-admin ban", { player: ann })).text).toContain("already banned");
    expect([await board(bob), await board(bob, { season: 1 })]).toEqual([[], ["1. Anonymous · +100"]]);
    expect((await ann.run("leaderboard", { by: "streak" })).text).toContain(BANNED);

    await admin.run("craps-admin unban", { player: ann });
    expect((await admin.run("craps-admin unban", { player: ann })).text).toContain("not banned");
    expect([await board(bob), await board(bob, { season: 1 })]).toEqual([["1. Ann · +10"], ["1. Ann · +100"]]);
    expect(await ann.chips()).toEqual([1010, 0]);
  });

  test("holds for someone who never played, and outlasts a reset, an erasure and damage", async () => {
    const { house, admin, ann } = await club();
    await admin.run("craps-admin ban", { player: ann });
    const damage = () => overwrite(house.store, `ban:1:${ann.id}`, "{}");
    for (const event of [() => {}, () => reset(admin), () => erase(ann), damage]) {
      await event();
      expect((await ann.bet("field", 10)).text).toContain(BANNED);
    }
    await admin.run("craps-admin unban", { player: ann });
    expect((await ann.bet("field", 10)).text).toContain("You bet");
  });

  test("needs Manage Server, as does the log and its buttons", async () => {
    const { admin, ann, bob } = await club();
    for (let amount = 1; amount <= 6; amount++) await bob.setChips(amount);
    const answers = [
      ...["ban", "unban", "log"].map((name) => ann.run(`craps-admin ${name}`, { player: bob })),
      ann.press(await admin.run("craps-admin log"), "Next"),
    ];
    for (const { text } of await Promise.all(answers)) expect(text).toContain("Manage Server");
  });
});

describe("the log", () => {
  test("says who did what and when, with the values before and after, and leaves out what changed nothing", async () => {
    const { house, admin, ann } = await club();
    expect((await admin.run("craps-admin log")).text).toContain("No admin has done anything");
    await admin.set({ "min-bet": "10", betting: true, game: "crapless" });
    await admin.set({ "min-bet": "10" });
    await admin.set({ "min-bet": "0" });
    await admin.run("craps-admin chips", { player: ann, amount: "1m" });
    for (const action of ["remove", "ban"]) await admin.run(`craps-admin ${action}`, { player: ann });
    await reset(admin);
    const log = await admin.run("craps-admin log");
    const [by, whom] = [`<t:${house.now / 1000}:R> **Admin** (\`${admin.id}\`)`, `**Ann** (\`${ann.id}\`)`];
    expect([log.hidden, log.labels]).toEqual([true, []]);
    expect(log.embed.description.split("\n")).toEqual([
      `${by} started a new season`,
      "-# `season` 1 → 2",
      `${by} banned ${whom}`,
      "-# `banned` off → on",
      `${by} removed ${whom}`,
      `${by} set the chips of ${whom}`,
      "-# `chips` 1,000 → 1,000,000",
      `${by} changed the settings`,
      "-# `game` standard → crapless, `min-bet` 5 → 10",
    ]);
    expect((await admin.at({ server: "2" }).run("craps-admin log")).text).toContain("No admin");
  });

  test("pages through the last 200 actions", async () => {
    const { admin, ann } = await club();
    for (let amount = 1; amount <= 203; amount++) await admin.run("craps-admin chips", { player: ann, amount });
    const pages = [await admin.run("craps-admin log")];
    while (pages.at(-1).labels.includes("Next")) pages.push(await admin.press(pages.at(-1), "Next"));
    const amounts = pages.flatMap(({ text }) => text.match(/(?<=→ )\d+/g)).map(Number);
    expect(amounts).toEqual(Array.from({ length: 200 }, (_, index) => 203 - index));
    expect((await admin.press(pages.at(-1), "Previous")).text).toBe(pages.at(-2).text);
    expect((await admin.run("craps-admin log", { page: 41 })).text).toContain("no such page");
  });

  test("fits Discord with the longest entries, and keeps names as text", async () => {
    const admin = (await casino()).player("@everyone [a](b) <@1> **`_~|".padEnd(32, "*"));
    for (const odd of [true, false, true, false, true]) {
      const [gift, bet] = odd ? ["1000000000000", "1000000000"] : ["999999999999", "999999999"];
      await admin.set({
        ...{ "starting-chips": gift, "daily-chips": gift, "min-bet": bet, "min-prop": bet, "max-bet": bet },
        ...(odd
          ? { betting: false, game: "crapless", odds: "100x", field: "double", language: "en" }
          : { betting: true, game: "standard", odds: "3-4-5x", field: "triple", language: "server" }),
        "betting-seconds": odd ? 300 : 299,
      });
    }
    const { text } = await admin.run("craps-admin log");
    expect(text.match(/→/g)).toHaveLength(5 * 11);
    expect(text).not.toMatch(/@everyone|<@1>|\[a\]\(b\)/);
  });

  test("starts anew if it is damaged, and a damaged season harms nothing else", async () => {
    const { house, admin, ann } = await club();
    await reset(admin);
    for (const key of ["log:1", "season:1:1"]) await overwrite(house.store, key, "{");
    await admin.run("craps-admin ban", { player: ann });
    expect((await admin.run("craps-admin log")).text).toContain("banned **Ann**");
    expect((await admin.run("leaderboard", { season: 1 })).text).toContain("damaged");
    expect(house.faults.splice(0)).toHaveLength(1);
    expect((await reset(admin)).text).toContain("Season 3 has begun");
  });
});

test("a player sees that an admin changed their chips, until the season ends", async () => {
  const { house, admin, ann, bob } = await club();
  await ann.setChips(7);
  const note = `An admin changed your chips from 1,000 to 7 <t:${house.now / 1000}:R>`;
  expect((await ann.run("chips")).text).toContain(note);
  expect((await bob.run("chips")).text).not.toContain("admin");
  await reset(admin);
  expect((await ann.run("chips")).text).not.toContain("admin");
});

test("the settings say where Discord keeps the bot to channels and roles", async () => {
  expect((await (await club()).admin.set({})).text).toMatch(/channels or roles.*Integrations/);
});
