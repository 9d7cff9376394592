import { MAX_PAGE, type Score, showLeaderboard } from "../src/casino/standings.ts";
import { type Answer, type Call, type Command, OBSOLETE, show, textOption } from "../src/interaction/command.ts";
import { BOARDS, leaderboardView } from "../src/views/standings.ts";

async function open({ casino, actor }: Call, by: string | undefined, page: unknown): Promise<Answer> {
  if (by !== undefined && !Object.hasOwn(BOARDS, by)) return OBSOLETE;
  return show(showLeaderboard(casino, actor, by as Score | undefined, Number(page)), leaderboardView);
}

export const leaderboard: Command = {
  name: "leaderboard",
  description: "See this server's best players",
  access: "server",
  options: [
    {
      name: "by",
      description: "What to rank by",
      type: "text",
      choices: Object.entries(BOARDS).map(([value, { label }]) => ({ name: label, value, betting: value === "net" })),
    },
    { name: "page", description: "Which page", type: "integer", range: [1, MAX_PAGE] },
  ],
  isPublic: () => true,
  run: (call) => open(call, textOption(call, "by"), call.options.page ?? 1),
  // Pages show the reader's own rank, so they turn in a private copy.
  controls: { page: open },
};
