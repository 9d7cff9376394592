import { enterTournament } from "../src/app/tournaments/opening.ts";
import { loadStandings, showTournament } from "../src/app/tournaments/standings.ts";
import { type Answer, type Call, type Command, on, show } from "../src/interaction/command.ts";
import { ENTER, PAST_RESULT, SHOW_STANDINGS } from "../src/views/controls.ts";
import { enteredView, resultView, tournamentView } from "../src/views/tournament.ts";

function standings({ casino, actor, t }: Call): Promise<Answer> {
  return show(
    casino.look(actor, (records) => showTournament(records, casino.store.adapter)),
    (found) => tournamentView(t, found),
  );
}

export const tournament: Command = {
  name: "tournament",
  description: "command-tournament",
  betting: true,
  access: "server",
  run: standings,
  controls: [
    on(SHOW_STANDINGS, standings),
    on(PAST_RESULT, ({ casino, actor, t }, { number }) =>
      show(
        casino.look(
          actor,
          async (records) => records.noBets ?? (await loadStandings(records, casino.store.adapter, number)),
        ),
        (found) => ({ ...resultView(t, found), rows: [[{ id: SHOW_STANDINGS.id(), label: t("button-back") }]] }),
      ),
    ),
    on(ENTER, ({ casino, actor, t }, { number }) =>
      show(
        casino.act(actor, (records) => enterTournament(records, number)),
        (entered) => enteredView(t, entered),
      ),
    ),
  ],
};
