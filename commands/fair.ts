import { changeSeed, showFairness } from "../src/app/play/fairness.ts";
import { MAX_CLIENT_SEED } from "../src/fair/seeds.ts";
import { type Answer, type Call, type Command, on, show } from "../src/interaction/command.ts";
import { PAST_SEEDS, SHOW_FAIRNESS } from "../src/views/controls.ts";
import { fairnessView, pastSeedsView } from "../src/views/fairness.ts";

function run(call: Call): Promise<Answer> {
  const seed = call.options.seed?.toString();
  return show(
    call.casino.act(call.actor, (records) => (seed === undefined ? showFairness(records) : changeSeed(records, seed))),
    (fairness) => fairnessView(call.t, fairness, seed !== undefined),
  );
}

export const fair: Command = {
  name: "fair",
  description: "command-fair",
  options: [{ name: "seed", description: "option-fair-seed", type: "text", maxLength: MAX_CLIENT_SEED }],
  run,
  controls: [
    on(SHOW_FAIRNESS, run),
    on(PAST_SEEDS, ({ casino, actor, t }, { whose }) =>
      show(casino.act(actor, showFairness), (fairness) => pastSeedsView(t, fairness, whose)),
    ),
  ],
};
