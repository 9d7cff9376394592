import { browseBets, chooseChip, openBets, topUp, viewBets } from "../src/app/play/betting.ts";
import { type Sentence, say } from "../src/app/play/calls.ts";
import type { TopUp } from "../src/engine/bets/betting.ts";
import { eventsOf } from "../src/engine/events.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { type Answer, type Call, type Command, on, textOption } from "../src/interaction/command.ts";
import { MAX_AMOUNT_LENGTH } from "../src/text/amounts.ts";
import { MAX_SENTENCE_LENGTH } from "../src/text/calls/parse.ts";
import { refusal } from "../src/text/refusals.ts";
import {
  BET_FORM,
  BET_MENU,
  CHIP_SIZE,
  CHOOSE_BET,
  DEALER_MENU,
  FULL_ODDS,
  MY_BETS,
  REPEAT,
  SAY,
  STAKE,
  TYPED_BET,
} from "../src/views/controls.ts";
import { sentenceSuggestions, TOO_LONG } from "../src/views/table/calls.ts";
import { betForm, betMenuView, placedNews, saidView, stakeMenuView } from "../src/views/table/menus.ts";
import { myBetsView } from "../src/views/table/my-bets.ts";
import { inPlace, originOf, play, playedView } from "./table.ts";

/** A tapped bet. On the table's message it shows there, unless the player has something to be told. */
function tap(call: Call, wanted: TopUp, throws?: number): Promise<Answer> {
  const { t } = call;
  const origin = originOf(call);
  return play(
    call,
    (records) => topUp(records, wanted, origin !== "private" || wanted === "repeat", throws),
    origin,
    (played) => {
      const { shown, events, answer } = played;
      const news = placedNews(t, shown, events);
      const asWished = eventsOf(events, "placed").length > 0 && eventsOf(events, "skipped").length === 0;
      if (answer !== "table") return playedView(call, played, origin, news);
      if (!asWished) return myBetsView(t, shown, news);
      const justSat = shown.me.newcomer && eventsOf(events, "seated").length > 0;
      return { ...playedView(call, played, origin), aside: justSat ? myBetsView(t, shown, news) : undefined };
    },
  );
}

export async function tell(call: Call, sentence: Sentence): Promise<Answer> {
  const said = await call.casino.act(call.actor, (records) => say(records, sentence), "table");
  return said instanceof Refusal ? inPlace(call, said) : saidView(call.t, said);
}

async function typed(call: Call): Promise<Answer> {
  const words = textOption(call, "bet") ?? "";
  return words.startsWith(TOO_LONG)
    ? refusal("suggestion-picked")
    : tell(call, { words, amount: textOption(call, "amount") });
}

export const bet: Command = {
  name: "bet",
  description: "command-bet",
  betting: true,
  onTable: true,
  options: [
    {
      name: "bet",
      description: "option-bet-bet",
      type: "text",
      required: true,
      suggests: true,
      maxLength: MAX_SENTENCE_LENGTH,
    },
    { name: "amount", description: "option-bet-amount", type: "text", maxLength: MAX_AMOUNT_LENGTH },
  ],
  run: typed,
  async suggest(call, typed) {
    const shown = await call.casino.look(call.actor, viewBets);
    return shown instanceof Refusal ? shown : sentenceSuggestions(call.t, shown, typed, textOption(call, "amount"));
  },
  forms: [on(BET_FORM, ({ t }, { spot }) => betForm(t, spot))],
  controls: [
    on(TYPED_BET, typed),
    on(SAY, tell),
    on(DEALER_MENU, (call, { guard, chosen }) => tell(call, { guard, words: chosen })),
    on(STAKE, (call, wanted) => tap(call, wanted)),
    on(FULL_ODDS, (call) => tap(call, "odds")),
    on(REPEAT, (call, { throws }) => tap(call, "repeat", throws)),
    on(MY_BETS, (call) => play(call, openBets, "private")),
    on(CHIP_SIZE, (call, { chosen }) => play(call, (records) => chooseChip(records, chosen), "private")),
    on(BET_MENU, (call) => play(call, browseBets, "private", ({ shown }) => betMenuView(call.t, shown))),
    on(CHOOSE_BET, (call, { chosen }) =>
      play(call, browseBets, "private", ({ shown }) => stakeMenuView(call.t, shown, chosen)),
    ),
  ],
};
