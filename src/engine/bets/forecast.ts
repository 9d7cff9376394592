import { DISTINCT_ROLLS, type Roll } from "../../game/rules.ts";
import type { Position } from "./limits.ts";
import { isWin, verdictOn, winnings } from "./spot.ts";

/** What a player would win, less what they would lose, on each of the 21 different rolls. */
export function forecastOf({ rules, hand, bets }: Position): { roll: Roll; net: number }[] {
  return DISTINCT_ROLLS.map((roll) => {
    let net = 0;
    for (const { spot, stake, call } of bets) {
      const verdict = verdictOn(rules.layout.spot(spot), hand, roll, call);
      net += verdict === "lose" ? -stake : isWin(verdict) ? winnings(stake, verdict) : 0;
    }
    return { roll, net };
  });
}
