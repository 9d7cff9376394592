import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import { cached } from "../../cached.ts";
import type { Spot } from "../../engine/bets/spot.ts";
import type { Seat, Throw } from "../../engine/state.ts";
import { sumOf } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { labelOf } from "../../text/spots.ts";
import { LINE_HEIGHT, textHeight } from "../phone.ts";
import { lines } from "../reply.ts";
import { nameAt } from "./story.ts";

/** One bet that won, or all those that lost for one cause. Odds are counted with their flat bet. */
interface Payout {
  won: boolean;
  cause: "first" | "point" | "seven" | "easy" | "total";
  /** Each flat bet, and whether it had odds. */
  spots: Map<Spot, boolean>;
  nets: Map<Seat, number>;
  chips: number;
}

function causeOf({ group, kind, number }: Spot, won: boolean, { roll, point }: Throw): Payout["cause"] {
  const onTablePoint = group === "line" && !number;
  if (onTablePoint && (point === null || kind === "come" || kind === "dont-come")) return "first";
  if (group === "single" || group === "hop" || (group === "bonus" && won)) return "total";
  if (sumOf(roll) === 7) return "seven";
  return onTablePoint ? "point" : kind === "hard" && !won ? "easy" : "total";
}

/** The largest first. */
function payoutsOf({ table, rules: { layout } }: TableSnapshot, last: Throw): Payout[] {
  const payouts = new Map<string, Payout>();
  for (const seat of table.seats) {
    for (const { spot: id, fate, net } of seat.results) {
      if (fate !== "won" && fate !== "lost") continue;
      const [flat, won] = [layout.flatOf(id), fate === "won"];
      const cause = causeOf(flat, won, last);
      const start = (): Payout => ({ won, cause, spots: new Map(), nets: new Map(), chips: 0 });
      const payout = cached(payouts, won ? flat.id : cause, start);
      payout.spots.set(flat, flat.id !== id || payout.spots.get(flat) === true);
      payout.nets.set(seat, (payout.nets.get(seat) ?? 0) + net);
      payout.chips += Math.abs(net);
    }
  }
  return [...payouts.values()].sort((a, b) => b.chips - a.chips);
}

/** "Pass with odds", "Place 6/8" */
function labelsOf(t: Text, spots: Iterable<[Spot, boolean]>): string[] {
  const byKind = new Map<string, [Spot, boolean][]>();
  for (const entry of spots) cached(byKind, `${entry[0].kind} ${!entry[0].number}`, () => []).push(entry);
  return [...byKind.values()].map((alike) => {
    const [[first], ...rest] = alike.sort(([a], [b]) => (a.number ?? 0) - (b.number ?? 0)) as [[Spot, boolean]];
    const others = (rest as [Spot, boolean][]).map(([{ number, faces }]) => number ?? faces?.join("-"));
    const spot = [labelOf(t, first), ...others].join("/");
    return alike.some(([, odds]) => odds) ? t("payout-odds", { spot }) : spot;
  });
}

/** "Place 6 wins on the 6" */
function verdict(t: Text, { won, cause, spots }: Payout, { roll }: Throw): string {
  const what = t(won ? "payout-won" : "payout-lost", { spots: t.list(labelsOf(t, spots), "and"), count: spots.size });
  return what + t("payout-cause", { cause, total: sumOf(roll) });
}

/** One line each for the bets that won and those that lost, with no names. */
function listed(t: Text, payouts: Payout[]): string {
  const line = (won: boolean): string | undefined => {
    const labels = labelsOf(
      t,
      payouts.flatMap((payout) => (payout.won === won ? [...payout.spots] : [])),
    );
    const text = (count: number): string =>
      t(won ? "payouts-won" : "payouts-lost", {
        spots: labels.slice(0, count).join(", ") + (count < labels.length ? "…" : ""),
      });
    let count = labels.length;
    while (count > 1 && textHeight(text(count)) > LINE_HEIGHT) count--;
    return count > 0 ? text(count) : undefined;
  };
  return lines(line(true), line(false));
}

/** What a throw meant. `named` is whether the text says who each bet paid. */
export interface Meaning {
  text: string;
  named: boolean;
}

/**
 * Who won or lost what, on which bet, and why, in about `height` pixels. Where that is too little, the names go, since
 * the players' own lines can say the same. After that the smallest payouts are only listed.
 */
export function meaningOf(t: Text, shown: TableSnapshot, last: Throw, height: number): Meaning {
  const payouts = payoutsOf(shown, last);
  const verdicts = payouts.map((payout) => verdict(t, payout, last));
  const sentence = ({ nets }: Payout, index: number): string => {
    const players = [...nets].map(([seat, net]) => `${nameAt(t, shown.table, seat)}\u00a0${t.signed(net)}`);
    return t("payout-to", { what: verdicts[index] as string, players: players.join(", ") });
  };
  const whole = payouts.length * LINE_HEIGHT <= height && lines(...payouts.map(sentence));
  if (payouts.length === 0 || (whole && textHeight(whole) <= height)) return { text: whole || "", named: true };
  for (let told = Math.min(payouts.length, Math.floor(height / LINE_HEIGHT)); told > 0; told--) {
    const text = lines(...verdicts.slice(0, told).map((what) => `${what}.`), listed(t, payouts.slice(told)));
    if (textHeight(text) <= height) return { text, named: false };
  }
  const lists = listed(t, payouts);
  return { text: textHeight(lists) <= height ? lists : "", named: false };
}
