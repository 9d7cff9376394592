import { viewBets } from "../src/app/play/betting.ts";
import { conclude, type Done, type Origin, type Played, playHere, pressThrow } from "../src/app/play/shooting.ts";
import type { ServerRecords } from "../src/app/records/server-records.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { type Answer, type Call, type Command, on, sharedText } from "../src/interaction/command.ts";
import { reasonOf } from "../src/text/refusals.ts";
import { myBetsButton, remedyButtons } from "../src/views/buttons.ts";
import { LEAVE_HERE, PASS_DICE, READY, SHOW_TABLE, THROW } from "../src/views/controls.ts";
import type { Reply } from "../src/views/reply.ts";
import { myBetsView, privateView } from "../src/views/table/my-bets.ts";
import { summaryView } from "../src/views/table/summary.ts";
import { tableView } from "../src/views/table/table.ts";
import { leaveBy } from "./leave.ts";

export type TableUseCase = (records: ServerRecords) => Promise<Done | Refusal>;

export function playedView(
  { t, actor }: Pick<Call, "t" | "actor">,
  { shown, events, answer }: Played,
  origin: Origin,
  news?: string,
): Reply {
  if (answer === "private") return myBetsView(t, shown, news);
  if (answer === "gone")
    return events.length > 0 ? { ...myBetsView(t, shown, news), mode: "private" } : { mode: "quiet" };
  return {
    ...(answer === "summary" ? summaryView : tableView)(sharedText(actor), shown),
    mode: origin === "command" ? "public" : "update",
  };
}

export function originOf({ onPrivate, message }: Call): Origin {
  return onPrivate || !message ? "private" : { message };
}

/** A refusal on a player's private message is shown in that message, so that they keep just one. */
export async function inPlace({ casino, actor, t, onPrivate }: Call, refusal: Refusal): Promise<Answer> {
  const shown = onPrivate && refusal.remedy !== "leave" && (await casino.look(actor, viewBets));
  if (!shown || shown instanceof Refusal) return refusal;
  const [reason, { remedy }] = [reasonOf(t, refusal), refusal];
  const choices = typeof remedy === "object" &&
    "say" in remedy && [remedyButtons(t, refusal), [myBetsButton(t, t("button-back"))]];
  return { ...(choices ? privateView(t, shown, reason, choices) : myBetsView(t, shown, reason)), refused: true };
}

/** Acts at this channel's table, and answers where the action came from. */
export async function play(
  call: Call,
  useCase: TableUseCase,
  origin: Origin = originOf(call),
  view: (played: Played) => Reply = (played) => playedView(call, played, origin),
): Promise<Answer> {
  const played = await call.casino.act(
    call.actor,
    async (records) => {
      const done = await useCase(records);
      return done instanceof Refusal ? done : conclude(records, done, origin);
    },
    "table",
  );
  return played instanceof Refusal ? inPlace(call, played) : view(played);
}

export const table: Command = {
  name: "table",
  description: "command-table",
  betting: true,
  onTable: true,
  isPublic: () => true,
  run: (call) => play(call, playHere, "command"),
  controls: [
    on(SHOW_TABLE, (call) => play(call, playHere)),
    on(THROW, (call, { throws }) => play(call, (records) => pressThrow(records, throws))),
    on(READY, (call) => play(call, (records) => playHere(records, { type: "ready" }))),
    on(PASS_DICE, (call) => play(call, (records) => playHere(records, { type: "passDice" }))),
    on(LEAVE_HERE, (call) => leaveBy(call, { onlyHere: true, ask: true })),
  ],
};
