import { MAX_PAGE, showLeaderboard } from "../src/app/boards/leaderboard.ts";
import { SCORES, type Score } from "../src/app/records/schemas.ts";
import { type Answer, type Call, type Command, on, sharedText, show } from "../src/interaction/command.ts";
import { leaderboardView } from "../src/views/boards.ts";
import { BOARD_PAGE, PAST_BOARD } from "../src/views/controls.ts";

type Wanted = { by?: Score; page: number; season?: number };

function open({ casino, actor, t }: Call, wanted: Wanted, isPublic: boolean = false): Promise<Answer> {
  return show(showLeaderboard(casino, actor, wanted), (board) =>
    leaderboardView(isPublic ? sharedText(actor) : t, board),
  );
}

export const leaderboard: Command = {
  name: "leaderboard",
  description: "command-leaderboard",
  access: "server",
  options: [
    {
      name: "by",
      description: "option-leaderboard-by",
      type: "text",
      choices: SCORES.map((value) => ({ name: `board-${value}`, value, betting: value === "net" })),
    },
    { name: "page", description: "option-leaderboard-page", type: "integer", range: [1, MAX_PAGE] },
    { name: "season", description: "option-leaderboard-season", type: "integer", range: [1, MAX_PAGE] },
  ],
  isPublic: () => true,
  run: (call) =>
    open(
      call,
      {
        by: SCORES.find((score) => score === call.options.by),
        page: Number(call.options.page ?? 1),
        season: call.options.season === undefined ? undefined : Number(call.options.season),
      },
      true,
    ),
  // Pages show the reader's own rank, so they turn in a private copy.
  controls: [on(BOARD_PAGE, open), on(PAST_BOARD, (call, past) => open(call, { ...past, page: 1 }))],
};
