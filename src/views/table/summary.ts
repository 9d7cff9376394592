import type { TableSnapshot } from "../../app/play/open-table.ts";
import { seatOf, type Table } from "../../engine/state.ts";
import { formatRoll } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { COLOURS, lines, type Reply } from "../reply.ts";
import { LONG_HAND, nameAt, netMark, whyLines } from "./story.ts";

/** Enough digits to recognise a commitment by, on one line of a phone. `/fair` has the whole. */
const COMMITMENT_SHOWN = 16;

/** All that the last hand leaves in the channel. */
export function summaryView(t: Text, { table, rules, nextCommitment }: TableSnapshot): Reply {
  const { shooter: user, roll, rolls, points } = table.lastHand as NonNullable<Table["lastHand"]>;
  const seat = seatOf(table, user);
  const shooter = seat ? nameAt(t, table, seat) : t("summary-someone");
  const long = rolls >= LONG_HAND;
  const nets = table.seats.map((seat) => `${nameAt(t, table, seat)}\u00a0${netMark(t, rules, seat.net.lastHand ?? 0)}`);
  const lacking = table.seats.flatMap(({ results }) => results.filter(({ fate }) => fate === "lacking"));
  return {
    card: { color: COLOURS[long ? "hot" : "lost"] },
    text: lines(
      `**${formatRoll(roll)} · ${t("table-headline", { news: "out", point: 0 })}**`,
      `${long ? "🔥 " : ""}${t("summary-hand", { shooter, count: rolls, made: points.length, points: t.list(points, "and") })}`,
      nets.join(", "),
      ...whyLines(t, rules.layout, lacking, roll),
      `-# ${t("summary-commitment", { start: nextCommitment.slice(0, COMMITMENT_SHOWN) })}`,
    ),
  };
}
