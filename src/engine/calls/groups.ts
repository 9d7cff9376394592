import { DISTINCT_ROLLS } from "../../game/rules.ts";
import type { SpotId } from "../bets/spot.ts";
import type { Group, Target } from "./call.ts";

/** The spots of a group, and the parts of its total that each gets. */
export type Shares = [spot: SpotId, parts: number][];

const evenly = (...spots: SpotId[]): Shares => spots.map((spot) => [spot, 1]);
/** A place bet is made in sixes on the 6 and 8, and in fives on the other numbers. */
export const placeParts = (number?: number): number => (number === 6 || number === 8 ? 6 : 5);
const placed = (...numbers: number[]): Shares => numbers.map((n) => [`place ${n}`, placeParts(n)]);
const PAIRED = [4, 6, 8, 10] as const;
const HARDWAYS = PAIRED.map((n): SpotId => `hard ${n}`);
const HORN = ["two", "three", "yo", "twelve"] as const;

function hops(total: number, pairToo: boolean): Shares {
  const faces = DISTINCT_ROLLS.filter(([a, b]) => a + b === total && (a !== b || pairToo));
  return evenly(...faces.map(([a, b]): SpotId => `hop ${a}-${b}`));
}

export const GROUPS: ReadonlyMap<Target, Shares> = new Map<Group, Shares>([
  ["across", placed(4, 5, 6, 8, 9, 10)],
  ["inside", placed(5, 6, 8, 9)],
  ["outside", evenly("place 4", "place 5", "place 9", "place 10")],
  ["iron-cross", [["field", 5], ...placed(5, 6, 8)]],
  ["even", placed(...PAIRED)],
  ["uptown", placed(8, 9, 10)],
  ["downtown", placed(4, 5, 6)],
  ["hardways", evenly(...HARDWAYS)],
  ["buffalo", evenly(...HARDWAYS, "any-seven")],
  ["buffalo-yo", evenly(...HARDWAYS, "yo")],
  ...PAIRED.map((high): [Group, Shares] => [
    `hardways-high-${high}`,
    HARDWAYS.map((spot) => [spot, spot === `hard ${high}` ? 2 : 1]),
  ]),
  ["hi-lo", evenly("two", "twelve")],
  ["hi-lo-yo", evenly("two", "yo", "twelve")],
  ["three-way-craps", evenly("two", "three", "twelve")],
  ["ats", evenly("small", "tall", "all")],
  ...HORN.map((high): [Group, Shares] => [`horn-high-${high}`, HORN.map((spot) => [spot, spot === high ? 2 : 1])]),
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((total): [Group, Shares] => [`hops ${total}`, hops(total, true)]),
  ...PAIRED.map((total): [Group, Shares] => [`easy ${total}`, hops(total, false)]),
]);

export function hasGroup(targets: readonly Target[]): boolean {
  return targets.some((target) => GROUPS.has(target));
}

/** The ways to spread a total over a group: whole, and for the box numbers also without the point. */
export function spreadsOf(group: Target, point: number | null): Shares[] {
  const whole = GROUPS.get(group) ?? [];
  const rest = whole.filter(([spot]) => spot !== `place ${point}`);
  return isPlaced(group) && rest.length < whole.length ? [whole, rest] : [whole];
}

/** Whether a group is made of place bets alone. */
export function isPlaced(group: Target): boolean {
  return GROUPS.get(group)?.every(([spot]) => spot.startsWith("place")) ?? false;
}

export function partsOf(shares: Shares): number {
  return shares.reduce((all, [, parts]) => all + parts, 0);
}

/** Each spot's chips out of a total, using the first of `spreads` over which the total divides evenly. */
export function divided(spreads: Shares[], total: number): Shares | undefined {
  const shares = spreads.find((spread) => total % partsOf(spread) === 0);
  return shares?.map(([id, parts]) => [id, (total / partsOf(shares)) * parts]);
}

/** The fewest chips that one part can be worth, if each spot is to get at least its `least`. */
export function leastTimes(shares: Shares, least: (spot: SpotId) => number): number {
  return Math.max(...shares.map(([id, parts]) => Math.ceil(least(id) / parts)));
}
