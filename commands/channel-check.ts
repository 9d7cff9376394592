// The handlers of `/craps-admin check`. Its requests to Discord are in src/discord/answer/channel-check.ts.
import { unattendedTable } from "../src/app/play/unattended.ts";
import { compareIds } from "../src/app/records/seen.ts";
import { type Answer, type Context, type Handler, on, ticksOption } from "../src/interaction/command.ts";
import { checkSlipForm, checkView, type Failure, findingsIn } from "../src/views/channel-check.ts";
import { CHECK_SLIP, OPEN_CHECK_SLIP } from "../src/views/controls.ts";
import type { Reply } from "../src/views/reply.ts";

/** In Discord the check takes the place of this reply. Its text is seen only at a terminal. */
export function askForCheck({ t }: Context): Reply {
  return { text: t("check-needs-discord"), checksChannel: true };
}

/** The whole report, once the slip has been tried. That tap also shows whether Discord counted the sample message. */
function finish({ t, footer, lastMessage = "0" }: Context, posted: string, failure: Failure | undefined): Reply {
  const moves = posted === "0" ? "untried" : compareIds(lastMessage, posted) >= 0 ? undefined : "not-so";
  const findings = { ...findingsIn(footer), slip: { failure }, "last-id-moves": { failure: moves } } as const;
  return { mode: "update", ...checkView(t, findings, posted) };
}

async function openSlip(context: Context, { posted }: { posted: string }): Promise<Answer> {
  const { casino, actor, t } = context;
  const shown = await unattendedTable(casino, actor.server, actor.channel).read();
  return { form: checkSlipForm(t, shown, posted), ifFormRefused: (code) => finish(context, posted, code) };
}

function readSlip(context: Context, { posted }: { posted: string }): Reply {
  const ticked = ["moves", "keep"].some((list) => ticksOption(context, list).length > 0);
  return finish(context, posted, ticked ? undefined : "not-so");
}

export const CHECK_CONTROLS: Handler[] = [on(OPEN_CHECK_SLIP, openSlip, { opensForm: true }), on(CHECK_SLIP, readSlip)];
