import type { Refusal } from "../engine/refusal.ts";
import type { Text } from "../text/catalogue.ts";
import { reasonOf } from "../text/refusals.ts";
import { LEAVE_ANYWHERE, MY_BETS, OPEN_TABLE, READY, REFILL, SAY, THROW } from "./controls.ts";
import { type Button, present, type Reply } from "./reply.ts";

export function myBetsButton(t: Text, label: string = t("button-my-bets")): Button {
  return { id: MY_BETS.id(), label, style: "primary" };
}

export function tableButton(t: Text): Button {
  return { id: OPEN_TABLE.id(), label: t("button-join-table") };
}

export function leaveButton(t: Text, id: string = LEAVE_ANYWHERE.id()): Button {
  return { id, label: t("button-leave-table") };
}

export function throwButton(t: Text, throws: number): Button {
  return { id: THROW.id({ throws }), label: t("button-roll"), style: "success" };
}

export function readyButton(t: Text): Button {
  return { id: READY.id(), label: t("button-ready"), style: "primary" };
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
  if (typeof remedy === "string") return [remedy === "leave" ? leaveButton(t) : myBetsButton(t)];
  if ("refill" in remedy) return present(refillButton(t, remedy.refill));
  const buttons = remedy.say.map(({ label, words }): Button => {
    const id = SAY.id({ guard: remedy.guard, words });
    return {
      id,
      label: typeof label === "string" ? label : t("button-stake", { held: 0, stake: label }),
      style: "primary",
    };
  });
  return buttons.filter(({ id }) => id.length <= LONGEST_ID);
}

export function refusalView(t: Text, refusal: Refusal): Reply {
  return { mode: "private", refused: true, text: reasonOf(t, refusal), rows: [remedyButtons(t, refusal)] };
}
