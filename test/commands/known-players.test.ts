// Admins can name anyone whom the bot knows, though Discord's own picker offers only present members.
import { describe, expect, test } from "vitest";
import { casino, optionsOf } from "../support/casino.ts";
import { BANNED, board, erase, win } from "../support/community.ts";
import { DURABLE_KINDS, useStores } from "../support/stores.ts";

const stores = useStores();

const suggested = async (admin, subcommand, typed) => {
  const request = admin.request({ kind: "suggest", command: "craps-admin", subcommand, typed });
  return (await admin.house.router.suggest(request)).choices.map(({ value }) => value);
};

describe.each(DURABLE_KINDS)("on %s", (kind) => {
  const opened = async () => {
    const house = await casino({ url: await stores.newUrl(kind) });
    return { house, admin: house.player("Admin") };
  };

  test("bans are listed in pages, for this server alone, and one can be lifted after an erasure", async () => {
    const { house, admin } = await opened();
    expect((await admin.run("craps-admin bans")).text).toContain("Nobody is banned");
    const players = Array.from({ length: 11 }, (_, index) => house.player(`*P${index}*`));
    for (const player of players) await admin.run("craps-admin ban", { player });
    await admin.at({ server: "11" }).run("craps-admin ban", { player: house.player("Other") });
    const last = players.at(-1);
    await erase(last);

    const first = await admin.run("craps-admin bans");
    const second = await admin.press(first, "Next");
    expect([first, second].flatMap(optionsOf).map(({ value }) => value)).toEqual(players.map(({ id }) => id));
    expect([first.text, second.text]).toEqual([
      expect.stringContaining("\\*P0\\*"),
      expect.not.stringContaining("P10"),
    ]);
    expect(await suggested(admin, "unban", "p3")).toEqual([players[3].id]);
    expect((await last.run("chips")).text).toContain(BANNED);
    await admin.press(second, last.id);
    expect(await last.chips()).toEqual([1000, 0]);
  });

  test("a player is found by part of their name among many, and only by an admin", async () => {
    const { house, admin } = await opened();
    await Promise.all(Array.from({ length: 510 }, () => house.player("Crowd").run("roll")));
    const gone = house.player("Жозе́ García");
    await win(gone, 10);
    for (const typed of ["жозе", " GARCIA ", gone.id])
      expect(await suggested(admin, "remove", typed)).toEqual([gone.id]);
    expect(await suggested(admin, "remove", "")).toHaveLength(25);
    expect(await suggested(admin.at({ admin: false }), "remove", "")).toEqual([]);
    expect(await suggested(admin.at({ server: "2" }), "remove", "")).toEqual([]);
    await admin.run("craps-admin remove", { name: gone.id });
    expect(await board(admin)).toEqual([]);
  });
});

test("a typed name must be the whole name of exactly one player", async () => {
  const house = await casino();
  const [admin, ann, bob] = ["Admin", "Ann Lee", "Bob"].map((name) => house.player(name));
  for (const player of [ann, bob, house.player("bob")]) await player.run("roll");
  const ban = async (options) => (await admin.run("craps-admin ban", options)).text;
  expect(await ban({ name: "Ann" })).toContain("has not played here");
  expect(await ban({ name: "Bob" })).toContain("Several players");
  for (const options of [{}, { name: "Bob", player: ann }]) expect(await ban(options)).toContain("either `player:` or");
  expect(await ban({ name: " @ann  lee" })).toContain("**Ann Lee** is banned");
  expect(await ban({ name: `<@${bob.id}>` })).toContain("**Bob** is banned");
});
