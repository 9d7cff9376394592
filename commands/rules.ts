import { rulesOf } from "../src/app/records/settings.ts";
import { Refusal, refuse } from "../src/engine/refusal.ts";
import { type Command, offered, on, textOption } from "../src/interaction/command.ts";
import { MAX_SENTENCE_LENGTH } from "../src/text/calls/parse.ts";
import { spotsNamed } from "../src/text/calls/search.ts";
import { HOW_TO_PLAY } from "../src/views/controls.ts";
import { betRulesView, rulesView } from "../src/views/rules.ts";
import { spotsBegun, suggestionOf } from "../src/views/table/calls.ts";

/** Keeps a family of bets within a message. */
const MOST_SHOWN = 21;

export const rules: Command = {
  name: "rules",
  description: "command-rules",
  options: [
    {
      name: "bet",
      description: "option-rules-bet",
      type: "text",
      suggests: true,
      maxLength: MAX_SENTENCE_LENGTH,
      betting: true,
    },
  ],
  async run(context) {
    const { casino, actor, t, commands } = context;
    const rules = rulesOf(await casino.settingsFor(actor));
    const { betting, layout } = rules;
    const name = textOption(context, "bet");
    if (name === undefined) return rulesView(t, rules, offered(commands, betting));
    const noBets = betting ? undefined : await casino.look(actor, (records) => records.noBets);
    const spots = noBets ?? spotsNamed(layout, name);
    if (spots instanceof Refusal) return spots;
    const [lacking] = spots.filter(({ id }) => !layout.find(id));
    return lacking
      ? refuse("not-in-game", { spot: { spots: [lacking] }, game: layout.house.game })
      : betRulesView(t, layout, spots.slice(0, MOST_SHOWN));
  },
  async suggest({ casino, actor, t }, typed) {
    const { betting, layout } = rulesOf(await casino.settingsFor(actor));
    const spots = spotsBegun(t, layout, typed, betting ? layout.spots : []);
    // With nothing typed, one bet of each kind says more than the first 25 spots.
    const shown = typed.trim()
      ? spots
      : spots.filter((spot, index) => spots.findIndex(({ kind }) => kind === spot.kind) === index);
    return { choices: shown.map((spot) => suggestionOf(t, layout, spot, null)) };
  },
  controls: [
    on(HOW_TO_PLAY, async ({ casino, actor, t }) => rulesView(t, rulesOf(await casino.settingsFor(actor)), [])),
  ],
};
