import { leaveTable } from "../src/casino/shooting.ts";
import { type Answer, type Call, type Command, show } from "../src/interaction/command.ts";
import { leftView } from "../src/views/chips.ts";
import { NOT_YOURS } from "../src/views/panel.ts";

function run({ casino, actor }: Call): Promise<Answer> {
  return show(casino.act(actor, leaveTable), (left) => ({ ...leftView(left), mode: "private" }));
}

export const leave: Command = {
  name: "leave",
  description: "Leave your table, from any channel",
  betting: true,
  run,
  controls: { now: async (call, owner) => (owner && owner !== call.actor.user ? NOT_YOURS : run(call)) },
};
