import { openGame, pressRoll } from "../src/app/play/own-game.ts";
import { playHere } from "../src/app/play/shooting.ts";
import { type Answer, type Call, type Command, on, sharedText, show, textOption } from "../src/interaction/command.ts";
import { MAX_AMOUNT_LENGTH } from "../src/text/amounts.ts";
import { OPEN_TABLE, OWN_GAME, PLAY_AGAIN, ROLL_GAME } from "../src/views/controls.ts";
import { gameView, notYoursView } from "../src/views/own-game.ts";
import { play } from "./table.ts";

async function press(call: Call, { owner, turn }: { owner: string; turn: string }, again: boolean): Promise<Answer> {
  const { casino, actor, t, faces, onPrivate } = call;
  if (owner !== actor.user) return notYoursView(t);
  return show(
    casino.act(actor, (records) => pressRoll(records, turn, again, onPrivate)),
    (game) => ({ mode: "update", ...gameView(onPrivate ? t : sharedText(actor), game, faces) }),
  );
}

export const craps: Command = {
  name: "craps",
  description: "command-craps",
  options: [
    { name: "auto", description: "option-craps-auto", type: "boolean" },
    { name: "private", description: "option-craps-private", type: "boolean" },
    {
      name: "bet",
      description: "option-craps-bet",
      type: "text",
      maxLength: MAX_AMOUNT_LENGTH,
      betting: true,
      stakes: true,
    },
  ],
  plain: true,
  isPublic: (options) => options.private !== true,
  run(call) {
    const { casino, actor, t, faces, options } = call;
    const wanted = { bet: textOption(call, "bet"), auto: options.auto === true, isPrivate: options.private === true };
    return show(
      casino.act(actor, (records) => openGame(records, wanted)),
      (game) => gameView(wanted.isPrivate ? t : sharedText(actor), game, faces),
    );
  },
  controls: [
    on(ROLL_GAME, (call, button) => press(call, button, false)),
    on(PLAY_AGAIN, (call, button) => press(call, button, true)),
    on(OPEN_TABLE, (call) => play({ ...call, onPrivate: false }, playHere, "command")),
    on(OWN_GAME, ({ casino, actor, faces }) =>
      show(casino.act(actor, openGame), (game) => ({ mode: "public", ...gameView(sharedText(actor), game, faces) })),
    ),
  ],
};
