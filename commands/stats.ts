import { showStats } from "../src/casino/standings.ts";
import { type Command, personOption, show } from "../src/interaction/command.ts";
import { statsView } from "../src/views/standings.ts";

export const stats: Command = {
  name: "stats",
  description: "See a player's record",
  options: [{ name: "player", description: "Whose record; leave it out for yours", type: "user" }],
  isPublic: () => true,
  run: (call) =>
    show(
      call.casino.look(call.actor, (visit) => showStats(visit, personOption(call, "player"))),
      statsView,
    ),
};
