import { prospectsOf } from "../engine/bets/edge.ts";
import type { Layout } from "../engine/bets/layout.ts";
import { multipleOf } from "../engine/bets/limits.ts";
import type { Spot } from "../engine/bets/spot.ts";
import type { Rules } from "../engine/rules.ts";
import { newHand } from "../engine/table/hand.ts";
import type { Phrase, Text } from "../text/catalogue.ts";
import { labelOf, paysOf, winsOf } from "../text/spots.ts";
import { tableButton } from "./buttons.ts";
import { OWN_GAME } from "./controls.ts";
import { type Button, COLOURS, lines, present, type Reply } from "./reply.ts";

export function rulesView(t: Text, rules: Rules, commands: { name: string; description: Phrase }[]): Reply {
  const { betting, layout, minBet, maxBet, minProp } = rules;
  const house = t("rules-house", { ...layout.house, minBet, maxBet, minProp });
  // With betting, only the names fit a phone's screen. Discord describes each as it is typed.
  const help = betting
    ? commands.map(({ name }) => `\`/${name}\``).join(" ")
    : lines(...commands.map(({ name, description }) => `\`/${name}\` ${t(description)}`));
  return {
    embed: {
      title: t("rules-title"),
      description: t("rules-game"),
      color: COLOURS.felt,
      fields: present(
        betting && { name: t("rules-table-title"), value: lines(t("rules-table", { game: layout.house.game }), house) },
        help && { name: t("rules-commands"), value: help },
      ),
    },
    rows: [
      present<Button>({ id: OWN_GAME.id(), label: t("button-play"), style: "primary" }, betting && tableButton(t)),
    ],
  };
}

function explain(t: Text, layout: Layout, spot: Spot): string {
  const figures = (point: number | null): string => {
    const { winChance, houseEdge } = prospectsOf(layout, spot, point);
    return t("rules-figures", {
      pays: paysOf(t, spot, point),
      chance: t.percent(winChance),
      edge: t.percent(houseEdge),
    });
  };
  const all =
    spot.odds && !spot.number
      ? layout.points.map((point) => t("rules-on-point", { point, figures: figures(point) }))
      : [figures(spot.number ?? (spot.closed?.(newHand()) ? 6 : null))];
  return lines(`${winsOf(t, layout.house.game, spot)}.`, ...all);
}

function notesOn(t: Text, layout: Layout, spot: Spot): string {
  const underWay = { point: 6, rolls: 1, made: [], totals: [6] };
  const opening = spot.closed?.(newHand()) || spot.closed?.(underWay) || "always";
  const multiples =
    spot.odds &&
    [...new Set(layout.points.map((point) => multipleOf(spot, point)))].map((times) => `${t.number(times)}x`);
  return lines(
    multiples ? t("rules-when-odds") : t("rules-when", { opening, kind: spot.kind }),
    multiples && t("rules-multiples", { multiples: t.list(multiples, "or") }),
    spot.offOnComeOut && t("rules-off"),
    spot.stays && t("rules-stays"),
    spot.locked?.(underWay) && t("rules-locked"),
  );
}

/** One bet, or a family such as all the place bets. */
export function betRulesView(t: Text, layout: Layout, spots: Spot[]): Reply {
  const only = spots.length === 1 && spots[0];
  return {
    embed: {
      title: only ? labelOf(t, only) : t("rules-several-title"),
      description: only ? `${explain(t, layout, only)}\n\n${notesOn(t, layout, only)}` : t("rules-several"),
      color: COLOURS.felt,
      fields: only ? [] : spots.map((spot) => ({ name: labelOf(t, spot), value: explain(t, layout, spot) })),
      footer: t("rules-footer"),
    },
  };
}
