import { enterTournament } from "../src/app/tournaments/opening.ts";
import { loadStandings, type Standings, showTournament } from "../src/app/tournaments/standings.ts";
import { act, look } from "../src/interaction/act.ts";
import { type Answer, type Command, type Context, on } from "../src/interaction/command.ts";
import { ENTER, PAST_RESULT, SHOW_STANDINGS } from "../src/views/controls.ts";
import { enteredView, resultView, tournamentView } from "../src/views/tournament.ts";

function standings(context: Context): Promise<Answer> {
  return look(
    context,
    (records) => showTournament(records, context.casino.store.adapter),
    (found) => tournamentView(context.t, found),
  );
}

function pastResult(context: Context, { number }: { number: number }): Promise<Answer> {
  const { casino, t } = context;
  return look<Standings>(
    context,
    (records) => records.noBets ?? loadStandings(records, casino.store.adapter, number),
    (found) => ({ ...resultView(t, found), rows: [[{ id: SHOW_STANDINGS.id(), label: t("button-back") }]] }),
  );
}

function enter(context: Context, { number }: { number: number }): Promise<Answer> {
  return act(
    context,
    (records) => enterTournament(records, number),
    (entered) => enteredView(context.t, entered),
  );
}

export const tournament: Command = {
  name: "tournament",
  description: "command-tournament",
  betting: true,
  access: "server",
  run: standings,
  controls: [on(SHOW_STANDINGS, standings), on(PAST_RESULT, pastResult), on(ENTER, enter)],
};
