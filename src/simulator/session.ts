import { type Plan, stopsOf } from "../engine/plans/plan.ts";
import type { Rules } from "../engine/rules.ts";
import { BATCH } from "./dice.ts";
import { type Playable, splitIntoParts } from "./parts.ts";
import { Tally } from "./tally.ts";

/** Why a session ended before its rolls ran out. */
export type Ending = "short" | "stop-loss" | "stop-win";

/** One session at a time of a plan. Its chips and its stops are judged over all the parts together. */
export class Session {
  /** The rolls played, and the net after them with open bets at their stake. */
  rolls = 0;
  net = 0;
  /** The sums of what each throw was expected to cost and to stake. */
  cost = 0;
  staked = 0;
  ended: Ending | null = null;
  /** The net after each roll of the last batch. */
  readonly nets = new Float64Array(BATCH);
  readonly parts: Playable[];
  readonly #tally = new Tally();
  readonly #chips: number;
  readonly #loss: number;
  readonly #win: number;

  constructor(plan: Plan, rules: Rules, chips: number) {
    this.parts = splitIntoParts(plan, rules);
    this.#chips = chips;
    [this.#loss, this.#win] = stopsOf(plan);
  }

  restart(): void {
    this.rolls = this.net = this.cost = this.staked = 0;
    this.ended = null;
    for (const part of this.parts) part.restart();
  }

  /**
   * Plays up to a batch of rolls, given as indexes into `ALL_ROLLS`. It gives how many came before the session's end.
   */
  play(rolls: Uint8Array, count: number): number {
    const tally = this.#tally;
    tally.clear(count);
    for (const part of this.parts) part.play(rolls, 0, count, tally);
    const chips = this.#chips;
    const loss = this.#loss;
    const win = this.#win;
    const { nets } = this;
    const { nets: wins, needed, costs, stakes } = tally;
    let { net, cost, staked } = this;
    let played = 0;
    while (played < count) {
      if ((needed[played] as number) > chips + net) {
        this.ended = "short";
        break;
      }
      net += wins[played] as number;
      cost += costs[played] as number;
      staked += stakes[played] as number;
      nets[played++] = net;
      if (net <= loss || net >= win) {
        this.ended = net <= loss ? "stop-loss" : "stop-win";
        break;
      }
    }
    this.net = net;
    this.cost = cost;
    this.staked = staked;
    this.rolls += played;
    return played;
  }
}
