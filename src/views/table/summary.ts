import type { TableSnapshot } from "../../app/play/open-table.ts";
import { seatOf, type Table } from "../../engine/state.ts";
import { formatRoll } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { COLOURS, lines, type Reply } from "../reply.ts";
import { withMark } from "./colours.ts";
import { LONG_HAND, NAME_WIDTH, nameAt, netMark, whyLines } from "./story.ts";

/** All that the last hand leaves in the channel. */
export function summaryView(t: Text, { table, rules, nextCommitment }: TableSnapshot): Reply {
  const { shooter: user, roll, rolls, points } = table.lastHand as NonNullable<Table["lastHand"]>;
  const seat = seatOf(table, user);
  const shooter = seat ? nameAt(t, table, seat) : t("summary-someone");
  const long = rolls >= LONG_HAND;
  const nets = table.seats.map(
    (seat) =>
      `${withMark(seat, nameAt(t, table, seat, 1.5 * NAME_WIDTH))} ${netMark(t, rules, seat.net.lastHand ?? 0)}`,
  );
  const lacking = table.seats.flatMap(({ results }) => results.filter(({ fate }) => fate === "lacking"));
  return {
    embed: {
      description: lines(
        formatRoll(roll),
        `*${t("call-seven-out")}*`,
        `${long ? "🔥 " : ""}${t("summary-hand", { shooter, count: rolls, made: points.length, points: t.list(points, "and") })}`,
        ...nets,
        ...whyLines(t, rules.layout, lacking, roll),
      ),
      color: COLOURS[long ? "hot" : "lost"],
      footer: t("summary-commitment", { commitment: nextCommitment }),
    },
  };
}
