import { type Random, secureRandom } from "./die.ts";
import { PairOfDice } from "./pair-of-dice.ts";
import { decide, formatRoll, type Result, type Roll, sumOf } from "./rules.ts";

/** One game, from its first roll to a win or a loss. */
export class Craps {
  readonly #random: Random;
  readonly #rolls: Roll[] = [];
  #dice: PairOfDice | undefined;
  #state: Result | number | null = null;

  /** Pass `rolls` to take up a game that has begun. */
  constructor(random: Random = secureRandom, rolls: readonly Roll[] = []) {
    this.#random = random;
    for (const roll of rolls) this.#take(() => roll);
  }

  roll(): Roll {
    return this.#take(() => {
      if (this.#dice) return this.#dice.rollPair();
      // New dice are thrown as they are made. Using that throw leaves no random value unseen.
      this.#dice = new PairOfDice(this.#random);
      return this.#dice.getValues();
    });
  }

  play(): Result {
    while (typeof this.#state !== "string") this.roll();
    return this.#state;
  }

  getRolls(): Roll[] {
    return this.#rolls.map(([a, b]) => [a, b]);
  }

  /** Null before the first roll and after the last. */
  getPoint(): number | null {
    return typeof this.#state === "number" ? this.#state : null;
  }

  /** Null until the game ends. */
  getResult(): Result | null {
    return typeof this.#state === "string" ? this.#state : null;
  }

  /** The game so far, as a player reads it. */
  getLines(): string[] {
    const lines = this.#rolls.map(formatRoll);
    const [first] = this.#rolls;
    if (first) lines.splice(1, 0, `Initial sum: ${sumOf(first)}`);
    if (this.getResult()) {
      lines.push(this.#state === "won" ? "Congratulations! You won." : "Sorry! You lost.");
      lines.push(`Total rolls: ${this.#rolls.length}`);
    }
    return lines;
  }

  toString(): string {
    return this.getLines().join("\n");
  }

  #take(next: () => Roll): Roll {
    if (this.getResult()) throw new Error("This game is over. Start a new one to roll again.");
    const roll = next();
    this.#rolls.push([roll[0], roll[1]]);
    this.#state = decide(this.getPoint(), sumOf(roll));
    return roll;
  }
}

/** Plays one game and prints it, a line at a time. */
export function playCraps(random: Random = secureRandom, print: (line: string) => void = console.log): Result {
  const game = new Craps(random);
  const result = game.play();
  for (const line of game.getLines()) print(line);
  return result;
}
