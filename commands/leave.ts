import { leaveTable } from "../src/casino/leaving.ts";
import { type Answer, type Call, type Command, show } from "../src/interaction/command.ts";
import { leftView } from "../src/views/chips.ts";
import { NOT_YOURS } from "../src/views/panel.ts";

function run({ casino, actor }: Call, onlyHere: boolean = false): Promise<Answer> {
  return show(
    casino.act(actor, (visit) => leaveTable(visit, onlyHere)),
    (left) => ({ ...leftView(left), mode: "private" }),
  );
}

export const leave: Command = {
  name: "leave",
  description: "Leave your table, from any channel",
  betting: true,
  run,
  controls: {
    here: (call) => run(call, true),
    now: async (call, owner) => (owner && owner !== call.actor.user ? NOT_YOURS : run(call)),
  },
};
