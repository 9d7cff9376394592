import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import { decideIn } from "../../engine/house.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Result, Seat, Table, Throw, User } from "../../engine/state.ts";
import { isSevenOut } from "../../engine/table/hand.ts";
import { formatRoll, POINTS, type Roll, sumOf } from "../../game/rules.ts";
import { Shelf } from "../../shelf.ts";
import type { Text } from "../../text/catalogue.ts";
import { asText, nameOf } from "../../text/markup.ts";
import { labelOf } from "../../text/spots.ts";
import { widthOf } from "../phone.ts";
import { callOf } from "./stickman.ts";

/** One hand in six lasts this long. */
export const LONG_HAND = 15;
/** In minimum bets. */
const BIG_WIN = 20;
/** The pixels that a name may take in a sentence. */
const NAME_WIDTH = 120;
/** From this many players, long names are cut. */
export const CROWD = 3;
/** Made when a name is first cut, to spare memory. */
let letters: Intl.Segmenter | undefined;

/** Every throw names each player several times, so the names of the latest few thousand are kept with their widths. */
const names = new Shelf<{ whole: string; width: number }>(2 ** 18, ({ whole }) => whole.length);

export function measuredName(t: Text, name: string): { whole: string; width: number } {
  return names.get(`${t.locale} ${name}`, () => {
    const whole = nameOf(t, name);
    return { whole, width: widthOf(whole) };
  });
}

/** A name in bold. At a crowded table it is cut to about `width` pixels. */
export function nameAt(t: Text, { seats }: Table, { name }: Pick<Seat, "name">, width: number = NAME_WIDTH): string {
  return nameWithin(t, name, seats.length < CROWD ? Infinity : width);
}

/** A name in bold, cut to about `width` pixels. */
function nameWithin(t: Text, name: string, width: number = NAME_WIDTH): string {
  const measured = measuredName(t, name);
  if (measured.width <= width) return measured.whole;
  let [kept, used] = ["", widthOf("**…**")];
  letters ??= new Intl.Segmenter();
  for (const { segment } of letters.segment(name)) {
    used += widthOf(`**${asText(segment)}**`);
    if (used > width) break;
    kept += segment;
  }
  return nameOf(t, `${kept.trimEnd()}…`);
}

export function callLine(t: Text, { house, hand }: Table, { roll, point }: Throw): string {
  // A come-out that left no point is called as in the standard game, even if the table has since turned crapless.
  const game = point === null && hand.point === null ? "standard" : house.game;
  return `*${callOf(t, game, roll, point)}*`;
}

export function madePoint({ last }: Table): boolean {
  return last !== null && sumOf(last.roll) === last.point;
}

export function pointLine(t: Text, { hand: { point } }: Table): string {
  return point ? t("table-point", { point }) : t("table-come-out");
}

/** The roll, and what it did to the point. */
export function headline(t: Text, table: Table, { roll, point: before }: Throw): string {
  const { point } = table.hand;
  const comeOut = decideIn("standard", null, sumOf(roll)) === "won" ? "natural" : "craps";
  const news = point
    ? "point"
    : madePoint(table)
      ? "made"
      : isSevenOut(before, roll)
        ? "out"
        : before
          ? "off"
          : comeOut;
  return `${formatRoll(roll)} · ${t("table-headline", { news, point: point ?? 0 })}`;
}

/** A big win looks like one. */
export function netMark(t: Text, { minBet }: Rules, net: number): string {
  return net >= BIG_WIN * minBet ? `🎉 **${t.signed(net)}**` : t.signed(net);
}

/** What is not obvious from the wins and losses. */
export function whyLines(t: Text, layout: Layout, results: readonly Result[], roll: Roll): string[] {
  return (["off", "moved", "returned", "push", "lacking"] as const).flatMap((fate) => {
    const ids = new Set(results.flatMap((result) => (result.fate === fate ? result.spot : [])));
    if (ids.size === 0) return [];
    const spots = t.list(
      layout.inOrder(ids).map((spot) => labelOf(t, spot)),
      "and",
    );
    return fate === "returned" ? t("why-returned") : t(`why-${fate}`, { spots, count: ids.size, number: sumOf(roll) });
  });
}

/** How far the bonus bets that anyone holds have come. */
export function progressLine(
  t: Text,
  { table: { seats, hand }, rules }: TableSnapshot,
  form: "brief" | "full",
): string | undefined {
  const held = new Set(seats.flatMap(({ bets }) => bets.map(({ spot }) => spot)));
  const running = rules.layout.spots.filter(
    (spot) => spot.group === "bonus" && held.has(spot.id) && spot.locked?.(hand),
  );
  const parts = running.map((spot) => {
    const needed = spot.totals?.filter((total) => !hand.totals.includes(total));
    if (form === "brief") {
      const of = spot.totals?.length ?? POINTS.length;
      return t("progress-brief", { spot: labelOf(t, spot), done: needed ? of - needed.length : hand.made.length, of });
    }
    return needed
      ? t("progress-needs", { spot: labelOf(t, spot), totals: needed.join(" ") })
      : t("progress-fire", { made: hand.made.length });
  });
  return parts.length > 0 ? `-# ${parts.join(" · ")}` : undefined;
}

export function removedLine(t: Text, table: Table): string | false {
  const names = table.removed.map((player) => nameAt(t, table, player));
  return names.length > 0 && t("table-removed", { names: t.list(names, "and"), count: names.length });
}

/** A name for a summary or a recap, cut to about `width` pixels. There is none for a player who hides or was erased. */
export function lastingName(
  t: Text,
  { publicNames }: TableSnapshot,
  user: User | null,
  width?: number,
): string | undefined {
  const name = user === null ? undefined : publicNames.get(user);
  return name === undefined ? undefined : nameWithin(t, name, width);
}
