import type { UseCase } from "../src/app/casino.ts";
import { browseBets, chooseChip, openBets, topUp, viewBets } from "../src/app/play/betting.ts";
import { type Sentence, say } from "../src/app/play/calls.ts";
import type { Done } from "../src/app/play/shooting.ts";
import type { TopUp } from "../src/engine/bets/betting.ts";
import { eventsOf } from "../src/engine/events.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { type Answer, type Command, type Context, on, textOption } from "../src/interaction/command.ts";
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
import type { Reply } from "../src/views/reply.ts";
import { sentenceSuggestions, TOO_LONG } from "../src/views/table/calls.ts";
import { betForm, betMenuView, placedNews, saidView, stakeMenuView } from "../src/views/table/menus.ts";
import { myBetsView } from "../src/views/table/my-bets.ts";
import { actAtTable, play, tableAnswer } from "./table.ts";

/** A tapped bet. One on the table's message shows there, unless the player has something to be told. */
function tap(context: Context, wanted: TopUp, throws?: number): Promise<Answer> {
  const { t, actor, onPrivate } = context;
  return play(
    context,
    (records) => topUp(records, wanted, !onPrivate || wanted === "repeat", throws),
    (played) => {
      const { shown, events } = played;
      const mine = (): Reply => myBetsView(t, shown, placedNews(t, shown, events));
      const asWished = eventsOf(events, "placed").length > 0 && eventsOf(events, "skipped").length === 0;
      if (onPrivate || actor.forcedPrivate || !asWished) return mine();
      const justSat = shown.me.newcomer && eventsOf(events, "seated").length > 0;
      return { ...tableAnswer(context, played, "update"), aside: justSat ? mine() : undefined };
    },
  );
}

export function tell(context: Context, sentence: Sentence): Promise<Answer> {
  return actAtTable(
    context,
    (records) => say(records, sentence),
    (said) => saidView(context.t, said),
  );
}

function showMyBets(context: Context, useCase: UseCase<Done | Refusal>): Promise<Answer> {
  return play(context, useCase, ({ shown }) => myBetsView(context.t, shown));
}

async function typed(context: Context): Promise<Answer> {
  const words = textOption(context, "bet") ?? "";
  return words.startsWith(TOO_LONG)
    ? refusal("suggestion-picked")
    : tell(context, { words, amount: textOption(context, "amount") });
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
  async suggest(context, typed) {
    const shown = await context.casino.look(context.actor, viewBets);
    return shown instanceof Refusal
      ? shown
      : sentenceSuggestions(context.t, shown, typed, textOption(context, "amount"));
  },
  forms: [on(BET_FORM, ({ t }, { spot }) => betForm(t, spot))],
  controls: [
    on(TYPED_BET, typed),
    on(SAY, tell),
    on(DEALER_MENU, (context, { guard, chosen }) => tell(context, { guard, words: chosen })),
    on(STAKE, (context, wanted) => tap(context, wanted)),
    on(FULL_ODDS, (context) => tap(context, "odds")),
    on(REPEAT, (context, { throws }) => tap(context, "repeat", throws)),
    on(MY_BETS, (context) => showMyBets(context, openBets)),
    on(CHIP_SIZE, (context, { chosen }) => showMyBets(context, (records) => chooseChip(records, chosen))),
    on(BET_MENU, (context) => play(context, browseBets, ({ shown }) => betMenuView(context.t, shown))),
    on(CHOOSE_BET, (context, { chosen }) =>
      play(context, browseBets, ({ shown }) => stakeMenuView(context.t, shown, chosen)),
    ),
  ],
};
