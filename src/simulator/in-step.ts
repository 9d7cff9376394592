import { ALL_ROLLS } from "../game/rules.ts";
import { BATCH } from "./dice.ts";
import type { Part } from "./part.ts";
import type { Tally } from "./tally.ts";

/**
 * Parts that share nothing but the plan's count of hits. They take each roll together, and are told whether it is a hit
 * for any of them. That is slower than one part, but their presses and ladders do not multiply into more states.
 */
export class InStep {
  readonly size: number;
  readonly #parts: Part[];
  readonly #heard = new Uint8Array(BATCH);

  constructor(parts: Part[]) {
    this.#parts = parts;
    this.size = 3 * parts.length;
  }

  restart(): void {
    for (const part of this.#parts) part.restart();
  }

  play(rolls: Uint8Array, from: number, to: number, tally: Tally): void {
    for (let at = from; at < to; at++) {
      const roll = rolls[at] as number;
      let hit = false;
      for (const part of this.#parts) hit ||= part.hitsOn(roll);
      this.#heard[at] = hit ? roll + ALL_ROLLS.length : roll;
      for (const part of this.#parts) part.play(this.#heard, at, at + 1, tally);
    }
  }
}
