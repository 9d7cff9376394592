import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import { isDecided, netOf, type Seat } from "../../engine/state.ts";
import type { Text } from "../../text/catalogue.ts";
import { labelOf } from "../../text/spots.ts";
import { LINE_HEIGHT, TEXT_WIDTH, textHeight, widthOf } from "../phone.ts";
import { present } from "../reply.ts";
import { firstOf, shortBets } from "../stakes.ts";
import { withMark } from "./colours.ts";
import { measuredName, nameAt, netMark } from "./story.ts";

/** A name is cut to fit its line, but is given at least this many pixels. */
const LEAST_NAME = 60;

/** The flat bets that won or lost for a player, the largest first. */
function decidedLabels(t: Text, layout: Layout, { results }: Seat): string[] {
  const largestFirst = results.filter(({ net }) => net !== 0).sort((a, b) => Math.abs(b.net) - Math.abs(a.net));
  return [...new Set(largestFirst.map(({ spot }) => labelOf(t, layout.flatOf(spot))))];
}

/**
 * One line of a phone: the colour of the player's chips, their name, what they have, and what the last throw paid. With
 * `withBets` it also says on which bets, as far as there is room.
 */
export function seatLine(
  t: Text,
  { table, positions, entries, rules }: TableSnapshot,
  seat: Seat,
  withBets: boolean,
): string {
  const status = seat.user === table.shooter ? " 🎲" : seat.away ? " 💤" : seat.following ? " 📋" : "";
  const paid = seat.results.some(isDecided) && netMark(t, rules, netOf(seat.results));
  const [entry, chips] = rules.betting ? [entries.get(seat.user), positions.get(seat.user)?.chips] : [];
  const stack = entry && t("table-stack", { chips: entry.chips, count: entry.throws });
  const [short, long] =
    chips === undefined ? [] : [stack ?? t.number(chips), stack ?? t("count-chips", { count: chips })];
  const bets = withBets ? decidedLabels(t, rules.layout, seat) : [];
  const endings = present(
    bets.length > 0 && [short, `${paid} (${bets.join(", ")})`],
    bets.length > 1 && [short, `${paid} (${bets[0]}…)`],
    [long, paid],
    [short, paid],
    // An entrant's stack matters more than one throw, and a balance less.
    [stack ?? (paid || short)],
  ).map((parts) => ["", ...present(...parts)].join(" · "));
  const room = TEXT_WIDTH - widthOf(withMark(seat, "") + status);
  const least = Math.min(LEAST_NAME, measuredName(t, seat.name).width);
  const ending = endings.find((text) => room - widthOf(text) >= least) ?? (endings.at(-1) as string);
  return withMark(seat, nameAt(t, table, seat, room - widthOf(ending))) + status + ending;
}

/** A player's bets in at most `most` lines. */
export function betsLine(t: Text, { rules }: TableSnapshot, { bets }: Seat, most: number): string | undefined {
  const items = shortBets(t, rules.layout, bets);
  const text = (count: number): string => `-# ${firstOf(t, items, count)}`;
  let count = Math.min(items.length, 5 * most);
  while (count > 1 && textHeight(text(count)) > most * LINE_HEIGHT) count--;
  return count > 0 ? text(count) : undefined;
}

/** The table tells that a plan has ended for one throw, since its player may be looking nowhere else. */
export function planNote(t: Text, { table }: TableSnapshot, { planEnded }: Seat): string | false {
  return planEnded?.throws === table.throws && planEnded.why !== "stopped" && t("plan-note", { why: planEnded.why });
}
