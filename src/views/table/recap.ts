import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import type { Evening, Guest } from "../../app/records/evening-schema.ts";
import type { Text } from "../../text/catalogue.ts";
import { anonymous } from "../../text/markup.ts";
import { tableButton } from "../buttons.ts";
import { TEXT_WIDTH, widthOf } from "../phone.ts";
import { type Curve, drawCurves } from "../pictures/curves.ts";
import { COLOURS, lines, type Reply } from "../reply.ts";
import { SEAT_COLOURS } from "./colours.ts";
import { lastingName } from "./story.ts";

type Colour = (typeof SEAT_COLOURS)[number];

/** For a player who has no line on the chart, as every colour is taken. */
const NO_MARK = "▫️";

/** Each player keeps the colour of their seat, unless someone who came earlier had that seat. */
function coloursOf(guests: Guest[]): Map<Guest, Colour | undefined> {
  const isFirst = (guest: Guest): boolean => guests.find(({ seat }) => seat === guest.seat) === guest;
  const spare = SEAT_COLOURS.filter((_, index) => !guests.some(({ seat }) => seat === index + 1));
  return new Map(guests.map((guest) => [guest, isFirst(guest) ? SEAT_COLOURS[guest.seat - 1] : spare.shift()]));
}

/** A player's line on the chart, as throws and chips. It runs from 0 just before they came to their net at the last throw. */
function pointsOf({ throws, stride }: Evening, { history, net }: Guest): Curve["points"] {
  const first = Math.floor(throws / stride) - history.length;
  return [...[0, ...history].map((chips, index): [number, number] => [(first + index) * stride, chips]), [throws, net]];
}

/** What the table's message becomes when a table that had company empties or goes to rest. It stays in the channel. */
export function recapView(t: Text, shown: TableSnapshot): Reply {
  const { table, rules } = shown;
  const evening = shown.evening as Evening;
  const { guests, throws, hadMore } = evening;
  const colours = coloursOf(guests);
  const named = ({ user, stack }: Guest, width?: number): string =>
    (lastingName(t, shown, user, width) ?? anonymous(t)) + (stack ? " 🏆" : "");
  const ranked = (by: "net" | "longestHand" | "biggestWin"): [Guest, ...Guest[]] =>
    guests.toSorted((a, b) => b[by] - a[by]) as [Guest];
  const netLine = (guest: Guest): string => {
    const line = (name: string): string => `${colours.get(guest)?.mark ?? NO_MARK} ${name} ${t.signed(guest.net)}`;
    return line(named(guest, TEXT_WIDTH - widthOf(line(guest.stack ? " 🏆" : ""))));
  };
  const [[shooter], [winner]] = [ranked("longestHand"), ranked("biggestWin")];
  const curves = [...colours].flatMap(([guest, colour]) =>
    colour ? { ...colour, points: pointsOf(evening, guest) } : [],
  );
  const resting = table.seats.length > 0;
  const back = { ...tableButton(t), ...(resting && { label: t("button-show-table") }) };
  return {
    card: { color: COLOURS.point },
    text: lines(
      `### ${t("recap-title", { count: throws })}`,
      ...ranked("net").map(netLine),
      hadMore && `-# ${t("recap-others")}`,
      t("recap-hand", { name: named({ ...shooter, stack: false }), count: shooter.longestHand }),
      winner.biggestWin && t("recap-win", { name: named(winner), net: t.signed(winner.biggestWin) }),
      resting && `-# ${t("table-resting")}`,
    ),
    // This button posts a new table. The usual button of a resting table would draw the table over the recap.
    rows: resting || rules.betting ? [[back]] : [],
    file: { name: "evening.png", description: t("recap-chart"), load: () => drawCurves(t, curves, throws) },
  };
}
