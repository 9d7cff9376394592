import { layoutOf } from "../engine/bets/layout.ts";
import type { Job } from "./queue.ts";
import { playSessions } from "./sessions.ts";

process.once("message", ({ plans, limits, house, trial, parent }: Job) => {
  // A simulation blocks the event loop, so it has to check for itself whether the bot has been killed.
  const endIfOrphaned = (): void => {
    if (process.ppid !== parent) process.exit();
  };
  const results = plans.map((plan) => playSessions(plan, { ...limits, layout: layoutOf(house) }, trial, endIfOrphaned));
  // The callback swallows the error that sending would raise if the bot has stopped meanwhile.
  process.send?.(results, () => {});
});
