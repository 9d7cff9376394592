import type { UseCase } from "../src/app/casino.ts";
import { viewBets } from "../src/app/play/betting.ts";
import type { TableSnapshot } from "../src/app/play/open-table.ts";
import { type Done, playHere, pressThrow } from "../src/app/play/shooting.ts";
import type { Event } from "../src/engine/events.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { showSaved, type View } from "../src/interaction/act.ts";
import { type Answer, type Command, type Context, on } from "../src/interaction/command.ts";
import { reasonOf } from "../src/text/refusals.ts";
import { myBetsButton, remedyButtons } from "../src/views/buttons.ts";
import { LEAVE_HERE, PASS_DICE, READY, SHOW_TABLE, THROW } from "../src/views/controls.ts";
import type { Reply } from "../src/views/reply.ts";
import { myBetsView, privateView } from "../src/views/table/my-bets.ts";
import { leaveBy } from "./leave.ts";

/** A table as it stands after an action, and what that action did. */
export interface Played {
  shown: TableSnapshot;
  events: Event[];
}

/** Answers with the channel's table, in a new message or in the one that was tapped. */
export function tableAnswer({ t, actor }: Context, { shown, events }: Played, mode: "public" | "update"): Reply {
  return actor.forcedPrivate ? myBetsView(t, shown) : { mode, table: { shown, acted: events.length > 0 } };
}

/** A refusal on a player's private message is shown in that message, so that they keep just one. */
async function refusalInPlace({ casino, actor, t, onPrivate }: Context, refusal: Refusal): Promise<Reply | undefined> {
  const shown = onPrivate && refusal.remedy !== "leave" && (await casino.look(actor, viewBets));
  if (!shown || shown instanceof Refusal) return undefined;
  const [reason, { remedy }] = [reasonOf(t, refusal), refusal];
  const choices = typeof remedy === "object" &&
    "say" in remedy && [remedyButtons(t, refusal), [myBetsButton(t, t("button-back"))]];
  return { ...(choices ? privateView(t, shown, reason, choices) : myBetsView(t, shown, reason)), refused: true };
}

export async function actAtTable<T>(context: Context, useCase: UseCase<T | Refusal>, view: View<T>): Promise<Answer> {
  const { casino, actor, beforeSave } = context;
  const acted = await casino.act(actor, useCase, { atTable: true, beforeSave });
  const inPlace = acted.outcome instanceof Refusal && (await refusalInPlace(context, acted.outcome));
  return inPlace ? { ...inPlace, effects: acted } : showSaved(context, acted, view);
}

/** Acts at this channel's table. By default the answer redraws the message whose control was used. */
export function play(
  context: Context,
  useCase: UseCase<Done | Refusal>,
  view: View<Played> = (played) =>
    context.onPrivate ? myBetsView(context.t, played.shown) : tableAnswer(context, played, "update"),
): Promise<Answer> {
  return actAtTable(context, useCase, ({ table, events }, shared) => view({ shown: table.snapshot(), events }, shared));
}

export function postTable(context: Context): Promise<Answer> {
  return play(context, playHere, (played) => tableAnswer(context, played, "public"));
}

export const table: Command = {
  name: "table",
  description: "command-table",
  betting: true,
  onTable: true,
  isPublic: () => true,
  run: postTable,
  controls: [
    on(SHOW_TABLE, (context) => play(context, playHere)),
    on(THROW, (context, { throws }) => play(context, (records) => pressThrow(records, throws))),
    on(READY, (context) => play(context, (records) => playHere(records, { type: "ready" }))),
    on(PASS_DICE, (context) => play(context, (records) => playHere(records, { type: "passDice" }))),
    on(LEAVE_HERE, (context) => leaveBy(context, { onlyHere: true, ask: true }), { betting: false }),
  ],
};
