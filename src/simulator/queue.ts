import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { constants, getPriority, setPriority } from "node:os";
import pLimit from "p-limit";
import type { House } from "../engine/house.ts";
import type { Plan } from "../engine/plans/plan.ts";
import type { Rules } from "../engine/rules.ts";
import type { Simulation } from "./sessions.ts";
import type { Trial } from "./trial.ts";

export interface Job {
  plans: Plan[];
  limits: Omit<Rules, "layout">;
  house: House;
  trial: Trial;
  /** The id of the bot's process. */
  parent: number;
}

/** One that runs, and four that wait. */
const MOST_JOBS = 5;
export const MOST_SECONDS = 10;

const oneAtATime = pLimit(1);

function run(job: Job): Promise<Simulation[] | "slow"> {
  // It needs none of the bot's settings, and so gets none of its secrets.
  const worker = fork(createRequire(import.meta.url).resolve("#simulator-worker"), {
    env: {},
    execArgv: [],
  });
  // Players' rolls come first. On Linux only threads that start later inherit this, so it cannot wait for the worker.
  if (worker.pid) setPriority(worker.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  let answer: Simulation[] | "slow" | undefined;
  const finish = (given: Simulation[] | "slow"): void => {
    answer ??= given;
    worker.kill("SIGKILL");
  };
  const timer = setTimeout(finish, MOST_SECONDS * 1000, "slow");
  return new Promise<Simulation[] | "slow">((resolve, reject) => {
    worker.once("message", finish).on("error", reject);
    worker.once("close", (code, signal) =>
      answer ? resolve(answer) : reject(new Error(`The simulator ended with ${signal ?? code}.`)),
    );
    worker.once("spawn", () => worker.send(job));
  }).finally(() => clearTimeout(timer));
}

/** Simulates in a process that ends with its job. A thread would leave its memory with the bot. */
export async function simulateApart(
  plans: Plan[],
  { layout, ...limits }: Rules,
  trial: Trial,
): Promise<Simulation[] | "busy" | "slow"> {
  if (oneAtATime.activeCount + oneAtATime.pendingCount >= MOST_JOBS) return "busy";
  const job: Job = { plans, limits, house: layout.house, trial, parent: process.pid };
  return oneAtATime(() => run(job));
}
