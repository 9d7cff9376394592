import { removableBets, takeDown } from "../src/casino/betting.ts";
import { showTable } from "../src/casino/shooting.ts";
import { type Answer, type Call, type Command, show, textOption } from "../src/interaction/command.ts";
import { stakesOf } from "../src/table/layout.ts";
import { MAX_NAME_LENGTH, SUGGESTION_MARK, searchSpots } from "../src/table/names.ts";
import { Refusal } from "../src/table/refusal.ts";
import { formatChips } from "../src/table/words.ts";
import { takeDownMenuView, takenDownView } from "../src/views/slip.ts";

function remove({ casino, actor }: Call, name?: string): Promise<Answer> {
  return show(
    casino.act(actor, (visit) => takeDown(visit, name), "table"),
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
    if (bets instanceof Refusal) return bets;
    return searchSpots(
      typed,
      stakesOf(bets).map(([spot]) => spot),
    ).map(({ id, label }) => ({
      name: `${label} ${SUGGESTION_MARK} ${formatChips(bets[id] ?? 0)}`,
      value: id,
    }));
  },
  controls: {
    menu: ({ casino, actor }) => show(casino.look(actor, showTable), takeDownMenuView),
    one: (call, _menu, id) => remove(call, id ?? ""),
    all: (call) => remove(call),
  },
};
