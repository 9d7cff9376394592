import { REFILL } from "../casino/chips.ts";
import type { Refusal, Remedy } from "../table/refusal.ts";
import type { Button, Reply } from "./reply.ts";

/** A control's id names its command and handler and carries all that they need, so it works after any restart. */
export function controlId(command: string, handler: string, ...values: (string | number)[]): string {
  return [command, handler, ...values].join(":");
}

export const ROLL_LABEL = "Roll the dice!";
export const REFILL_BUTTON: Button = {
  id: controlId("chips", "refill"),
  label: `Get ${REFILL} chips`,
  style: "success",
};
export const BETS_BUTTON: Button = { id: controlId("bet", "menu"), label: "More bets" };
export const TAKE_DOWN_BUTTON: Button = { id: controlId("takedown", "menu"), label: "Take down" };
export const LEAVE_BUTTON: Button = { id: controlId("leave", "now"), label: "Leave table" };

export function throwButton(throws: number): Button {
  return { id: controlId("table", "throw", throws), label: ROLL_LABEL, style: "success" };
}

export function readyButton(throws: number): Button {
  return { id: controlId("table", "ready", throws), label: "Ready", style: "primary" };
}

function remedyButton(remedy: Remedy): Button {
  if (typeof remedy === "object") return throwButton(remedy.throws);
  return { refill: REFILL_BUTTON, leave: LEAVE_BUTTON, bets: { ...BETS_BUTTON, label: "Choose a bet" } }[remedy];
}

export function refusalView({ reason, remedy }: Refusal): Reply {
  return { mode: "private", text: reason, rows: remedy && [[remedyButton(remedy)]] };
}
