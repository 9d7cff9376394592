import { decide, type Roll, sumOf } from "../game/rules.ts";

const TOTALS: Record<number, string> = {
  2: "Aces, two craps",
  3: "Ace-deuce, three craps",
  4: "four",
  5: "Five, no field five",
  6: "six",
  7: "Seven",
  8: "eight",
  9: "Nine, center field nine",
  10: "ten",
  11: "Yo eleven",
  12: "Boxcars, twelve craps",
};

/** What the stickman calls out. `point` is as it stood before the roll. */
export function callOf(roll: Roll, point: number | null): string {
  const sum = sumOf(roll);
  const way = [4, 6, 8, 10].includes(sum) ? (roll[0] === roll[1] ? "Hard " : "Easy ") : "";
  const total = `${way}${TOTALS[sum]}!`;
  const result = decide(point, sum);
  if (point === null) {
    if (result === "won") return `${total} Front line winner.`;
    if (result === "lost") return `${total} Line away${sum === 12 ? ", bar the don'ts" : ""}.`;
    return `${total} Mark the point.`;
  }
  if (result === "won") return `${total} Winner, the point is made.`;
  return result === "lost" ? "Seven out! Line away, pay the don'ts." : total;
}
