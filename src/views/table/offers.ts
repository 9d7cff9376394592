import type { TableSnapshot } from "../../app/play/open-table.ts";
import { costOf, stakesToAdd } from "../../engine/bets/betting.ts";
import { fullPayUnit, type SpotId, stakeOn } from "../../engine/bets/spot.ts";
import { chipWithin } from "../../engine/rules.ts";
import type { MessageId, Text } from "../../text/catalogue.ts";
import { labelOf } from "../../text/spots.ts";
import { CHIP_SIZE, FULL_ODDS, STAKE } from "../controls.ts";
import { type Button, type Menu, present } from "../reply.ts";

/** Chip sizes, as multiples of the minimum bet. */
const SIZES = [1, 2, 3, 5, 10, 20, 50, 100, 200];

export interface Offer {
  button: Button;
  hint: Extract<MessageId, `hint-${string}`>;
}

export function chipOf({ rules, me }: TableSnapshot): number {
  return chipWithin(rules, me.chipSize);
}

/** It holds the total to reach, so a double tap bets once. */
export function stakeButton(t: Text, label: string, spots: SpotId[], total: number, held: number): Button {
  const priced = t(held ? "button-add" : "button-quick", { label, stake: total - held });
  return { id: STAKE.id({ total, spots }), label: spots.length > 1 ? t("button-each", { label: priced }) : priced };
}

export function chipMenu(t: Text, shown: TableSnapshot): Menu {
  const { minBet, maxBet } = shown.rules;
  const chip = chipOf(shown);
  const sizes = new Set([...SIZES.map((times) => times * minBet).filter((size) => size <= maxBet), chip]);
  return {
    id: CHIP_SIZE.id(),
    placeholder: t("menu-chip", { chips: chip }),
    options: [...sizes]
      .sort((a, b) => a - b)
      .map((chips) => ({ label: t("menu-chip", { chips }), value: String(chips), default: chips === chip })),
  };
}

/** The few bets with a low house edge, for this player's side of the line, that they can make now. */
export function sensibleBets(t: Text, shown: TableSnapshot): Offer[] {
  const { position, seat } = shown.me;
  const { hand, bets, rules } = position;
  const offer = (
    hint: "pass" | "come" | "dont-pass" | "dont-come" | "field" | "six-eight",
    spots: SpotId[] = [hint as SpotId],
  ): Offer | false => {
    const unit = fullPayUnit(rules.layout.spot(spots[0] as SpotId), hand.point);
    const held = Math.min(...spots.map((spot) => stakeOn(bets, spot)));
    const total = Math.ceil((held + chipOf(shown)) / unit) * unit;
    const lowest = spots.filter((spot) => stakeOn(bets, spot) === held);
    const plan = stakesToAdd({ spots: lowest, total }, [], position).filter(({ refusal }) => !refusal);
    if (!plan[0]) return false;
    // The button holds only the spots that would get what its label says.
    const label = plan.length > 1 ? t("button-six-eight") : labelOf(t, rules.layout.spot(plan[0].spot));
    const taken = plan.map(({ spot }) => spot);
    return { button: stakeButton(t, label, taken, total, held), hint: `hint-${hint}` };
  };
  const against = seat?.side === "against";
  const cost = costOf("odds", [], position);
  const label = t("button-quick", { label: t(against ? "button-lay-odds" : "button-full-odds"), stake: cost });
  const odds: Offer | false = cost > 0 && { button: { id: FULL_ODDS.id(), label }, hint: "hint-odds" };
  if (against) return present(odds, offer(hand.point ? "dont-come" : "dont-pass"), offer("field"));
  if (hand.point) return present(odds, offer("come"), offer("six-eight", ["place 6", "place 8"]), offer("field"));
  return present(odds, offer("pass"), !stakeOn(bets, "pass") && offer("dont-pass"), offer("field"));
}
