import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import type { HandNet } from "../../app/records/evening-schema.ts";
import { seatOf, type Table, type User } from "../../engine/state.ts";
import { formatRoll } from "../../game/rules.ts";
import type { Text } from "../../text/catalogue.ts";
import { anonymous } from "../../text/markup.ts";
import { COLOURS, lines, type Reply } from "../reply.ts";
import { CROWD, LONG_HAND, lastingName, netMark, whyLines } from "./story.ts";

/** Enough digits to recognise a commitment by, on one line of a phone. `/fair` has the whole. */
const COMMITMENT_SHOWN = 16;

/** What each player won in the last hand. Those who left during it come last. */
function netsOf({ table, handNets }: TableSnapshot): HandNet[] {
  const nets = handNets.filter(({ hand }) => hand === table.hands - 1);
  // A player who changed between their own chips and a tournament's has two nets, and one of 0 is left out.
  const isNeedless = ({ user, net }: HandNet): boolean =>
    net === 0 && user !== null && nets.some((other) => other.user === user && other.net !== 0);
  const seatNumber = ({ user }: HandNet): number => seatOf(table, user)?.number ?? Number.MAX_SAFE_INTEGER;
  return nets.filter((one) => !isNeedless(one)).sort((a, b) => seatNumber(a) - seatNumber(b));
}

/** All that the last hand leaves in the channel. */
export function summaryView(t: Text, shown: TableSnapshot): Reply {
  const { table, rules, nextCommitment, record } = shown;
  const { shooter: user, roll, rolls, points, shared } = table.lastHand as NonNullable<Table["lastHand"]>;
  const played = netsOf(shown);
  const named = (user: User | null): string | undefined =>
    lastingName(t, shown, user, played.length < CROWD ? Infinity : undefined);
  const shooter = named(user) ?? t("summary-someone");
  const long = rolls >= LONG_HAND;
  const nets = played.map(
    ({ user, stack, net }) => `${named(user) ?? anonymous(t)}${stack ? "\u00a0🏆" : ""}\u00a0${netMark(t, rules, net)}`,
  );
  const lacking = table.seats.flatMap(({ results }) => results.filter(({ fate }) => fate === "lacking"));
  return {
    card: { color: COLOURS[long || record ? "hot" : "lost"] },
    text: lines(
      `**${formatRoll(roll)} · ${t("table-headline", { news: "out", point: 0 })}**`,
      `${long ? "🔥 " : ""}${t(shared ? "summary-shared-hand" : "summary-hand", { shooter, count: rolls, made: points.length, points: t.list(points, "and") })}`,
      record && t("summary-record", { count: record.rolls, before: record.before }),
      nets.join(", "),
      ...whyLines(t, rules.layout, lacking, roll),
      `-# ${t("summary-commitment", { start: nextCommitment.slice(0, COMMITMENT_SHOWN) })}`,
    ),
  };
}
