import { OpenTable } from "../app/play/open-table.ts";
import { snapshotOf } from "../app/play/own-game.ts";
import { tableButton } from "../views/buttons.ts";
import { gameView } from "../views/own-game.ts";
import type { Reply } from "../views/reply.ts";
import { standingView } from "../views/table/standing.ts";
import { ownTableView } from "../views/table/table.ts";
import { act } from "./act.ts";
import type { Answer, Context } from "./command.ts";

/** For a control that this version does not know: a private note, and the table here or else the player's own game. */
export function answerOutdated(context: Context): Promise<Answer> {
  const { t, faces, actor } = context;
  const note: Reply = { mode: "private", text: t("outdated") };
  return act(
    context,
    async (records) => records.barred ?? (await OpenTable.ifOpened(records))?.snapshot() ?? snapshotOf(records),
    (shown) => {
      if (!("table" in shown)) return { ...gameView(t, shown, faces), ...note };
      if (actor.forcedPrivate) return { ...ownTableView(t, shown, note), mode: "private" };
      // The live table puts the table on show, unless nobody sits there.
      const rows = shown.table.seats.length === 0 && shown.rules.betting ? [[tableButton(t)]] : [];
      return { ...standingView(t, shown), ...note, rows, usedTable: true };
    },
  );
}
