import { showStats } from "../src/app/boards/leaderboard.ts";
import { type Command, personOption, sharedText, show } from "../src/interaction/command.ts";
import { statsView } from "../src/views/boards.ts";

export const stats: Command = {
  name: "stats",
  description: "command-stats",
  options: [{ name: "player", description: "option-stats-player", type: "user" }],
  isPublic: () => true,
  run: (call) =>
    show(
      call.casino.look(call.actor, (records) => showStats(call.casino, records, personOption(call, "player"))),
      (career) => statsView(sharedText(call.actor), career),
    ),
};
