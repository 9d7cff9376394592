// A channel has one live table, and it is always true. The dice are real, so each test holds whatever they show.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Casino } from "../../src/app/casino.ts";
import { STORE_SCHEMA } from "../../src/app/records/schemas.ts";
import { formatRoll } from "../../src/game/rules.ts";
import { openStore } from "../../src/store/store.ts";
import { evening, isSummary } from "../support/evening.ts";
import { MAIN, until } from "../support/process.ts";

const unix = test.skipIf(process.platform === "win32");
const FIELD = { bet: "field", amount: "5" };
const thrown = (throws) => ({ when: (table) => table.throws === throws });
const WAYS = ["button", "typed", "button", "private", "button", "Ready", "button", "typed", "button", "timer"];

/** Changes the table's record behind the bot's back. */
async function tamper({ storePath, players: [{ server, channel }] }, change) {
  const store = await openStore({ kind: "sqlite", path: storePath }, STORE_SCHEMA);
  return new Casino(store, true).tend(server, channel, change).finally(() => store.close());
}

describe("an evening", () => {
  test.each([
    ["one copy", 40, {}],
    ["two copies", 40, { copies: 2 }],
    ["a round trip of 100 ms", 10, { link: { roundTripMs: 100 } }],
  ])(
    "with %s, five players' %i throws leave a summary for each hand and one table",
    async (_, count, options) => {
      const { players, channel, agreed, privateOf, standing } = await evening({ seconds: 1, ...options });
      const playerOf = (user) => players.find(({ id }) => id === user);
      const mine = async (player) => {
        await until(
          () => privateOf(player).length === 1,
          () => `${player.name} to have one private message, not ${privateOf(player).length}`,
        );
        return privateOf(player)[0];
      };
      await players[0].run("table");
      for (const player of players) await player.run("bet", { bet: "pass", amount: "5" });
      let now = await agreed();
      const [sevens, called] = [[], []];

      for (let throws = 1; throws <= count; throws++) {
        const way = WAYS[throws % WAYS.length];
        const shooter = playerOf(now.table.shooter);
        const others = players.filter((player) => player !== shooter);
        const early = way === "Ready" || way === "timer";
        if (early) await others[throws % 4].run("bet", FIELD);
        else if (now.message.labels.includes("Ready"))
          await Promise.all(others.map((player) => player.press(now.message, "Ready")));
        const answer = await (way === "typed"
          ? shooter.run("roll")
          : shooter.press(way === "private" ? await shooter.press(now.message, "My bets") : now.message, "Roll"));
        const said = answer.embed.description;
        if (way === "Ready") {
          const ready = others.filter((player) => privateOf(player)[0]?.labels.includes("Ready"));
          await Promise.all(ready.map((player) => player.press(privateOf(player)[0], "Ready")));
        }
        const before = now;
        now = await agreed(thrown(throws));
        const roll = formatRoll(now.table.last.roll);
        if (!early) expect(said.split("\n")[0]).toBe(roll);
        if (now.table.hands > before.table.hands) {
          sevens.push(roll);
          called.push(now.table.shooter);
        } else if (way !== "typed") {
          expect(now.message).toBe(before.message);
        }
      }

      expect(
        standing()
          .filter(isSummary)
          .map(({ rolls }) => rolls[0]),
      ).toEqual(sevens);
      expect(channel.messages.flatMap(({ pings }) => pings)).toEqual(called);
      for (const player of players) {
        const chips = now.positions.get(player.id).chips;
        await expect.poll(async () => (await mine(player)).number("Chips"), { timeout: 15_000 }).toBe(chips);
      }
    },
    180_000,
  );
});

test("whatever changes the table shows on it", async () => {
  const { players, agreed, privateOf, standing } = await evening({ seconds: 2 });
  const [ann, bob, cy, di, eve] = players;
  const table = await ann.run("table");
  const shows = async (pattern, there = true) => {
    expect((await agreed()).message).toBe(table);
    expect([pattern.test(table.text), table.text]).toEqual([there, table.text]);
  };
  for (const player of players) await player.run("bet", FIELD);
  await shows(/Eve/);
  await agreed({ when: ({ closesAt }) => Date.now() > closesAt });
  await shows(/Ann\*\* can throw/);

  const slip = privateOf(bob)[0];
  await bob.press(await bob.press(await bob.press(slip, "More bets"), "yo"), "Bet 5");
  await cy.at({ channel: "7" }).run("leave");
  await shows(/Yo/);
  await shows(/Cy/, false);
  await ann.at({ channel: "7" }).run("craps-admin chips", { player: bob, amount: "4321" });
  await shows(/4,321/);
  await expect.poll(() => slip.number("Chips"), { timeout: 15_000 }).toBe(4321);
  await ann.run("craps-admin remove", { player: di });
  await shows(/\bDi\b/, false);
  const far = eve.at({ server: null, channel: "8" });
  await far.press(await far.run("privacy delete"), "Yes");
  await shows(/Eve/, false);
  await expect.poll(() => privateOf(eve), { timeout: 15_000 }).toEqual([]);
  await ann.run("craps-admin settings", { "min-bet": "25" });
  await agreed();
  expect(table.labels).toContain("Pass · 50");
  await ann.press(await ann.run("craps-admin reset"), "Yes");
  const isNews = ({ text }) => text.includes("Season 1 is over");
  await expect.poll(() => standing().some(isNews), { timeout: 15_000 }).toBe(true);
  expect((await agreed({ others: standing().filter(isNews) })).message).toBe(table);
  expect(table.text).toContain("The table is open");
}, 180_000);

test("a break or a ban takes a player's private message away, so that it tells them no more of chips", async () => {
  const { players, agreed, privateOf } = await evening({ seconds: 60 });
  const [ann, bob, cy] = players;
  await ann.run("table");
  for (const player of [ann, bob, cy]) await player.run("bet", FIELD);
  await agreed();
  const far = bob.at({ server: null, channel: "8" });
  await far.press(await far.run("break", { length: "day" }), "Yes");
  await ann.run("craps-admin ban", { player: cy });
  await expect
    .poll(() => [ann, bob, cy].map((player) => privateOf(player).length), { timeout: 15_000 })
    .toEqual([1, 0, 0]);
});

test("edits are merged, and a picture that has not changed is not uploaded again", async () => {
  const { players, agreed, requests } = await evening({ seconds: 60 });
  const [ann, bob, cy] = players;
  const table = await ann.run("table");
  await Promise.all(players.flatMap((player) => [1, 2, 3, 4].map(() => player.run("bet", FIELD))));
  const { view } = await agreed();
  expect(table.history.length).toBeLessThan(10);
  expect(table.files[0].data.equals(await view.file.load())).toBe(true);

  const uploads = () => requests().filter(({ uploads }) => uploads > 0).length;
  const [before, picture, text] = [uploads(), table.files[0].id, table.text];
  await ann.run("craps-admin chips", { player: bob, amount: "77" });
  await agreed();
  await cy.press(table, "Ready");
  await agreed();
  expect(table.text).not.toBe(text);
  expect([uploads(), table.files[0].id, table.embed.image.url]).toEqual([before, picture, "attachment://table.png"]);
});

test.each([1, 2])(
  "with %i running, a double tap on Roll throws once, and a seven-out's summary stays",
  async (copies) => {
    const { players, agreed, channel } = await evening({ copies });
    const [ann] = players;
    await ann.press(await ann.run("table"), "Pass");
    let now = await agreed();
    while (now.table.hands < 2) {
      const taps = [ann.tap(now.message, "Roll"), ann.tap(now.message, "Roll")];
      await until(
        () => taps.every(({ callback }) => callback),
        () => "both answers",
      );
      now = await agreed(thrown(now.table.throws + 1));
    }
    expect(channel.messages.flatMap(({ pings }) => pings)).toEqual([]);
  },
);

test("a deleted table comes back at the next action, typed or tapped", async () => {
  const { players, agreed, channel } = await evening();
  const [ann] = players;
  channel.remove(await ann.run("table"));
  const slip = await ann.run("bet", FIELD);
  channel.remove((await agreed()).message);
  await ann.press(slip, "Pass");
  const { message } = await agreed();
  const tap = ann.tap(message, "Roll");
  channel.remove(message);
  await tap.answer;
  await agreed(thrown(1));
});

test("after a restart a tap revives the table, and typing brings a new one", async () => {
  const { players, agreed, bots, start } = await evening();
  const [ann, bob] = players;
  const table = await ann.press(await ann.run("table"), "Pass");
  await agreed();
  const restart = async () => {
    await bots[0].stop();
    bots[0] = await start();
  };
  await restart();
  await bob.press(await bob.press(table, "My bets"), "Field");
  expect((await agreed()).message).toBe(table);
  expect(table.text).toContain("Bob");

  await restart();
  await bob.run("bet", FIELD);
  await agreed({ others: [table] });
  // Only a tap gives the means to clear the old one away.
  await ann.press(table, "Roll");
  await agreed(thrown(1));
});

unix(
  "in a rolling upgrade the new copy carries on with the table, and with a press that the old one took",
  async () => {
    const { players, agreed, bots, start } = await evening({ seconds: 3 });
    const [ann, bob] = players;
    const table = await ann.press(await ann.run("table"), "Pass");
    await agreed();
    bots.push(await start());
    await bob.run("bet", FIELD);
    await ann.run("table");
    await agreed();
    await ann.run("roll");
    await bots[0].stop("SIGTERM");
    await agreed(thrown(1));
    await bob.run("bet", FIELD);
    await agreed();
    expect(table.deleted).toBe(true);
  },
);

test("a form opens and submits, also when the bot is deferring its answers", async () => {
  const { discord, players, agreed, privateOf } = await evening();
  const [ann] = players;
  const slip = await ann.press(await ann.run("table"), "My bets");
  const submit = async (bet) => {
    const exchange = ann.submit(await ann.press(slip, "Type a bet"), { bet, amount: "12" });
    expect(await exchange.answer).toBe(slip);
    return exchange.callback;
  };
  await submit("Hard 8");
  expect((await agreed()).message.text).toContain("Hard 8");

  // After a failed answer the bot defers all that it can, until one gets through.
  const fail = async () => {
    discord.failNext(/callback/, 404, { code: 10062 });
    const { requests } = players[1].send("rules");
    await expect.poll(() => requests.length, { timeout: 15_000 }).toBe(1);
    await sleep(200);
  };
  await fail();
  const form = await ann.press(slip, "Type a bet");
  await fail();
  const late = ann.submit(form, { bet: "field", amount: "12" });
  expect([await late.answer, late.callback]).toEqual([slip, 6]);
  await agreed();
  expect([privateOf(ann), slip.number("Chips")]).toEqual([[slip], 976]);
});

unix("as its token ages a table is renewed by an action, or else put to rest", async () => {
  const preload = new URL("../support/skip-time.js", import.meta.url).href;
  const command = [process.execPath, "--import", preload, MAIN, "start"];
  const { discord, players, agreed, bots, standing } = await evening({ command });
  const [ann] = players;
  let skips = 0;
  const age = async (steps) => {
    for (let step = 0; step < steps; step++) {
      for (const exchange of discord.exchanges.values()) exchange.sentAt -= 203_000;
      bots[0].child.kill("SIGUSR2");
      await bots[0].says(`skip ${++skips}.`);
    }
  };
  const first = await ann.run("table");
  await ann.run("bet", FIELD);
  await agreed();
  await age(3);
  await ann.press(first, "Pass");
  await agreed();
  await age(3);
  expect((await agreed()).message).toBe(first);

  await ann.run("bet", FIELD);
  await expect.poll(() => first.deleted, { timeout: 15_000 }).toBe(true);
  const { message: second } = await agreed();
  await age(4);
  await expect.poll(() => second.labels, { timeout: 15_000 }).toEqual(["Show the table"]);
  expect([standing(), second.files]).toEqual([[second], []]);

  await age(1);
  await ann.press(second, "Show the table");
  await ann.run("bet", FIELD);
  expect((await agreed()).message).toBe(second);
});

test("a timer does not throw where nobody would see it", async () => {
  const stage = await evening({ seconds: 60 });
  const { players, agreed, channel, stored, requests } = stage;
  const [ann, bob] = players;
  const table = await ann.press(await ann.run("table"), "Pass");
  await bob.press(table, "Pass");
  await ann.press(table, "Roll");
  // Until the bot has looked at the table, that press still counts as an action, which would bring the table back.
  await until(
    () => requests().some(({ method }) => method === "GET"),
    () => "the bot to look",
  );
  await agreed({ when: ({ pressed }) => pressed });
  // The betting time is cut short only now, so it cannot end before the message is gone.
  channel.remove(table);
  await tamper(stage, ({ state }) => Object.assign(state, { closesAt: Date.now() + 2_000, pauseEndsAt: 0 }));
  await ann.at({ channel: "7" }).run("craps-admin settings", { "daily-chips": "7" });
  await until(
    () => requests().some(({ status }) => status === 404),
    () => "the bot to miss the message",
  );
  await sleep(Math.max(0, (await stored()).table.closesAt - Date.now()) + 1_500);
  expect((await stored()).table).toMatchObject({ pressed: true, throws: 0 });
  await bob.run("table");
  await agreed(thrown(1));
});

test("hands that end in quick succession by a private button each leave a summary", async () => {
  const { players, agreed, stored, standing } = await evening();
  const [ann] = players;
  const table = await ann.press(await ann.run("table"), "Pass");
  const slip = await ann.press(table, "My bets");
  const sevens = [];
  while (sevens.length < 5) {
    await until(
      async () => (await stored()).live.busyUntil === 0,
      () => "the next table",
    );
    await ann.press(slip, "Roll");
    const { hands, last } = (await stored()).table;
    if (hands > sevens.length) sevens.push(formatRoll(last.roll));
  }
  await agreed();
  expect(
    standing()
      .filter(isSummary)
      .map(({ rolls }) => rolls[0]),
  ).toEqual(sevens);
});

test("a table that empties before its hand is summed up carries on in the same message", async () => {
  const stage = await evening();
  const { players, agreed, stored, standing } = stage;
  const [ann] = players;
  const table = await ann.run("table");
  await agreed();
  await tamper(stage, ({ state }) => Object.assign(state, { hands: 1, lastHand: null }));
  await ann.run("bet", FIELD);
  await expect.poll(() => table.text, { timeout: 15_000 }).toContain("Field");
  expect([standing(), (await stored()).live]).toMatchObject([[{ id: table.id }], { hands: 1, summaries: [] }]);
});
