import type { TableSnapshot } from "../../app/play/open-table.ts";
import { costOf } from "../../engine/bets/betting.ts";
import { removable } from "../../engine/bets/limits.ts";
import { isDecided, type Seat, seatOf } from "../../engine/state.ts";
import { throwableAt } from "../../engine/table/turns.ts";
import type { Text } from "../../text/catalogue.ts";
import { countdown } from "../../text/markup.ts";
import { readyButton, refillButton, throwButton } from "../buttons.ts";
import { BET_FORM, BET_MENU, LEAVE_HERE, PASS_DICE, REPEAT, SHOW_PLAN, TAKE_DOWN_MENU } from "../controls.ts";
import { type Button, COLOURS, lines, present, type Reply } from "../reply.ts";
import { betList, departureLines, outcomeOf, shortBets } from "../stakes.ts";
import { stackLine } from "../tournament.ts";
import { dealerMenu } from "./calls.ts";
import { chipMenu, sensibleBets } from "./offers.ts";
import { FRAME, fitParts, frameHeight, SCREEN } from "./phone.ts";
import { nameAt, pointLine, rollLines, whyLines } from "./story.ts";

/** Discord's limit, less room for the lines around the list of bets. */
const ROOM = 3_700;

function lastThrow(t: Text, { table, me: { seat }, rules: { layout } }: TableSnapshot): string {
  const { last } = table;
  if (!last || !seat || seat.earlier.length + seat.results.length === 0) return "";
  const decided = seat.results.filter(isDecided);
  return lines(
    rollLines(t, table, last),
    decided.length > 0 && t("left-outcome", { outcome: outcomeOf(t, layout, decided, Infinity) }),
    ...whyLines(t, layout, seat.results, last.roll),
  );
}

export function planLine(t: Text, seat: Seat | undefined): string | undefined {
  return seat?.following ? t("plan-on") : seat?.planEnded ? t("plan-ended", { why: seat.planEnded.why }) : undefined;
}

function chipsLines(t: Text, { me, entries, rules }: TableSnapshot): string {
  const entry = entries.get(me.user);
  if (entry?.throws) return stackLine(t, entry);
  const settled = entry && me.departure && departureLines(t, rules.layout, me.departure);
  return lines(settled, entry && stackLine(t, entry), t("chips-line", { chips: me.position.chips }));
}

function myTurn(t: Text, { table, me }: TableSnapshot): string | undefined {
  const shooter = seatOf(table, table.shooter);
  if (shooter && shooter === me.seat)
    return table.pressed ? t("mine-pressed", { closes: countdown(throwableAt(table)) }) : t("mine-dice");
  return (
    shooter && lines(t("table-shooter", { shooter: nameAt(t, table, shooter) }), me.seat?.ready && t("mine-ready"))
  );
}

/** A player's bets and chips under some `news`, with any controls. */
export function privateView(
  t: Text,
  shown: TableSnapshot,
  news: string,
  rows: NonNullable<Reply["rows"]>,
  hints: string = "",
): Reply {
  const { table, me, rules } = shown;
  const { bets } = me.position;
  const listed = betList(t, rules.layout, bets, ROOM - news.length - hints.length) || t("none");
  const brief = shortBets(t, rules.layout, bets).join(", ");
  const kept = rows.filter((row) => !Array.isArray(row) || row.length > 0);
  // Nothing of a result is cut to fit the screen. The bets take their short form, and then the hints go.
  const description = fitParts(
    [
      [[0, news ? `${news}\n` : undefined]],
      [
        [0, t("mine-bets", { bets: brief && brief.length < listed.length ? brief : listed })],
        [2, t("mine-bets", { bets: listed })],
      ],
      [[0, lines(chipsLines(t, shown), pointLine(t, table), myTurn(t, shown))]],
      [[1, hints ? `\n${hints}` : undefined]],
    ],
    SCREEN - frameHeight(kept) - FRAME.onlyYou,
  );
  return { embed: { description, color: COLOURS.felt }, rows: kept };
}

/** The one private message from which a player bets. With no `news`, it opens with the last throw. */
export function myBetsView(t: Text, shown: TableSnapshot, news: string = lastThrow(t, shown)): Reply {
  const { table, me, rules } = shown;
  const { seat, position } = me;
  const { betting } = rules;
  const [shooting, company] = [seat !== undefined && table.shooter === me.user, table.seats.length > 1];
  const offers = betting ? sensibleBets(t, shown) : [];
  const again = betting && seat ? costOf("repeat", seat.repeat, position) : 0;
  const hints = me.newcomer
    ? [
        ...offers.map(({ hint }) => t(hint, { game: table.house.game })),
        ...(seat && company && !shooting ? [t("hint-ready")] : []),
      ]
    : [];
  const rows = [
    present<Button>(
      shooting ? throwButton(t, table.throws) : seat && !seat.ready && !seat.following && readyButton(t),
      again > 0 && {
        id: REPEAT.id(table),
        label: t("button-quick", { label: t("button-repeat"), stake: again }),
        style: "primary",
      },
      betting && { id: SHOW_PLAN.id(), label: t("button-plan") },
      refillButton(t, me.refill),
    ),
    offers.map(({ button }) => button),
    betting ? dealerMenu(t, shown) : [],
    betting ? chipMenu(t, shown) : [],
    present<Button>(
      betting && { id: BET_MENU.id(), label: t("button-more-bets") },
      betting && { id: BET_FORM.id({ spot: "any" }), label: t("button-type-bet") },
      removable(position).length > 0 && { id: TAKE_DOWN_MENU.id(), label: t("button-take-down") },
      shooting && company && { id: PASS_DICE.id(), label: t("button-pass-dice") },
      seat && { id: LEAVE_HERE.id(), label: t("button-leave") },
    ),
  ];
  return privateView(t, shown, lines(news, planLine(t, seat)), rows, lines(...hints.map((hint) => `-# ${hint}`)));
}
