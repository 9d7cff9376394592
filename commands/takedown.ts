import { showTable } from "../src/casino/shooting.ts";
import { removableBets, takeDown } from "../src/casino/take-down.ts";
import { type Answer, type Call, type Command, OBSOLETE, show, textOption } from "../src/interaction/command.ts";
import { isSpotId, spotOf, stakesOf } from "../src/table/layout.ts";
import { MAX_NAME_LENGTH, SUGGESTION_MARK, searchSpots } from "../src/table/names.ts";
import type { Spot } from "../src/table/spot.ts";
import { formatChips } from "../src/table/words.ts";
import { takeDownMenuView, takenDownView } from "../src/views/slip.ts";

function remove({ casino, actor }: Call, which?: string | Spot): Promise<Answer> {
  return show(
    casino.act(actor, (visit) => takeDown(visit, which), "table"),
    takenDownView,
  );
}

export const takedown: Command = {
  name: "takedown",
  description: "Take back one bet, or all that may come down",
  betting: true,
  options: [
    {
      name: "bet",
      description: "Which bet; leave it out for all",
      type: "text",
      suggests: true,
      maxLength: MAX_NAME_LENGTH,
    },
  ],
  run: (call) => remove(call, textOption(call, "bet")),
  async suggest({ casino, actor }, typed) {
    const bets = await casino.look(actor, removableBets);
    return searchSpots(
      typed,
      stakesOf(bets).map(([spot]) => spot),
    ).map(({ id, label }) => ({
      name: `${label} ${SUGGESTION_MARK} ${formatChips(bets[id] ?? 0)}`,
      value: id,
    }));
  },
  controls: {
    menu: ({ casino, actor }) => show(casino.act(actor, showTable, "table"), takeDownMenuView),
    one: async (call, _menu, id) => (isSpotId(id) ? remove(call, spotOf(id)) : OBSOLETE),
    all: (call) => remove(call),
  },
};
