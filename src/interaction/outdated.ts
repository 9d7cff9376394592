import { OpenTable } from "../app/play/open-table.ts";
import { snapshotOf } from "../app/play/own-game.ts";
import { gameView } from "../views/own-game.ts";
import { myBetsView } from "../views/table/my-bets.ts";
import { type Answer, type Call, show } from "./command.ts";

/** For a control that this version does not know: a private note, with the table here or else the player's own game. */
export function answerOutdated({ casino, actor, t, faces }: Call): Promise<Answer> {
  return show(
    casino.act(actor, async (records) => (await OpenTable.ifAny(records))?.snapshot() ?? snapshotOf(records), "table"),
    (shown) => ({
      ...("table" in shown ? myBetsView(t, shown) : gameView(t, shown, faces)),
      mode: "private",
      text: t("outdated"),
    }),
  );
}
