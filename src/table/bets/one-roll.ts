import { ALL_ROLLS, type Roll, sumOf } from "../../game/rules.ts";
import { type Pay, pay, type Spot } from "../spot.ts";
import { listOf } from "../words.ts";

/** Each prize is the totals that win and their pay. `push` is a total that hands the stake back. */
function onTotals(id: string, label: string, prizes: [number[], Pay][], push?: number): Spot {
  const pays = prizes.map(([totals, win]) => (prizes.length > 1 ? { ...win, on: listOf(totals) } : win));
  const winning = prizes.flatMap(([totals]) => totals).sort((a, b) => a - b);
  return {
    id,
    kind: id,
    label,
    wins: `Wins if the next roll is ${listOf(winning)}${push ? `; a ${push} hands it back` : ""}`,
    group: "single",
    pays: () => pays,
    decide(roll) {
      const sum = sumOf(roll);
      return prizes.find(([totals]) => totals.includes(sum))?.[1] ?? (sum === push ? "push" : "lose");
    },
  };
}

function hop([low, high]: Roll): Spot {
  const win = pay(low === high ? 30 : 15);
  return {
    id: `hop ${low}-${high}`,
    kind: "hop",
    label: `Hop ${low}-${high}`,
    wins: `Wins if the next roll shows a ${low} and a ${high}`,
    group: "hop",
    pays: () => [win],
    decide: (roll) => (Math.min(...roll) === low && Math.max(...roll) === high ? win : "lose"),
  };
}

// biome-ignore format: a table reads best with one bet to a line
export const oneRollBets: Spot[] = [
  onTotals("field", "Field", [[[3, 4, 9, 10, 11], pay(1)], [[2], pay(2)], [[12], pay(3)]]),
  onTotals("any-seven", "Any seven", [[[7], pay(4)]]),
  onTotals("any-craps", "Any craps", [[[2, 3, 12], pay(7)]]),
  onTotals("two", "Two", [[[2], pay(30)]]),
  onTotals("three", "Three", [[[3], pay(15)]]),
  onTotals("yo", "Yo", [[[11], pay(15)]]),
  onTotals("twelve", "Twelve", [[[12], pay(30)]]),
  onTotals("horn", "Horn", [[[2, 12], pay(27, 4)], [[3, 11], pay(3)]]),
  onTotals("world", "World", [[[2, 12], pay(26, 5)], [[3, 11], pay(11, 5)]], 7),
  onTotals("ce", "C&E", [[[2, 3, 12], pay(3)], [[11], pay(7)]]),
  ...ALL_ROLLS.filter(([a, b]) => a <= b).map(hop),
];
