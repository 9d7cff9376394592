import { OpenTable } from "../app/play/open-table.ts";
import { snapshotOf } from "../app/play/own-game.ts";
import { gameView } from "../views/own-game.ts";
import { myBetsView } from "../views/table/my-bets.ts";
import { act } from "./act.ts";
import type { Answer, Context } from "./command.ts";

/** For a control that this version does not know: a private note, with the table here or else the player's own game. */
export function answerOutdated(context: Context): Promise<Answer> {
  const { t, faces } = context;
  return act(
    context,
    async (records) => records.barred ?? (await OpenTable.ifOpened(records))?.snapshot() ?? snapshotOf(records),
    (shown) => ({
      ...("table" in shown ? myBetsView(t, shown) : gameView(t, shown, faces)),
      mode: "private",
      text: t("outdated"),
    }),
  );
}
