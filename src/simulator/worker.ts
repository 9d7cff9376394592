import { layoutOf } from "../engine/bets/layout.ts";
import type { Job } from "./queue.ts";
import { playSessions } from "./sessions.ts";

process.once("message", ({ plans, limits, house, trial, parent }: Job) => {
  // No event can arrive during a simulation, and a bot that is killed sends none, so the loop itself has to look.
  const endIfOrphaned = (): void => {
    if (process.ppid !== parent) process.exit();
  };
  const results = plans.map((plan) => playSessions(plan, { ...limits, layout: layoutOf(house) }, trial, endIfOrphaned));
  // With a callback, it is no fault if the bot has stopped meanwhile.
  process.send?.(results, () => {});
});
