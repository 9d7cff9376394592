import { execFileSync } from "node:child_process";
import { STANDARD } from "../src/engine/bets/layout.ts";
import { USUAL_LIMITS } from "../src/engine/rules.ts";
import { rollFor } from "./rolls.ts";
import { median, memoryOf, onStage, printTable, quantile, type Stage } from "./stage.ts";

const MIXED = "across for 32, hardways 5 each, press to 500, come 10, full odds, fire 5, ats 3";
/** A plan, a session's chips, and how many sessions of 200 rolls make a long run. */
const PLANS: [string, number, number][] = [
  ["pass with odds", 1_000, 250_000],
  ["iron cross", 1_000, 250_000],
  ["molly", 1_000, 250_000],
  ["molly", 30, 2_000_000],
  ["inside with a press", 200, 250_000],
  ["pass 10, come 10, full odds, press to 160", 1_000, 250_000],
  ["come 10, dont come 10, full odds, press to 5000", 1e9, 100_000],
  [MIXED, 1_000, 100_000],
  [MIXED, 1e9, 100_000],
];

/** The compiled code in a process of its own, which gives the rolls played, its CPU seconds and its megabytes at the end. */
function timed(imports: Record<string, string>, work: string): [rolls: number, seconds: number, megabytes: number] {
  const script = `
    ${Object.entries(imports)
      .map(([names, path]) => `import { ${names} } from "${new URL(`../dist/src/${path}.js`, import.meta.url)}";`)
      .join("")}
    const before = process.cpuUsage();
    const rolls = (() => { ${work} })();
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify([rolls, (user + system) / 1e6, process.memoryUsage.rss() / 1e6]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

function simulated(bets: string, chips: number, sessions?: number): ReturnType<typeof timed> {
  const options = JSON.stringify({ chips, sessions, seed: 1 });
  return timed({ simulate: "index" }, `return simulate(${JSON.stringify(bets)}, ${options}).rolls;`);
}

/** The engine's own settlement loop: it bets and settles the same plan, with no turns, store or messages. */
function settled(bets: string): ReturnType<typeof timed> {
  const imports = {
    Draft: "engine/draft",
    "advance, isSevenOut": "engine/hand",
    layoutOf: "engine/layout",
    "followPlan, reviewPlan, setPlan": "engine/plans/follow",
    settle: "engine/settle",
    "emptyTable, NEW_PLAYER, newSeat": "engine/state",
    ALL_ROLLS: "game/rules",
    readPlan: "text/calls/read-plan",
  };
  return timed(
    imports,
    `const rules = { ...${JSON.stringify(USUAL_LIMITS)}, layout: layoutOf(${JSON.stringify(STANDARD.house)}) };
    const players = new Map([["a", { ...NEW_PLAYER, chips: 1e12 }]]);
    const draft = new Draft(rules, { players, table: { ...emptyTable("t"), seats: [newSeat(1, "a", "a", 0)] } }, {});
    const [{ table }, seat] = [draft, draft.seat("a")];
    setPlan(draft, seat, readPlan({ bets: ${JSON.stringify(bets)} }, rules));
    for (; table.throws < 200_000; table.throws++) {
      const { hand } = table;
      const roll = ALL_ROLLS[Math.floor(Math.random() * 36)];
      followPlan(draft, seat);
      seat.results = settle(draft, rules.layout, "a", "table", hand, roll);
      table.hand = advance("standard", hand, roll);
      reviewPlan(draft, seat, isSevenOut(hand.point, roll));
      draft.events.length = 0;
    }
    return table.throws;`,
  );
}

/** Milliseconds from sending `/simulate` to its figures. */
async function answerTime({ players }: Stage, options: object): Promise<number> {
  const player = players.shift();
  const start = performance.now();
  await player.run("simulate", options);
  players.push(player);
  return performance.now() - start;
}

async function benchInBot(stage: Stage): Promise<void> {
  const bot = await stage.start();
  const rolling = async (name: string): Promise<(string | number)[]> => {
    const [single, times] = [await rollFor(stage, 3_000, 1), await rollFor(stage, 4_000)];
    return [name, median(single), quantile(single, 0.99), times.length / 4, quantile(times, 0.99), memoryOf(bot)];
  };
  await rollFor(stage, 3_000);
  const rows = [await rolling("before any simulation")];
  let busy = true;
  const simulating = (async (): Promise<void> => {
    while (busy) await answerTime(stage, { bets: "molly", against: MIXED, rolls: 2_000 });
  })();
  rows.push(await rolling("during simulations"));
  busy = false;
  await simulating;
  rows.push(await rolling("afterwards"));
  printTable(
    "Plain rolls beside /simulate",
    [
      "",
      "One at a time: median, ms",
      "99th percentile, ms",
      "64 at a time: rolls a second",
      "99th percentile, ms",
      "MB",
    ],
    rows,
  );

  const answers: (string | number)[][] = [];
  for (const bets of ["pass with odds", "iron cross", "molly", MIXED]) {
    const times: number[] = [];
    for (let round = 0; round < 3; round++) times.push(await answerTime(stage, { bets }));
    answers.push([bets, median(times)]);
  }
  printTable("The default /simulate, with its chart", ["", "ms"], answers);
}

export async function benchSimulator(): Promise<void> {
  const rows = PLANS.map(([bets, chips, sessions]) => {
    const [rolls, seconds, megabytes] = simulated(bets, chips, sessions);
    const [throws, engineSeconds] = settled(bets);
    const [rate, engineRate] = [rolls / seconds, throws / engineSeconds];
    return [bets, chips, rate / 1e6, engineRate, rate / engineRate, simulated(bets, chips)[1] * 1000, megabytes];
  });
  printTable(
    "The simulator, by CPU time from a cold start",
    ["", "Chips", "Million rolls a second", "Settlement loop, rolls a second", "Times", "Default run, ms", "MB"],
    rows,
  );
  await onStage(benchInBot);
}
