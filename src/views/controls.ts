import type { Refusal, Remedy } from "../table/refusal.ts";
import { formatChips } from "../table/words.ts";
import { type Button, present, type Reply } from "./reply.ts";

/** A control's id names its command and handler and carries all that they need, so it works after any restart. */
export function controlId(command: string, handler: string, ...values: (string | number)[]): string {
  return [command, handler, ...values].join(":");
}

export const ROLL_LABEL = "Roll the dice!";
export const BETS_BUTTON: Button = { id: controlId("bet", "menu"), label: "More bets" };
export const TAKE_DOWN_BUTTON: Button = { id: controlId("takedown", "menu"), label: "Take down" };
export const LEAVE_BUTTON: Button = { id: controlId("leave", "now"), label: "Leave table" };

export function throwButton(throws: number): Button {
  return { id: controlId("table", "throw", throws), label: ROLL_LABEL, style: "success" };
}

export function readyButton(throws: number): Button {
  return { id: controlId("table", "ready", throws), label: "Ready", style: "primary" };
}

/** Nothing, for a player who is not short of chips. */
export function refillButton(chips: number): Button | undefined {
  return chips
    ? { id: controlId("chips", "refill"), label: `Get ${formatChips(chips)} chips`, style: "success" }
    : undefined;
}

function remedyButton(remedy: Remedy): Button | undefined {
  if (remedy === "leave") return LEAVE_BUTTON;
  if (remedy === "bets") return { ...BETS_BUTTON, label: "Choose a bet" };
  if ("refill" in remedy) return refillButton(remedy.refill);
  return "ready" in remedy ? readyButton(remedy.ready) : throwButton(remedy.throw);
}

export function refusalView({ reason, remedy }: Refusal): Reply {
  return { mode: "private", text: reason, rows: remedy && [present(remedyButton(remedy))] };
}
