import { rollOwnGame } from "../src/app/play/own-game.ts";
import { conclude, throwIfSeated } from "../src/app/play/shooting.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { type Command, sharedText, show } from "../src/interaction/command.ts";
import { gameView } from "../src/views/own-game.ts";
import { playedView } from "./table.ts";

export const roll: Command = {
  name: "roll",
  description: "command-roll",
  plain: true,
  isPublic: () => true,
  run: ({ casino, actor, t, faces }) =>
    show(
      casino.act(actor, async (records) => {
        const atTable = records.me.state.table === actor.channel && (await throwIfSeated(records));
        if (!atTable) return rollOwnGame(records);
        // A shooter who is early is told so in private.
        return atTable instanceof Refusal
          ? atTable
          : conclude(records, atTable, atTable.table.state.pressed ? "private" : "command");
      }),
      (outcome) =>
        "answer" in outcome
          ? { mode: "private", ...playedView({ t, actor }, outcome, "command", actor.forcedPrivate ? undefined : "") }
          : {
              mode: outcome.isPrivate ? "private" : "public",
              ...gameView(outcome.isPrivate ? t : sharedText(actor), outcome, faces),
            },
    ),
};
