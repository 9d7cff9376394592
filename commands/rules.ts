import { BETTING_OFF } from "../src/casino/visit.ts";
import { type Command, offered, textOption } from "../src/interaction/command.ts";
import { SPOTS } from "../src/table/layout.ts";
import { MAX_NAME_LENGTH, parseSpot, searchSpots, spotsNamed } from "../src/table/names.ts";
import { Refusal } from "../src/table/refusal.ts";
import { betRulesView, rulesView } from "../src/views/rules.ts";
import { suggestionOf } from "../src/views/slip.ts";

export const rules: Command = {
  name: "rules",
  description: "Learn how to play, and see the commands",
  options: [
    {
      name: "bet",
      description: "A bet to explain",
      type: "text",
      suggests: true,
      maxLength: MAX_NAME_LENGTH,
      betting: true,
    },
  ],
  async run(call) {
    const { betting } = await call.casino.settingsOf(call.actor.server);
    const name = textOption(call, "bet");
    if (name === undefined) return rulesView(betting, offered(call.commands, betting));
    const spots = betting ? spotsNamed(name) : BETTING_OFF;
    if (spots instanceof Refusal) return spots;
    const one = parseSpot(name, null);
    return betRulesView(one instanceof Refusal ? spots : [one]);
  },
  async suggest({ casino, actor }, typed) {
    const { betting } = await casino.settingsOf(actor.server);
    const spots = searchSpots(typed, betting ? SPOTS : []);
    // With nothing typed, one bet of each kind says more than the first 25 spots.
    const shown = typed.trim()
      ? spots
      : spots.filter((spot, index) => spots.findIndex(({ kind }) => kind === spot.kind) === index);
    return shown.map((spot) => suggestionOf(spot, null));
  },
  controls: {
    table: async ({ casino, actor }) => rulesView((await casino.settingsOf(actor.server)).betting, []),
  },
};
