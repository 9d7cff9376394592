import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import type { Request } from "../../interaction/command.ts";
import { FloodGuard } from "./flood.ts";

/**
 * How many actions may be under way, which bounds the memory that a frozen store can tie up. All but the plain game
 * count as costly. Those cannot take all of the room, so plain rolls always find some.
 */
const MOST_RUNNING = { all: 5_000, costly: 2_000 };
/** How many costly commands start in one turn of the event loop. Plain rolls go in between. */
const COSTLY_IN_A_TURN = 8;

/** Decides whether a request runs, and when. */
export class Admission {
  readonly #flood: FloodGuard;
  readonly #isCostly: (request: Request) => boolean;
  readonly #turn = pLimit(COSTLY_IN_A_TURN);
  readonly #running = { all: 0, costly: 0 };

  constructor(rateLimit: number, isCostly: (request: Request) => boolean) {
    this.#flood = new FloodGuard(rateLimit);
    this.#isCostly = isCostly;
  }

  get running(): number {
    return this.#running.all;
  }

  refusal(request: Request): "refused-flood" | "refused-busy" | undefined {
    const { kind, actor } = request;
    // Typing asks for suggestions at every key, so those are counted apart.
    if (!this.#flood.allows(kind === "suggest" ? `${actor.user}?` : actor.user)) {
      return "refused-flood";
    }
    const full =
      this.#running.all >= MOST_RUNNING.all || (this.#running.costly >= MOST_RUNNING.costly && this.#isCostly(request));
    return full ? "refused-busy" : undefined;
  }

  async run<T>(request: Request, work: () => Promise<T>): Promise<T> {
    const costly = this.#isCostly(request);
    this.#running.all++;
    this.#running.costly += Number(costly);
    try {
      if (costly) await this.#turn(nextTurn);
      return await work();
    } finally {
      this.#running.all--;
      this.#running.costly -= Number(costly);
    }
  }
}
