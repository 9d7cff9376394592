import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import { seatOf, type Table, type User } from "../../engine/state.ts";
import { formatRoll } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { anonymous } from "../../text/markup.ts";
import { COLOURS, lines, type Reply } from "../reply.ts";
import { CROWD, LONG_HAND, lastingName, netMark, whyLines } from "./story.ts";

/** Enough digits to recognise a commitment by, on one line of a phone. `/fair` has the whole. */
const COMMITMENT_SHOWN = 16;

/** What each player won in the last hand. Those who left during it come last. */
function netsOf({ table, leavers }: TableSnapshot): { user: User | null; net: number }[] {
  const left = leavers.filter(({ hand }) => hand === table.hands - 1);
  const seated = table.seats.map(({ user, net }) => ({
    user,
    net: (net.lastHand ?? 0) + (left.find((earlier) => earlier.user === user)?.net ?? 0),
  }));
  return [...seated, ...left.filter(({ user }) => !seatOf(table, user))];
}

/** All that the last hand leaves in the channel. */
export function summaryView(t: Text, shown: TableSnapshot): Reply {
  const { table, rules, nextCommitment, record } = shown;
  const { shooter: user, roll, rolls, points } = table.lastHand as NonNullable<Table["lastHand"]>;
  const played = netsOf(shown);
  const named = (user: User | null): string | undefined =>
    lastingName(t, shown, user, played.length < CROWD ? Infinity : undefined);
  const shooter = named(user) ?? t("summary-someone");
  const long = rolls >= LONG_HAND;
  const nets = played.map(({ user, net }) => `${named(user) ?? anonymous(t)}\u00a0${netMark(t, rules, net)}`);
  const lacking = table.seats.flatMap(({ results }) => results.filter(({ fate }) => fate === "lacking"));
  return {
    card: { color: COLOURS[long || record ? "hot" : "lost"] },
    text: lines(
      `**${formatRoll(roll)} · ${t("table-headline", { news: "out", point: 0 })}**`,
      `${long ? "🔥 " : ""}${t("summary-hand", { shooter, count: rolls, made: points.length, points: t.list(points, "and") })}`,
      record && t("summary-record", { count: record.rolls, before: record.before }),
      nets.join(", "),
      ...whyLines(t, rules.layout, lacking, roll),
      `-# ${t("summary-commitment", { start: nextCommitment.slice(0, COMMITMENT_SHOWN) })}`,
    ),
  };
}
