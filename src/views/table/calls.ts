import { guardOf, preview } from "../../app/play/calls.ts";
import type { TableSnapshot } from "../../app/play/open-table.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import { minimumOn, openSpots } from "../../engine/bets/limits.ts";
import { type Bet, canBeOff, type Spot, type SpotId } from "../../engine/bets/spot.ts";
import type { Call } from "../../engine/calls/call.ts";
import { type Change, changesFor, costOfChanges } from "../../engine/calls/changes.ts";
import { GROUPS, leastTimes, partsOf } from "../../engine/calls/groups.ts";
import { type Event, eventsOf } from "../../engine/events.ts";
import { Refusal } from "../../engine/refusal.ts";
import { withoutRemarks, withRemark } from "../../text/calls/parse.ts";
import { searchSpots } from "../../text/calls/search.ts";
import { writeCalls } from "../../text/calls/write.ts";
import type { Text } from "../../text/catalogue.ts";
import { reasonOf } from "../../text/refusals.ts";
import { labelOf, paysOf } from "../../text/spots.ts";
import { folded, inEnglish } from "../../text/typed.ts";
import { DEALER_MENU } from "../controls.ts";
import { lines, type Menu, present, type Suggestion } from "../reply.ts";
import { betList, fitted } from "../stakes.ts";
import { chipOf } from "./offers.ts";

/** Discord's limit on a suggestion and on a menu's option. */
const LONGEST = 100;
/** Stands for words that do not fit a suggestion. If it is sent, it is refused. */
export const TOO_LONG = "…";

const UNFINISHED = ["unknown-word", "unknown-bet", "names-no-bet", "no-amount", "several-bets", "two-readings"];

function clipped(text: string, most: number = LONGEST): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

/** "Place 6 +12, Field -5, Hard 8 off" */
function changeList(t: Text, layout: Layout, changes: readonly Change[], room: number): string {
  const items = changes.flatMap((change) => {
    if (change === "own-stake") return [];
    const spot = labelOf(t, layout.spot(change.spot));
    return "chips" in change ? `${spot} ${t.signed(change.chips)}` : t("called", { spot, call: change.call ?? "on" });
  });
  return fitted(t, items, room);
}

/** The common moves, each as a sentence, at the player's chip size. Only those that would be taken now are offered. */
export function dealerMenu(t: Text, shown: TableSnapshot): Menu | [] {
  const { position } = shown.me;
  const { rules, bets } = position;
  const { layout } = rules;
  const group = (target: "across" | "inside" | "iron-cross" | "hardways", chip: number): [string, Call] => {
    const shares = GROUPS.get(target) ?? [];
    const times = leastTimes(shares, (id) => Math.max(chip, minimumOn(layout.spot(id), rules)));
    return [t(`move-${target}`), { verb: "bet", targets: [target], amount: { chips: times * partsOf(shares) } }];
  };
  const chip = chipOf(shown);
  const moves = present<[string, Call]>(
    [t("move-press"), { verb: "press", targets: ["winners"] }],
    ...(["across", "inside", "iron-cross"] as const).map((target) => group(target, chip)),
    group("hardways", Math.ceil(chip / 2)),
    bets.some(({ spot, call }) => call !== "off" && canBeOff(layout.spot(spot))) && [
      t("move-off"),
      { verb: "off", targets: ["everything"] },
    ],
    bets.some(({ call }) => call) && [t("move-on"), { verb: "on", targets: ["everything"] }],
  );
  const options = moves.flatMap(([name, call]) => {
    const changes = changesFor([call], position);
    if (changes instanceof Refusal) return [];
    const stake = costOfChanges(changes);
    const label = stake ? t("button-quick", { label: name, stake }) : name;
    return { label, value: writeCalls([call]), description: clipped(changeList(t, layout, changes, LONGEST - 20)) };
  });
  return options.length > 0
    ? { id: DEALER_MENU.id({ guard: guardOf(position) }), placeholder: t("menu-dealer"), options }
    : [];
}

/** A spot's name, and the words that mean it alone: where 2, 3 and 12 can be placed, "two" has two readings. */
export function namesOf(t: Text, layout: Layout, spot: Spot): Suggestion {
  const [number = 0] = spot.totals ?? [];
  return ["two", "three", "twelve"].includes(spot.id) && layout.points.includes(number)
    ? { name: t("spot-numbered", { name: t("spot-prop"), number }), value: `prop ${number}` }
    : { name: labelOf(t, spot), value: spot.id };
}

/** The spots that some typed text begins to name, in the dealer's English or by their labels. */
export function spotsBegun(t: Text, layout: Layout, typed: string, spots: readonly Spot[]): Spot[] {
  const start = folded(typed);
  const labelled = spots.filter((spot) => folded(namesOf(t, layout, spot).name).startsWith(start));
  return [...new Set([...searchSpots(layout, inEnglish(t, typed), spots), ...labelled])];
}

export function suggestionOf(t: Text, layout: Layout, spot: Spot, point: number | null): Suggestion {
  const { name, value } = namesOf(t, layout, spot);
  return { name: withRemark(name, t("suggestion-pays", { pays: paysOf(t, spot, point) })), value };
}

/** Whether more words could still mend a refused sentence. */
function isUnfinished({ code, figures: { reason } }: Refusal): boolean {
  return reason instanceof Refusal ? isUnfinished(reason) : UNFINISHED.includes(code);
}

/** How the sentence so far is read and what it costs, or why it would be refused; then ways to finish its last call. */
export function sentenceSuggestions(
  t: Text,
  { me: { position } }: TableSnapshot,
  typed: string,
  amount?: string,
): Suggestion[] {
  const { layout } = position.rules;
  const words = withoutRemarks(typed).trim();
  const start = words.search(/[^,;]*$/);
  const before = start > 0 ? `${words.slice(0, start)} ` : "";
  const endings = spotsBegun(t, layout, words.slice(start), openSpots(position))
    .map((spot) => suggestionOf(t, layout, spot, position.hand.point))
    .map(({ name, value }) => ({ name: before + name, value: before + value }))
    .filter(({ name, value }) => Math.max(name.length, value.length) <= LONGEST);
  const outcome = preview({ words: inEnglish(t, words), amount }, position);
  if (words === "" || (outcome instanceof Refusal && isUnfinished(outcome) && endings.length > 0)) return endings;
  const remark =
    outcome instanceof Refusal
      ? reasonOf(t, outcome).replace(/[`\\]|\*\*/g, "")
      : t("suggestion-reading", {
          cost: Math.abs(costOfChanges(outcome)),
          sign: Math.sign(costOfChanges(outcome)),
          changes: changeList(t, layout, outcome, Infinity),
        });
  const said = words.length <= LONGEST / 3 ? words : TOO_LONG;
  const name = withRemark(said, clipped(remark, LONGEST - withRemark(said, "").length));
  const others = amount || outcome instanceof Refusal ? endings.filter(({ value }) => value !== words) : [];
  return [{ name, value: words.length <= LONGEST ? words : TOO_LONG }, ...others];
}

/** What each spot gained, or lost as a negative stake. Naming a spot once keeps the longest sentence within a message. */
export function netStakes(events: Event[]): Bet[] {
  const net = new Map<SpotId, number>();
  for (const event of events) {
    if (event.type === "placed" || (event.type === "takenDown" && event.at === "table"))
      net.set(event.spot, (net.get(event.spot) ?? 0) + (event.type === "placed" ? event.chips : -event.chips));
  }
  return [...net].map(([spot, stake]) => ({ spot, stake }));
}

/** What came down, and what was called off or on. */
export function changedNews(t: Text, layout: Layout, events: Event[]): string {
  const bets = netStakes(events).flatMap(({ spot, stake }) => (stake < 0 ? { spot, stake: -stake } : []));
  const own = eventsOf(events, "takenDown").find(({ at }) => at === "game");
  const all = present(betList(t, layout, bets), own && t("mine-own-stake", { stake: own.chips }));
  const lastCalls = new Map(eventsOf(events, "called").map((event) => [event.spot, event]));
  const called = changeList(t, layout, [...lastCalls.values()], Infinity);
  return lines(
    all.length > 0 && t("mine-taken-down", { bets: all.join(", ") }),
    called && t("mine-called", { calls: called }),
  );
}
