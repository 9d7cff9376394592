import { changeSeed, showFairness } from "../src/casino/fairness.ts";
import { MAX_CLIENT_SEED } from "../src/fair/seeds.ts";
import { type Answer, type Call, type Command, show, textOption } from "../src/interaction/command.ts";
import { fairnessView, pastSeedsView } from "../src/views/fairness.ts";

function run(call: Call): Promise<Answer> {
  const seed = textOption(call, "seed");
  return show(
    call.casino.act(call.actor, (visit) => (seed === undefined ? showFairness(visit) : changeSeed(visit, seed))),
    (fairness) => fairnessView(fairness, seed !== undefined),
  );
}

export const fair: Command = {
  name: "fair",
  description: "Check that the dice are fair",
  options: [
    {
      name: "seed",
      description: "Any text: reveals your secret seed, and starts a new one mixed with this",
      type: "text",
      maxLength: MAX_CLIENT_SEED,
    },
  ],
  run,
  controls: {
    show: run,
    past: ({ casino, actor }, whose) =>
      show(casino.act(actor, showFairness), (fairness) => pastSeedsView(fairness, whose === "table" ? "table" : "own")),
  },
};
