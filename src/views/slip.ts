import type { Placed } from "../casino/betting.ts";
import type { Scene } from "../casino/scene.ts";
import type { TakenDown } from "../casino/take-down.ts";
import { stakesOf } from "../table/layout.ts";
import { nearestFullStake, offeredStakes, openSpots, removable, whyClosed } from "../table/limits.ts";
import { SUGGESTION_MARK } from "../table/names.ts";
import { describePays, type Spot } from "../table/spot.ts";
import { formatChips, listOf } from "../table/words.ts";
import { BETS_BUTTON, controlId, readyButton, refillButton, TAKE_DOWN_BUTTON, throwButton } from "./controls.ts";
import { commitmentLine } from "./fairness.ts";
import { type Button, COLOURS, lines, type Menu, present, type Reply, type Suggestion } from "./reply.ts";
import { betList } from "./stakes.ts";
import { pointLine, turnLine } from "./table.ts";

const MENUS: [string, Spot["group"][]][] = [
  ["Line bets and odds", ["line"]],
  ["Place, buy, lay and hardways", ["number"]],
  ["Field, one-roll and bonus bets", ["single", "bonus"]],
  ["Hop bets", ["hop"]],
];
const MENU_OPTIONS = 25;

/** One player's private view of the table, with some news on top. */
export function slipView(scene: Scene, news: string, rows: Reply["rows"] = [nextSteps(scene)]): Reply {
  const { table, me } = scene;
  const { bets, chips } = me.position;
  const mine = lines(`Your bets: ${betList(bets) || "none"}`, `Chips: ${formatChips(chips)}`);
  const description = present(news, mine, lines(pointLine(table), me.seat && turnLine(scene))).join("\n\n");
  // A first bet may be all that a player sees of the table before its first roll.
  const footer = me.seat && scene.dice.rolls === 0 ? commitmentLine(scene.dice) : undefined;
  return { embed: { description, color: COLOURS.felt, footer }, rows };
}

function nextSteps({ table, me, betting }: Scene, more: boolean = true): Button[] {
  return present<Button>(
    me.seat && (table.shooter === me.user ? throwButton : readyButton)(table.throws),
    betting && more && BETS_BUTTON,
    me.seat && TAKE_DOWN_BUTTON,
    refillButton(me.refill),
  );
}

export function suggestionOf(spot: Spot, point: number | null): Suggestion {
  return { name: `${spot.label} ${SUGGESTION_MARK} pays ${describePays(spot, point)}`, value: spot.id };
}

export function betMenuView(scene: Scene): Reply {
  const { position } = scene.me;
  const open = openSpots(position);
  const menus = MENUS.map(
    ([placeholder, groups], index): Menu => ({
      id: controlId("bet", "choose", index),
      placeholder,
      options: open
        .filter((spot) => groups.includes(spot.group))
        .map((spot) => ({
          label: suggestionOf(spot, position.hand.point).name,
          value: spot.id,
          description: spot.wins,
        })),
    }),
  );
  const rows = [...menus.filter(({ options }) => options.length > 0), nextSteps(scene, false)];
  return slipView(
    scene,
    open.length > 0 ? "Choose a bet, then a stake." : "You have too few free chips for a bet.",
    rows,
  );
}

function aboutSpot(spot: Spot, point: number | null): string {
  const off = spot.offOnComeOut && point === null ? " It is off until a point is on." : "";
  return `${spot.wins}. Pays ${describePays(spot, point)}.${off}`;
}

/** The stakes on offer for one spot. Each button holds the total to reach, so a double tap bets once. */
export function stakeMenuView(scene: Scene, spot: Spot, news?: string): Reply {
  const { position, refill } = scene.me;
  const held = position.bets[spot.id] ?? 0;
  const stakes = offeredStakes(spot, position).map(
    (stake): Button => ({
      id: controlId("bet", "stake", held + stake, spot.id),
      label: `${held ? "Add" : "Bet"} ${formatChips(stake)}`,
      style: "primary",
    }),
  );
  const none = whyClosed(spot, position)?.reason ?? "Your chips and the limits leave no stake here that pays in full.";
  const about = lines(news, `**${spot.label}**`, aboutSpot(spot, position.hand.point), stakes.length === 0 && none);
  return slipView(scene, about, [
    stakes,
    present<Button>({ ...BETS_BUTTON, label: "Other bets" }, refillButton(refill)),
  ]);
}

export function placedView({ scene, added, skipped }: Placed): Reply {
  const { position } = scene.me;
  const placed = stakesOf(added);
  const confirmations = placed.map(([spot, amount]) => {
    const nearest = nearestFullStake(spot, position);
    return lines(
      `You bet **${formatChips(amount)}** on **${spot.label}**.`,
      aboutSpot(spot, position.hand.point),
      nearest && `Wins round down, so this stake loses a fraction. A stake of ${formatChips(nearest)} pays in full.`,
    );
  });
  const missed = listOf(
    skipped.slice(0, 5).map(([{ label }]) => label),
    "and",
  );
  const news = lines(
    placed.length === 0 && "Those bets are already up, so nothing was added.",
    placed.length > 2 ? `You topped up ${placed.length} bets.` : confirmations.join("\n"),
    skipped.length > 0 && `Not placed: ${missed}${skipped.length > 5 ? " and others" : ""}. ${skipped[0]?.[1].reason}`,
  );
  return slipView(scene, news);
}

export function takeDownMenuView(scene: Scene): Reply {
  const { bets, hand } = scene.me.position;
  const free = stakesOf(removable(bets, hand));
  if (free.length === 0) return slipView(scene, "You have no bets here that can come down.");
  const menus: Menu[] = [];
  for (let start = 0; start < free.length; start += MENU_OPTIONS) {
    const options = free
      .slice(start, start + MENU_OPTIONS)
      .map(([{ id, label }, stake]) => ({ label: `${label}: ${formatChips(stake)}`, value: id }));
    menus.push({ id: controlId("takedown", "one", start), placeholder: "Take down one bet", options });
  }
  const all: Button = { id: controlId("takedown", "all"), label: "Take down all", style: "danger" };
  return slipView(scene, "Which bets should come down?", [...menus, present(all, scene.betting && BETS_BUTTON)]);
}

export function takenDownView({ scene, removed, ownStake, chips }: TakenDown): Reply {
  const news = `Taken down: ${present(betList(removed, 800), ownStake && `${formatChips(ownStake)} on your own game`).join(", ")}`;
  return scene ? slipView(scene, news) : { text: `${news}\nChips: ${formatChips(chips)}` };
}
