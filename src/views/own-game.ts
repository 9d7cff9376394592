import type { GameSnapshot } from "../app/play/own-game.ts";
import { chanceOfPoint, formatRoll, type Roll, sumOf } from "../game/rules.ts";
import type { Text } from "../text/catalogue.ts";
import { asText, channelLink, plainName } from "../text/markup.ts";
import { leaveButton, refillButton, tableButton } from "./buttons.ts";
import { LEAVE_FOR_GAME, OWN_GAME, PLAY_AGAIN, ROLL_GAME } from "./controls.ts";
import { type Button, COLOURS, lines, present, type Reply } from "./reply.ts";

export const UNICODE_DICE = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"] as const;

const ROLLS_SHOWN = 30;
const NOT_YET = "–";

/** The lines of a game, with the middle of a very long one left out. */
function story(t: Text, { rolls, result }: GameSnapshot): string {
  const told = rolls.map(formatRoll);
  const count = rolls.length - ROLLS_SHOWN;
  if (count > 0) told.splice(ROLLS_SHOWN / 2, count, t("game-rolls-hidden", { count }));
  told.splice(1, 0, t("game-initial-sum", { sum: sumOf(rolls[0] as Roll) }));
  if (result) told.push(t(`game-${result}`), t("game-total-rolls", { rolls: rolls.length }));
  return told.join("\n");
}

function pointLines(t: Text, point: number, rolls: number): string {
  const [ways, outOf] = chanceOfPoint(point);
  return lines(t("game-point", { point, rolls }), t("game-chance", { ways, outOf, percent: (100 * ways) / outOf }));
}

function previousLine(t: Text, { won, rolls, last }: NonNullable<GameSnapshot["previous"]>): string {
  return t("game-previous", { won: Number(won), first: last[0], second: last[1], sum: sumOf(last), count: rolls });
}

/** This is a line of small text, since a command in an embed's own footer could not be tapped. */
function footer(t: Text, { name: typed, rolls, fairRoll }: GameSnapshot): string {
  const name = asText(plainName(t, typed));
  // The roll's number is as `craps verify` takes it, with no separators.
  const roll = rolls.length > 0 && fairRoll > 0 && String(fairRoll);
  return `-# ${roll ? t("game-footer", { name, roll }) : t("game-heading", { name })}`;
}

function buttons(t: Text, { user: owner, turn, stake, result, betsIn, betting }: GameSnapshot): Button[] {
  const again = betting && result ? stake : undefined;
  return present<Button>(
    { id: ROLL_GAME.id({ owner, turn }), label: t("button-roll"), style: "primary" },
    again && { id: PLAY_AGAIN.id({ owner, turn }), label: t("button-play-again", { stake: again.amount }) },
    again && refillButton(t, again.refill),
    betting && result && tableButton(t),
    betsIn && leaveButton(t, LEAVE_FOR_GAME.id({ owner })),
  );
}

/** `faces` are the six dice, as emojis. */
export function gameView(t: Text, game: GameSnapshot, faces: readonly string[]): Reply {
  const { rolls, result, point, previous, stake, betsIn } = game;
  const die = (roll: Roll | undefined, index: 0 | 1): string =>
    roll ? `${faces[roll[index] - 1]} ${roll[index]}` : NOT_YET;
  const [first, last] = [rolls[0], rolls.at(-1)];
  return {
    embed: {
      // The labelled values are lines and not the embed's fields, which a phone would stack at twice the height.
      description: lines(
        previous && `-# ${previousLine(t, previous)}`,
        first ? story(t, game) : t("game-rules"),
        point && pointLines(t, point, rolls.length),
        t("game-values", {
          die1: die(last, 0),
          die2: die(last, 1),
          first: first ? sumOf(first) : NOT_YET,
          result: first ? t(`game-result-${result ?? "open"}`) : NOT_YET,
        }),
        stake && t(`game-stake-${result ?? "open"}`, { stake: stake.amount, chips: stake.chips }),
        betsIn && t("game-bets-elsewhere", { where: channelLink(betsIn) }),
        footer(t, game),
      ),
      color: COLOURS[result ?? (point ? "point" : "felt")],
    },
    rows: [buttons(t, game)],
  };
}

export function notYoursView(t: Text): Reply {
  const own: Button = { id: OWN_GAME.id(), label: t("button-own-game"), style: "primary" };
  return { mode: "private", text: t("game-not-yours"), rows: [[own]] };
}
