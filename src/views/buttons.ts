import type { Refusal } from "../engine/refusal.ts";
import type { Text } from "../text/catalogue.ts";
import { reasonOf } from "../text/refusals.ts";
import { LEAVE_ANYWHERE, MORE, OPEN_SLIP, OPEN_TABLE, REFILL, SAY } from "./controls.ts";
import { type Button, present, type Reply } from "./reply.ts";

export function slipButton(t: Text): Button {
  return { id: OPEN_SLIP.id(), label: t("button-bet"), style: "primary" };
}

export function backButton(t: Text): Button {
  return { id: MORE.id(), label: t("button-back") };
}

export function tableButton(t: Text): Button {
  return { id: OPEN_TABLE.id(), label: t("button-join-table") };
}

export function leaveButton(t: Text, id: string = LEAVE_ANYWHERE.id()): Button {
  return { id, label: t("button-leave-table") };
}

/** The row under a question about something that cannot be undone. */
export function confirmRow(t: Text, yes: Omit<Button, "style">, cancelId: string): Button[] {
  return [
    { ...yes, style: "danger" },
    { id: cancelId, label: t("button-cancel") },
  ];
}

/** There is no button if the refill is 0. */
export function refillButton(t: Text, chips: number): Button | undefined {
  return chips ? { id: REFILL.id(), label: t("button-refill", { chips }), style: "success" } : undefined;
}

/** The longest id that Discord takes. */
export const LONGEST_ID = 100;

export function remedyButtons(t: Text, { remedy }: Refusal): Button[] {
  if (!remedy) return [];
  if (typeof remedy === "string") return [remedy === "leave" ? leaveButton(t) : slipButton(t)];
  if ("refill" in remedy) return present(refillButton(t, remedy.refill));
  const buttons = remedy.say.map(({ label, words, cost = 0 }): Button => {
    const id = SAY.id({ guard: remedy.guard, words });
    if (typeof label === "string") return { id, label, style: "primary" };
    // The sentence can hold other bets, or this stake several times over.
    const stake = t("button-stake", { held: 0, stake: label });
    return { id, label: cost > label ? t("button-in-all", { label: stake, stake: cost }) : stake, style: "primary" };
  });
  return buttons.filter(({ id }) => id.length <= LONGEST_ID);
}

export function refusalView(t: Text, refusal: Refusal): Reply {
  return { mode: "private", text: reasonOf(t, refusal), rows: [remedyButtons(t, refusal)] };
}
