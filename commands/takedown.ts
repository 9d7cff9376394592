import { openBets, removableBets } from "../src/app/play/betting.ts";
import { stakeOn } from "../src/engine/bets/spot.ts";
import { type Answer, type Command, type Context, on, textOption } from "../src/interaction/command.ts";
import { MAX_SENTENCE_LENGTH, withRemark } from "../src/text/calls/parse.ts";
import { writeCalls } from "../src/text/calls/write.ts";
import { TAKE_DOWN_ALL, TAKE_DOWN_MENU, TAKE_DOWN_ONE } from "../src/views/controls.ts";
import { namesOf, spotsBegun } from "../src/views/table/calls.ts";
import { takeDownMenuView } from "../src/views/table/menus.ts";
import { tell } from "./bet.ts";
import { play } from "./table.ts";

function remove(context: Context, words: string = "everything"): Promise<Answer> {
  return tell(context, { words, verb: "down" });
}

export const takedown: Command = {
  name: "takedown",
  description: "command-takedown",
  betting: true,
  options: [
    { name: "bet", description: "option-takedown-bet", type: "text", suggests: true, maxLength: MAX_SENTENCE_LENGTH },
  ],
  run: (context) => remove(context, textOption(context, "bet")),
  async suggest({ casino, actor, t }, typed) {
    const { layout, bets } = await casino.look(actor, removableBets);
    const held = bets.map(({ spot }) => layout.spot(spot));
    return spotsBegun(t, layout, typed, held).map((spot) => {
      const { name, value } = namesOf(t, layout, spot);
      return { name: withRemark(name, t.number(stakeOn(bets, spot.id))), value };
    });
  },
  controls: [
    on(TAKE_DOWN_MENU, (context) => play(context, openBets, ({ shown }) => takeDownMenuView(context.t, shown))),
    on(TAKE_DOWN_ONE, (context, { guard, chosen }) =>
      tell(context, { guard, words: writeCalls([{ verb: "down", targets: [chosen] }]) }),
    ),
    on(TAKE_DOWN_ALL, (context) => remove(context)),
  ],
};
