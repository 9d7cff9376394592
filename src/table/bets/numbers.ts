import { POINTS, sumOf } from "../../game/rules.ts";
import { type Pay, pay, type Spot } from "../spot.ts";
import { describeRace, orWait, race, trueOdds } from "./line.ts";

/** The fee on buy and lay bets is one part in this many. */
const FEE = 20;

/** A bet on a number against the 7, which stays up after a win. */
function standing(label: string, number: number, win: Pay, traits: Partial<Spot> = {}): Spot {
  const kind = label.toLowerCase();
  const side = kind === "lay" ? "against" : "with";
  const spot: Spot = {
    id: `${kind} ${number}`,
    kind,
    number,
    label: `${label} ${number}`,
    wins: describeRace(side, number),
    group: "number",
    pays: () => [win],
    decide: (roll) => orWait(race(side, number, sumOf(roll), win)),
    stays: true,
    ...traits,
  };
  if (!spot.offOnComeOut) return spot;
  return { ...spot, decide: (roll, hand) => (hand.point === null ? "wait" : spot.decide(roll, hand)) };
}

function place(number: number): Spot {
  const fromSeven = Math.abs(7 - number);
  const win = fromSeven === 3 ? pay(9, 5) : fromSeven === 2 ? pay(7, 5) : pay(7, 6);
  return standing("Place", number, win, { offOnComeOut: true });
}

function buy(number: number): Spot {
  const { win, per, text } = trueOdds(number, "with");
  const net = { ...pay(win * FEE - per, per * FEE), text: `${text} less 5% of the stake` };
  return standing("Buy", number, net, { offOnComeOut: true });
}

function lay(number: number): Spot {
  const { win, per, text } = trueOdds(number, "against");
  return standing("Lay", number, { ...pay(win * (FEE - 1), per * FEE), text: `${text} less 5% of the win` });
}

function hard(number: number): Spot {
  const win = pay(number === 4 || number === 10 ? 7 : 9);
  return standing("Hard", number, win, {
    wins: `Wins on (${number / 2},${number / 2}) before a 7 or any other ${number}`,
    decide(roll) {
      const easy = sumOf(roll) === number && roll[0] !== roll[1];
      return easy ? "lose" : orWait(race("with", number, sumOf(roll), win));
    },
    offOnComeOut: true,
  });
}

export const numberBets: Spot[] = [
  ...POINTS.map(place),
  ...POINTS.map(buy),
  ...POINTS.map(lay),
  ...[6, 8].map((number) => standing("Big", number, pay(1))),
  ...[4, 6, 8, 10].map(hard),
];
