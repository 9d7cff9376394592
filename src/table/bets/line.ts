import { decide, POINTS, sumOf, waysToRoll } from "../../game/rules.ts";
import { type Pay, pay, type Spot, type Verdict } from "../spot.ts";

/** Betting with the shooter (pass, come) or against (don't pass, don't come). */
type Side = "with" | "against";

type Names = Pick<Spot, "id" | "label" | "wins">;

const EVEN = pay(1);
const FLAT: Pick<Spot, "group" | "pays"> = { group: "line", pays: () => [EVEN] };
const LAY_MULTIPLE = 6;

/** The pay at which a race between the number and the 7 has no house edge. */
export function trueOdds(number: number, side: Side): Pay {
  const [sevens, hits] = [waysToRoll(7), waysToRoll(number)];
  return side === "with" ? pay(sevens, hits) : pay(hits, sevens);
}

/** A line bet's verdict, or the number that it now waits on. */
export function race(side: Side, point: number | null, sum: number, win: Pay = EVEN): Verdict | number {
  const result = decide(point, sum);
  if (typeof result === "number") return result;
  if (side === "against" && point === null && sum === 12) return "push";
  return (result === "won") === (side === "with") ? win : "lose";
}

export function orWait(verdict: Verdict | number): Verdict {
  return typeof verdict === "number" ? "wait" : verdict;
}

export function describeRace(side: Side, number: number | string): string {
  return side === "with" ? `Wins if ${number} comes before a 7` : `Wins if a 7 comes before ${number}`;
}

/** Odds behind a flat bet that sits on `number`, or on the table's point when there is none. */
function oddsOn(flat: Spot, side: Side): Spot {
  const { number } = flat;
  const kind = `${flat.kind}-odds`;
  const off = side === "with" && number !== undefined;
  return {
    id: number ? `${kind} ${number}` : kind,
    kind,
    number,
    label: flat.label.replace(/( \d+)?$/, " odds$1"),
    wins: `${describeRace(side, number ?? "the point")}, with no house edge`,
    group: "line",
    pays(point) {
      const on = number ?? point;
      if (on) return [trueOdds(on, side)];
      return [4, 5, 6].map((low) => ({ ...trueOdds(low, side), on: `${low} or ${14 - low}` }));
    },
    decide(roll, { point }) {
      const on = number ?? point;
      if (!on) return "wait";
      const verdict = orWait(race(side, on, sumOf(roll), trueOdds(on, side)));
      return off && point === null && verdict !== "wait" ? "push" : verdict;
    },
    closed: ({ point }) => !(number ?? point) && "once a point is on",
    offOnComeOut: off,
    // 3-4-5x odds: the multiple is the number of ways to roll the point.
    odds: { flat: flat.id, multiple: (point) => (side === "with" ? waysToRoll(number ?? point ?? 6) : LAY_MULTIPLE) },
  };
}

function pass(side: Side, names: Names): Spot[] {
  const flat: Spot = {
    ...names,
    ...FLAT,
    kind: names.id,
    decide: (roll, { point }) => orWait(race(side, point, sumOf(roll))),
    closed: ({ point }) => point !== null && "when no point is on",
    locked: ({ point }) => side === "with" && point !== null,
  };
  return [flat, oddsOn(flat, side)];
}

function come(side: Side, names: Names): Spot[] {
  const { id, label } = names;
  const box: Spot = {
    ...names,
    ...FLAT,
    kind: names.id,
    decide(roll) {
      const verdict = race(side, null, sumOf(roll));
      return typeof verdict === "number" ? { moveTo: `${id} ${verdict}` } : verdict;
    },
    closed: ({ point }) => point === null && "once a point is on",
  };
  const travelled = POINTS.map(
    (number): Spot => ({
      ...box,
      id: `${id} ${number}`,
      number,
      label: `${label} ${number}`,
      wins: describeRace(side, number),
      decide: (roll) => orWait(race(side, number, sumOf(roll))),
      closed: () => `as \`${id}\`, with no number: the next roll picks it`,
      locked: () => side === "with",
    }),
  );
  return [box, ...travelled.flatMap((flat) => [flat, oddsOn(flat, side)])];
}

export const lineBets: Spot[] = [
  ...pass("with", {
    id: "pass",
    label: "Pass",
    wins: "Wins on a first 7 or 11, or the point before a 7; loses on a first 2, 3 or 12",
  }),
  ...come("with", {
    id: "come",
    label: "Come",
    wins: "Like Pass, starting with the next roll: 7 or 11, or its own number before a 7",
  }),
  ...pass("against", {
    id: "dont-pass",
    label: "Don't pass",
    wins: "Wins on a first 2 or 3, or a 7 before the point; a first 12 hands it back",
  }),
  ...come("against", {
    id: "dont-come",
    label: "Don't come",
    wins: "Like Don't pass, starting with the next roll: 2 or 3, or a 7 before its number",
  }),
];
