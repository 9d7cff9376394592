import { leaveTable } from "../src/app/play/leaving.ts";
import { type Answer, type Call, type Command, on, show } from "../src/interaction/command.ts";
import { confirmLeaveView, leftView } from "../src/views/chips.ts";
import { LEAVE_ANYWHERE, LEAVE_CONFIRMED, LEAVE_FOR_GAME } from "../src/views/controls.ts";
import { notYoursView } from "../src/views/own-game.ts";

export function leaveBy({ casino, actor, t }: Call, how?: Parameters<typeof leaveTable>[1]): Promise<Answer> {
  return show(
    casino.act(actor, (records) => leaveTable(records, how)),
    (outcome) => ("locked" in outcome ? confirmLeaveView(t, outcome) : leftView(t, outcome)),
  );
}

export const leave: Command = {
  name: "leave",
  description: "command-leave",
  betting: true,
  run: (call) => leaveBy(call),
  controls: [
    on(LEAVE_CONFIRMED, (call, { table }) => leaveBy(call, { ask: true, confirmed: table })),
    on(LEAVE_ANYWHERE, (call) => leaveBy(call, { ask: true })),
    on(LEAVE_FOR_GAME, (call, { owner }) =>
      owner === call.actor.user ? leaveBy(call, { ask: true }) : notYoursView(call.t),
    ),
  ],
};
