import { setTimeout as sleep } from "node:timers/promises";
import { STANDARD } from "../src/engine/bets/layout.ts";
import { Member } from "../test/support/member.ts";
import type { Message } from "../test/support/message.ts";
import { craps, until } from "../test/support/process.ts";
import {
  askProbe,
  idOf,
  median,
  memoryOf,
  onStage,
  playerId,
  printTable,
  type Stage,
  serverId,
  withProbe,
} from "./stage.ts";

const TIMES = 60;
const SIMULATIONS = 5;
const THROWS = 30;
const TWENTY_CALLS =
  `32 across, press 6, press 8, hard 4 for 1, hard 6 for 2, hard 10 for 1, field 5, yo 1, horn 4, aces 1,
twelve 1, any craps 2, world 5, ce 2, big 6 for 5, lay 4 for 20, 5 off, 9 down, 6 working, hop 2-3 for 1`.replace(
    "\n",
    " ",
  );

/** Every command and control, by a player at a table of their own in the first server. Gives each one's times. */
async function timeCommands({ discord }: Stage): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const time = async (name: string, exchange: ReturnType<Member["send"]>): Promise<Message> => {
    const answer = await exchange.answer;
    times.set(name, [...(times.get(name) ?? []), performance.now() - exchange.sentAt]);
    return answer;
  };
  for (let turn = 0; turn < TIMES; turn++) {
    const player = new Member(discord, "Timed", {
      id: playerId(400_000 + turn),
      server: serverId(0),
      channel: idOf(7, turn),
      admin: true,
    });
    const run = (path: string, values?: object, note = ""): Promise<Message> =>
      time(`/${path}${note}`, player.send(path, values));
    const press = (message: Message, name: string, note = ""): Promise<Message> =>
      time(`${name} button${note}`, player.tap(message, name));

    await press(await run("craps"), "Roll the dice!");
    await run("roll");
    await run("craps", { auto: true }, " auto");
    await run("craps", { bet: "500" }, " bet");
    await player.run("craps", { auto: true });
    await run("daily");
    const table = await run("table", {}, ", picture");
    await press(table, "Pass", ", picture");
    await time("/bet suggestions", player.type("bet", "pl"));
    await run("bet", { bet: "place six", amount: "12" });
    const mine = await press(table, "My bets");
    await time("A chip size", player.tap(mine, "25"));
    const form = await time("Opening the form", player.tap(mine, "Type a bet"));
    await time("A bet from the form", player.submit(form, { bet: "hard 8", amount: "5" }));
    await press(mine, "More bets");
    await time("A bet from the menu", player.tap(mine, "field"));
    await time("A stake button", player.tap(mine, "Bet 5"));
    await time("/bet suggestions, 20 calls", player.type("bet", TWENTY_CALLS));
    const taken = await run("bet", { bet: TWENTY_CALLS }, " 20 calls");
    if (!taken.text.includes("Hop")) throw new Error(`The twenty calls were refused: ${taken.text}`);
    await run("takedown", { bet: "field" });
    await press(table, "Roll the dice!", " at a table, picture");
    await run("roll", {}, " at a table, picture");
    await run("chips");
    await run("plan set", { bets: "iron cross" });
    await run("plan show");
    await run("plan stop");
    if (turn < SIMULATIONS) await run("simulate", { bets: "iron cross", rolls: 100 + turn }, ", picture");
    await run("leave");
    await run("craps-admin tournament", { hours: 1, stack: "1k", throws: 50 });
    const entered = await press(await run("tournament"), "Enter");
    if (!entered.text.includes("You are in")) throw new Error(`The entry was refused: ${entered.text}`);
    const ending = player.send("craps-admin end-tournament");
    await time("/craps-admin end-tournament", ending);
    await until(
      () => ending.followUps.length > 0,
      () => "the tournament's result",
    );
    await run("stats", {}, ", picture");
    await run("leaderboard");
    await run("leaderboard", { page: 9_000 }, " page 9,000");
    await run("fair");
    await run("fair", { seed: "timed" }, " seed");
    await run("rules");
    await run("rules", { bet: STANDARD.spots[turn].id }, " bet");
    await run("craps-admin settings", { "daily-chips": String(500 + turn) });
    await run("craps-admin chips", { player, amount: "1k" });
    await run("craps-admin remove", { player });
    await run("craps-admin ban", { player });
    await run("craps-admin unban", { player });
    await run("craps-admin log");
    await run("privacy hide");
    await run("privacy show");
    await time("/break, confirmed", player.tap(await run("break", { length: "day" }), "Yes"));
    await run("privacy about");
    await run("privacy export");
    await time("/privacy delete, confirmed", player.tap(await player.run("privacy delete"), "Yes"));
    const admin = player.at({ server: serverId(1) });
    await time("/craps-admin reset, confirmed", admin.tap(await admin.run("craps-admin reset"), "Yes"));
  }
  // Last, since it ends the season of the first server's players.
  const admin = new Member(discord, "Admin", { server: serverId(0), admin: true });
  await time("A reset of the first server, once", admin.tap(await admin.run("craps-admin reset"), "Yes"));
  for (let turn = 0; turn < TIMES; turn++) await time("/leaderboard season", admin.send("leaderboard", { season: 1 }));
  return times;
}

/** Any bet brings up the player's private message, which offers Repeat if something came down. */
async function repeat(player: Member): Promise<void> {
  const mine = await player.run("bet", { bet: "place 6", amount: "6" });
  if (mine.labels.some((label) => label.startsWith("Repeat"))) await player.press(mine, "Repeat");
}

/** The medians of a throw's time and of its longest hold on the main thread, with twelve players on `spots`. */
async function timeThrows({ discord, start }: Stage, STORE_URL: string, spots: string[]): Promise<number[]> {
  const bot = await start({ STORE_URL, RATE_LIMIT: "0" }, withProbe("stalls.js"));
  const players = Array.from(
    { length: 12 },
    (_, n) => new Member(discord, `A rather long name for player ${n}`, { admin: true }),
  );
  await players[0].run("craps-admin settings", { "starting-chips": "1m", "betting-seconds": 0 });
  const held = (): Promise<number> => askProbe(bot, "held");
  const [times, holds]: number[][] = [[], []];
  while (times.length < THROWS) {
    for (const player of players) {
      if (times.length < 3) await Promise.all(spots.map((bet) => player.run("bet", { bet, amount: "5" })));
      else await repeat(player);
    }
    for (const player of players) {
      await held();
      const exchange = player.send("roll");
      if ((await exchange.answer).hidden) continue;
      times.push(performance.now() - exchange.sentAt);
      holds.push(await held());
      break;
    }
  }
  await sleep(10_000);
  return [median(times), median(holds), Math.max(...holds.slice(1)), memoryOf(bot)];
}

export async function benchCommands(stores: Record<string, () => Promise<string>>): Promise<void> {
  const columns: Map<string, number[]>[] = [];
  for (const url of Object.values(stores)) {
    columns.push(
      await onStage(
        async (stage) => (await stage.start({ STORE_URL: await url(), RATE_LIMIT: "0" })) && timeCommands(stage),
      ),
    );
  }
  const rows = [...columns[0].keys()].map((name) => [name, ...columns.map((times) => median(times.get(name)))]);
  printTable("Each command, median ms", ["", ...Object.keys(stores)], rows);
}

export async function benchThrows(stores: Record<string, () => Promise<string>>): Promise<void> {
  const layouts = {
    "six bets each": ["pass", "come", "odds", "place 6", "place 8", "field"],
    "every spot covered": STANDARD.spots.map(({ id }) => id),
  };
  const rows: (string | number)[][] = [];
  for (const [store, url] of Object.entries(stores)) {
    for (const [layout, spots] of Object.entries(layouts)) {
      rows.push([`${store}, ${layout}`, ...(await onStage(async (stage) => timeThrows(stage, await url(), spots)))]);
    }
  }
  printTable(
    "A throw at a full table",
    ["", "Median, ms", "Main thread held, median ms", "Longest hold after the first, ms", "MB afterwards"],
    rows,
  );
}

export async function benchStartUp(): Promise<void> {
  const timeOf = async (work: (stage: Stage) => unknown): Promise<number> => {
    const times: number[] = [];
    while (times.length < 7) {
      await onStage(async (stage) => {
        const start = performance.now();
        await work(stage);
        times.push(performance.now() - start);
      });
    }
    return median(times);
  };
  const chat = (rolls: number) => (stage: Stage) =>
    craps(["chat"], { cwd: stage.folder, input: "/roll\n".repeat(rolls) });
  printTable(
    "Start-up",
    ["", "Median, ms"],
    [
      ["`craps play`", await timeOf(() => craps(["play"]))],
      ["`craps start`, until it is ready", await timeOf((stage) => stage.start())],
      ["`craps chat` with one roll", await timeOf(chat(1))],
      ["`craps chat` with 1,000 rolls", await timeOf(chat(1000))],
    ],
  );
}
