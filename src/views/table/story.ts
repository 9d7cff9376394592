import type { TableSnapshot } from "../../app/play/open-table.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import type { Rules } from "../../engine/rules.ts";
import { netOf, type Result, type Seat, seatOf, type Table } from "../../engine/state.ts";
import { diceFreeAt, throwableAt, waitingFor } from "../../engine/table/turns.ts";
import { formatRoll, POINTS, type Roll, sumOf } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { asText, countdown, nameOf } from "../../text/markup.ts";
import { labelOf } from "../../text/spots.ts";
import { present } from "../reply.ts";
import { markOf } from "./colours.ts";
import { widthOf } from "./phone.ts";
import { callOf } from "./stickman.ts";

/** One hand in six lasts this long. */
export const LONG_HAND = 15;
/** In minimum bets. */
const BIG_WIN = 20;
/** The pixels that a name may take in a sentence. */
export const NAME_WIDTH = 120;
/** From this many seats, long names are cut. */
export const CROWD = 4;
/** Made when a name is first cut, to spare memory. */
let letters: Intl.Segmenter | undefined;

/** A name in bold. At a crowded table it is cut to about `width` pixels. */
export function nameAt(t: Text, { seats }: Table, { name }: Pick<Seat, "name">, width: number = NAME_WIDTH): string {
  const whole = nameOf(t, name);
  if (seats.length < CROWD || widthOf(whole) <= width) return whole;
  let [kept, used] = ["", widthOf("**…**")];
  letters ??= new Intl.Segmenter();
  for (const { segment } of letters.segment(name)) {
    used += widthOf(`**${asText(segment)}**`);
    if (used > width) break;
    kept += segment;
  }
  return nameOf(t, `${kept.trimEnd()}…`);
}

export function callLine(t: Text, { house, hand }: Table, { roll, point }: NonNullable<Table["last"]>): string {
  // A come-out that left no point is called as in the standard game, even if the table has since turned crapless.
  const game = point === null && hand.point === null ? "standard" : house.game;
  return `*${callOf(t, game, roll, point)}*`;
}

export function rollLines(t: Text, table: Table, last: NonNullable<Table["last"]>): string {
  return `${formatRoll(last.roll)}\n${callLine(t, table, last)}`;
}

export function madePoint({ last }: Table): boolean {
  return last !== null && sumOf(last.roll) === last.point;
}

export function pointLine(t: Text, table: Table): string {
  const { point } = table.hand;
  if (madePoint(table)) return t("table-point-made", { point: table.last?.point ?? 0 });
  return point ? t("table-point", { point }) : t("table-come-out");
}

/** A big win looks like one. */
export function netMark(t: Text, { minBet }: Rules, net: number): string {
  return net >= BIG_WIN * minBet ? `🎉 **${t.signed(net)}**` : t.signed(net);
}

/** The last throw's biggest win, if it is a big one. */
export function bigWinLine(t: Text, { table, rules }: TableSnapshot): string | undefined {
  const { seats } = table;
  const chips = Math.max(...seats.map(({ results }) => netOf(results)));
  const winners = seats.filter(({ results }) => netOf(results) === chips);
  if (chips < BIG_WIN * rules.minBet) return undefined;
  return t("table-big-win", { names: namesOf(t, table, winners), count: winners.length, chips });
}

/** Their names where that is short, or else their colours. */
function namesOf(t: Text, table: Table, seats: Seat[]): string {
  const names = t.list(
    seats.map((seat) => nameAt(t, table, seat)),
    "and",
  );
  return seats.length === 1 || widthOf(names) <= NAME_WIDTH * 1.25 ? names : seats.map(markOf).join("");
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

/** The two throws before the last, in this hand, with what they paid. */
export function earlierLines(t: Text, { recent, hand, seats }: Table): string[] {
  return [0, 1].flatMap((back) => {
    const roll = hand.rolls > back + 1 && recent.at(-2 - back);
    if (!roll) return [];
    // Those who were paid alike stand together, which keeps it to a line.
    const nets = new Set(seats.flatMap(({ earlier }) => earlier[back] ?? []));
    const paid = [...nets].map(
      (net) =>
        seats
          .filter(({ earlier }) => earlier[back] === net)
          .map(markOf)
          .join("") + t.signed(net),
    );
    return `-# ${present(formatRoll(roll), paid.join(" ")).join(" · ")}`;
  });
}

export function removedLine(t: Text, table: Table): string | false {
  const names = table.removed.map((player) => nameAt(t, table, player));
  return names.length > 0 && t("table-removed", { names: t.list(names, "and"), count: names.length });
}

export function turnLines(t: Text, { table, now, rules }: TableSnapshot): string {
  const seat = seatOf(table, table.shooter);
  if (!seat) return rules.betting ? t("table-open") : "";
  const shooter = nameAt(t, table, seat);
  const waiting = waitingFor(table, now);
  if (table.seats.length === 1) return t("table-shooter", { shooter });
  if (waiting.length === 0) {
    return now < diceFreeAt(table)
      ? t("table-can-throw", { shooter, free: countdown(diceFreeAt(table)) })
      : t("table-dice-free", { shooter });
  }
  const names = namesOf(t, table, waiting);
  const closes = countdown(throwableAt(table));
  if (table.pressed) return t("table-pressed", { shooter, names, closes, count: waiting.length });
  return `${t("table-shooter", { shooter })} ${t("table-waiting", { names, closes })}`;
}
