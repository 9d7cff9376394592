import { POINTS, sumOf } from "../../game/rules.ts";
import { advance, isSevenOut } from "../hand.ts";
import { type Pay, pay, type Spot } from "../spot.ts";

const FIRE_PAYS = new Map<number, Pay>([
  [4, pay(24, 1, "four points")],
  [5, pay(249, 1, "five")],
  [6, pay(999, 1, "six")],
]);
const SMALL = [2, 3, 4, 5, 6];
const TALL = [8, 9, 10, 11, 12];

const fire: Spot = {
  id: "fire",
  kind: "fire",
  label: "Fire",
  wins: "Wins if four or more different points are made in this hand",
  group: "bonus",
  pays: () => [...FIRE_PAYS.values()],
  decide(roll, hand) {
    const out = isSevenOut(hand.point, roll);
    const made = (out ? hand : advance(hand, roll)).made.length;
    return out || made === POINTS.length ? (FIRE_PAYS.get(made) ?? "lose") : "wait";
  },
  closed: ({ rolls }) => rolls > 0 && "before a hand's first roll",
  locked: ({ rolls }) => rolls > 0,
  tracks: "made",
};

/** These start only when no total has counted, so every player's progress is the hand's own. */
function collect(label: string, needed: number[], range: string, win: Pay): Spot {
  const id = label.toLowerCase();
  return {
    id,
    kind: id,
    label,
    wins: `Wins if every total ${range} is rolled before any 7`,
    group: "bonus",
    pays: () => [win],
    decide(roll, { totals }) {
      const sum = sumOf(roll);
      if (sum === 7) return "lose";
      return needed.every((total) => total === sum || totals.includes(total)) ? win : "wait";
    },
    closed: ({ totals }) => totals.length > 0 && "before a hand's first roll, or right after any 7",
    locked: ({ totals }) => totals.length > 0,
    tracks: "totals",
  };
}

export const bonusBets: Spot[] = [
  fire,
  collect("Small", SMALL, "from 2 to 6", pay(34)),
  collect("Tall", TALL, "from 8 to 12", pay(34)),
  collect("All", [...SMALL, ...TALL], "from 2 to 6 and from 8 to 12", pay(175)),
];
