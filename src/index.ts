export { Craps, playCraps } from "./game/craps.ts";
export { Die, type Random } from "./game/die.ts";
export { PairOfDice } from "./game/pair-of-dice.ts";
export type { Result, Roll } from "./game/rules.ts";
