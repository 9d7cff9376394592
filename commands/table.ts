import type { Scene } from "../src/casino/scene.ts";
import { handOnDice, markReady, pressThrow, showTable } from "../src/casino/shooting.ts";
import { type Call, type Command, show } from "../src/interaction/command.ts";
import type { Reply } from "../src/views/reply.ts";
import { slipView } from "../src/views/slip.ts";
import { tableView } from "../src/views/table.ts";

/** Updates the table's message if that is where the control was. An earlier throw's message keeps its results. */
export function onTableOr(call: Call, scene: Scene, throws: string, privately: () => Reply): Reply {
  return !call.onPrivate && Number(throws) === scene.table.throws
    ? { ...tableView(scene), mode: "update" }
    : privately();
}

export const table: Command = {
  name: "table",
  description: "Show this channel's table, where everyone bets on the same dice",
  betting: true,
  isPublic: () => true,
  run: ({ casino, actor }) => show(casino.act(actor, showTable, "table"), (scene) => tableView(scene, true)),
  controls: {
    throw: ({ casino, actor }, throws) =>
      show(
        casino.act(actor, (visit) => pressThrow(visit, Number(throws)), "table"),
        (scene) => ({ ...tableView(scene), mode: "public" }),
      ),
    ready: (call, throws) =>
      show(call.casino.act(call.actor, markReady, "table"), (scene) =>
        onTableOr(call, scene, throws, () => slipView(scene, "You are ready for the next roll.")),
      ),
    pass: (call, throws) =>
      show(call.casino.act(call.actor, handOnDice, "table"), (scene) =>
        onTableOr(call, scene, throws, () => slipView(scene, "You passed the dice.")),
      ),
  },
};
