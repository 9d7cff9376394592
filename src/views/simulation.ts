import type { Plan } from "../engine/plans/plan.ts";
import type { Simulation } from "../simulator/sessions.ts";
import type { Trial } from "../simulator/trial.ts";
import { writePlan } from "../text/calls/write-plan.ts";
import type { Text } from "../text/catalogue.ts";
import { LONGEST_ID } from "./buttons.ts";
import { ADOPT_PLAN } from "./controls.ts";
import { drawBands } from "./pictures/bands.ts";
import { type Button, COLOURS, lines, type Reply } from "./reply.ts";
import { stopLines } from "./table/plans.ts";

export interface Simulated {
  plan: Plan;
  /** How to ask for it again: a name with its unit, or its calls. */
  words: { bets: string; unit: number };
  result: Simulation;
}

/** The colours of the chart's bands. */
const MARKS = ["🟢", "🟠"];

export function figureLines(
  t: Text,
  { ahead, broke, medianNet, worstNet, bestNet, meanNet, marginOfError }: Simulation,
): string {
  return t("simulation-figures", {
    ahead: t.percent(ahead),
    broke: t.percent(broke),
    median: t.signed(medianNet),
    worst: t.signed(worstNet),
    best: t.signed(bestNet),
    sign: Math.sign(meanNet),
    mean: Math.abs(meanNet),
    margin: marginOfError,
  });
}

export function simulationView(t: Text, simulated: Simulated[], { sessions, rolls, chips }: Trial): Reply {
  const markOf = (index: number): string => (simulated.length > 1 ? `${MARKS[index]} ` : "");
  const buttons = simulated.map(
    ({ plan: { stopLoss = 0, stopWin = 0 }, words }, index): Button => ({
      id: ADOPT_PLAN.id({ index, stopLoss, stopWin, ...words }),
      label: `${markOf(index)}${t("button-adopt")}`,
      style: "primary",
    }),
  );
  const fits = ({ id }: Button): boolean => id.length <= LONGEST_ID;
  const parts = simulated.map(({ plan, result }, index) =>
    lines(
      `${markOf(index)}\`${writePlan(plan).slice(0, 1_200)}\``,
      stopLines(t, plan),
      figureLines(t, result),
      !fits(buttons[index] as Button) && t("simulation-too-long"),
    ),
  );
  return {
    embed: {
      title: t("simulation-title", { sessions, rolls, count: chips }),
      description: [...parts, lines(t("simulation-moral"), t("simulation-key"))].join("\n\n"),
      color: COLOURS.felt,
    },
    rows: [buttons.filter(fits)],
    file: {
      name: "chips.png",
      description: t("simulation-chart"),
      load: () =>
        drawBands(
          t,
          simulated.map(({ result }) => result.bands),
        ),
    },
  };
}
