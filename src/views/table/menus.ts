import { guardOf, type Said } from "../../app/play/calls.ts";
import type { TableSnapshot } from "../../app/play/open-table.ts";
import { CRAPLESS } from "../../engine/bets/layout.ts";
import { nearestFullStake, offeredStakes, openSpots, removable, whyClosed } from "../../engine/bets/limits.ts";
import { type Bet, heldOn, isOff, type Spot, type SpotId, totalOf } from "../../engine/bets/spot.ts";
import { type Event, eventsOf } from "../../engine/events.ts";
import { MAX_AMOUNT_LENGTH } from "../../text/amounts.ts";
import { MAX_SENTENCE_LENGTH } from "../../text/calls/parse.ts";
import type { Text } from "../../text/catalogue.ts";
import { reasonOf } from "../../text/refusals.ts";
import { labelOf, paysOf, winsOf } from "../../text/spots.ts";
import { refillButton } from "../buttons.ts";
import { BET_FORM, CHOOSE_BET, MY_BETS, STAKE, TAKE_DOWN_ALL, TAKE_DOWN_ONE, TYPED_BET } from "../controls.ts";
import { type Button, COLOURS, type Form, lines, type Menu, present, type Reply } from "../reply.ts";
import { betList } from "../stakes.ts";
import { changedNews, namesOf, netStakes, suggestionOf } from "./calls.ts";
import { myBetsView, privateView } from "./my-bets.ts";

const MENUS = ["line", "number", "single", "hop"] as const;
const MENU_OPTIONS = 25;

function backButton(t: Text): Button {
  return { id: MY_BETS.id(), label: t("button-back") };
}

export function betMenuView(t: Text, shown: TableSnapshot): Reply {
  const { position, refill } = shown.me;
  const open = openSpots(position);
  const menus = MENUS.map(
    (group, menu): Menu => ({
      id: CHOOSE_BET.id({ menu }),
      placeholder: t(`menu-${group}`),
      options: open
        .filter((spot) => (spot.group === "bonus" ? "single" : spot.group) === group)
        .slice(0, MENU_OPTIONS)
        .map((spot) => ({
          label: suggestionOf(t, shown.rules.layout, spot, position.hand.point).name,
          value: spot.id,
          description: winsOf(t, shown.table.house.game, spot),
        })),
    }),
  );
  const rows = [...menus.filter(({ options }) => options.length > 0), present(backButton(t), refillButton(t, refill))];
  return privateView(t, shown, t(open.length > 0 ? "mine-choose" : "mine-too-poor"), rows);
}

function aboutSpot(t: Text, spot: Spot, { table: { hand, house }, me }: TableSnapshot): string {
  return t("about-spot", {
    wins: winsOf(t, house.game, spot),
    pays: paysOf(t, spot, hand.point),
    off: Number(isOff(spot, hand) && !me.position.bets.some((bet) => bet.spot === spot.id && bet.call)),
  });
}

/** The stakes on offer for one spot. Each button holds the total to reach, so a double tap bets once. */
export function stakeMenuView(t: Text, shown: TableSnapshot, id: SpotId): Reply {
  const { position, refill } = shown.me;
  const [spot, held] = [shown.rules.layout.spot(id), heldOn(position.bets, shown.rules.layout.spot(id))];
  const stakes = offeredStakes(spot, position).map(
    (stake): Button => ({
      id: STAKE.id({ total: held + stake, spots: [id] }),
      label: t("button-stake", { held, stake }),
      style: "primary",
    }),
  );
  const closed = whyClosed(spot, position);
  const none = closed ? reasonOf(t, closed) : t("mine-no-stakes");
  const about = lines(`**${labelOf(t, spot)}**`, aboutSpot(t, spot, shown), stakes.length === 0 && none);
  const other = !closed && { id: BET_FORM.id({ spot: id }), label: t("button-other-stake") };
  return privateView(t, shown, about, [stakes, present(other, backButton(t), refillButton(t, refill))]);
}

/** `spot` fills in the bet, unless it is "any". */
export function betForm(t: Text, spot: SpotId | "any"): Form {
  return {
    id: TYPED_BET.id(),
    title: t("form-title"),
    fields: [
      {
        name: "bet",
        label: t("form-bet"),
        example: t("form-bet-example"),
        // A form opens without the table, so it takes the words that are clear in either game.
        value: spot === "any" ? undefined : namesOf(t, CRAPLESS, CRAPLESS.spot(spot)).value,
        maxLength: MAX_SENTENCE_LENGTH,
      },
      {
        name: "amount",
        label: t("form-amount"),
        example: t("form-amount-example"),
        maxLength: MAX_AMOUNT_LENGTH,
        optional: true,
      },
    ],
  };
}

/** What some bets did, for the top of the player's private message. */
export function placedNews(t: Text, shown: TableSnapshot, events: Event[]): string {
  const { layout } = shown.rules;
  const [placed, skipped] = [netStakes(events).filter(({ stake }) => stake > 0), eventsOf(events, "skipped")];
  const fuller = placed.flatMap(({ spot }) => {
    const stake = nearestFullStake(layout.spot(spot), shown.me.position);
    return stake ? { spot, stake } : [];
  });
  const confirmation = ({ spot: id, stake }: Bet): string => {
    const nearest = fuller.find(({ spot }) => spot === id)?.stake;
    return lines(
      t("mine-placed", { chips: stake, spot: labelOf(t, layout.spot(id)) }),
      aboutSpot(t, layout.spot(id), shown),
      nearest && t("mine-fraction", { nearest }),
    );
  };
  const changed = changedNews(t, layout, events);
  const missed = skipped.slice(0, 5).map(({ spot }) => labelOf(t, layout.spot(spot)));
  return lines(
    placed.length === 0 && !changed && t("mine-nothing-added"),
    changed,
    placed.length > 2
      ? lines(
          t("mine-placed-many", { chips: totalOf(placed), bets: betList(t, layout, placed) }),
          fuller.length > 0 && t("mine-fractions", { bets: betList(t, layout, fuller, 100) }),
        )
      : lines(...placed.map(confirmation)),
    skipped[0] &&
      t("mine-skipped", {
        spots: t.list(missed, "and"),
        more: skipped.length - missed.length,
        reason: reasonOf(t, skipped[0].refusal),
      }),
  );
}

export function takeDownMenuView(t: Text, shown: TableSnapshot): Reply {
  const { layout } = shown.rules;
  const free = removable(shown.me.position);
  if (free.length === 0) return myBetsView(t, shown, t("mine-none-removable"));
  const menus: Menu[] = [];
  for (let start = 0; start < free.length; start += MENU_OPTIONS) {
    const options = free
      .slice(start, start + MENU_OPTIONS)
      .map((bet) => ({ label: betList(t, layout, [bet]), value: bet.spot }));
    menus.push({
      id: TAKE_DOWN_ONE.id({ menu: start, guard: guardOf(shown.me.position) }),
      placeholder: t("menu-take-down"),
      options,
    });
  }
  const all: Button = { id: TAKE_DOWN_ALL.id(), label: t("button-take-down-all"), style: "danger" };
  return privateView(t, shown, t("mine-which-down"), [...menus, [all, backButton(t)]]);
}

export function saidView(t: Text, { shown, layout, events, chips }: Said): Reply {
  if (shown) return myBetsView(t, shown, placedNews(t, shown, events));
  const added = betList(
    t,
    layout,
    netStakes(events).filter(({ stake }) => stake > 0),
  );
  const news = lines(changedNews(t, layout, events), added && t("mine-added", { bets: added }));
  return {
    embed: { description: lines(news || t("mine-nothing-added"), t("chips-line", { chips })), color: COLOURS.felt },
  };
}
