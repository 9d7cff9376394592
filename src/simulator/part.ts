import { cached } from "../cached.ts";
import { type SpotId, totalOf } from "../engine/bets/spot.ts";
import { expectationOf } from "../engine/bets/worth.ts";
import { FRESH, type Plan } from "../engine/plans/plan.ts";
import type { Rules } from "../engine/rules.ts";
import { netOf } from "../engine/state.ts";
import { newHand } from "../engine/table/hand.ts";
import { ALL_ROLLS, type Roll, sumOf } from "../game/rules.ts";
import { keysFor, narrowed, type PartState, type Scope } from "./scope.ts";
import { fromSign } from "./signs.ts";
import type { Tally } from "./tally.ts";
import { afterThrow, beforeThrow, withStandIn } from "./throws.ts";

// Each state has a row: the figures that are known before the dice land, and then a cell for each roll. A part that
// hears of other parts' hits has a second cell for each roll, which is used when that roll is a hit.
const NEEDED = 0;
const COST = 1;
const STAKED = 2;
const CELLS = 3;
const ROLLS = ALL_ROLLS.length;
/** With this many keys for its states, a part forgets them all and learns again. */
const MOST_KEYS = 2 ** 16;

/** For each roll, the rolls that are alike in some way. */
const alikeBy = (keyOf: (roll: Roll) => number): number[][] =>
  ALL_ROLLS.map((roll) => ALL_ROLLS.flatMap((other, index) => (keyOf(other) === keyOf(roll) ? index : [])));
const SAME_TOTAL = alikeBy(sumOf);
const SAME_FACES = alikeBy((roll) => 10 * sumOf(roll) + Math.min(...roll));

/** A state as the last throw left it, and once the plan has made its bets. */
interface Known {
  left: PartState;
  ready: PartState;
  /** By stake, the row that `receive` leads to. */
  received?: Map<number, number>;
}

/**
 * Some of a plan's bets, which do not depend on its other bets. It asks the engine what each roll does in each state,
 * and remembers the answer. Playing a plan in parts keeps the states few: they add up instead of multiplying.
 */
export class Part {
  /** How many parts play each roll, which is a measure of the work. */
  readonly size: number = 1;
  /** The row that each roll leads to, or -1 until the engine has been asked. */
  #next = new Int32Array(0);
  /** The rows' figures, with each roll's net in its cell. */
  #figures = new Float64Array(0);
  #states: Known[] = [];
  readonly #rows = new Map<string, number>();
  #row = 0;
  /** Whether each roll pays one of its bets other than the line. */
  #hits = new Uint8Array(0);
  readonly #width: number;
  readonly #rules: Rules;
  readonly #scope: Scope;
  readonly #start: PartState;
  readonly #alike: number[][];
  readonly #keyOf: (state: PartState) => string;
  readonly #counts: (bet: { spot: SpotId }) => boolean;

  constructor(rules: Rules, plan: Plan, scope: Scope) {
    const own = narrowed(plan, rules, scope.spots);
    const following = { plan: scope.hears ? withStandIn(own, rules) : own, netAtStart: 0, ...FRESH };
    const counted = new Set(scope.counted.map(({ id }) => id));
    this.#width = CELLS + (scope.hears ? 2 : 1) * ROLLS;
    this.#rules = rules;
    this.#scope = scope;
    this.#start = { hand: newHand(), bets: [], following };
    this.#alike = scope.spots.some(({ byFaces }) => byFaces) ? SAME_FACES : SAME_TOTAL;
    this.#keyOf = keysFor(scope, following.plan);
    this.#counts = ({ spot }) => counted.has(spot);
    this.#rowOf(this.#start);
  }

  restart(): void {
    this.#row = 0;
  }

  /** Plays a stretch of `rolls`, and adds the figures of each to the tally. */
  play(rolls: Uint8Array, from: number, to: number, tally: Tally): void {
    for (let at = this.#playKnown(rolls, from, to, tally); at < to; at = this.#playKnown(rolls, at, to, tally))
      this.#learn(rolls[at] as number);
  }

  /** Plays up to the first roll that is new to its state, and gives its index. For speed, the loop makes no calls. */
  #playKnown(rolls: Uint8Array, from: number, to: number, { nets, needed, costs, stakes }: Tally): number {
    const next = this.#next;
    const figures = this.#figures;
    let row = this.#row;
    let at = from;
    for (; at < to; at++) {
      const cell = row + CELLS + (rolls[at] as number);
      const after = next[cell] as number;
      if (after < 0) break;
      (nets[at] as number) += figures[cell] as number;
      (needed[at] as number) += figures[row + NEEDED] as number;
      (costs[at] as number) += figures[row + COST] as number;
      (stakes[at] as number) += figures[row + STAKED] as number;
      row = after;
    }
    this.#row = row;
    return at;
  }

  /** Whether this roll would be a hit for the part, as it stands now. */
  hitsOn(roll: number): boolean {
    if ((this.#next[this.#row + CELLS + roll] as number) < 0) this.#learn(roll);
    return this.#hits[this.#row + CELLS + roll] === 1;
  }

  /** Takes over a bet from another part. It must always be on the same spot. */
  receive(spot: SpotId, stake: number): void {
    const state = this.#withRoom();
    state.received ??= new Map();
    let row = state.received.get(stake);
    if (row === undefined) {
      row = this.#rowOf({ ...state.left, bets: this.#rules.layout.withStake(state.left.bets, spot, stake) });
      state.received.set(stake, row);
    }
    this.#row = row;
  }

  /** Gives the present state. If too many are known, it first forgets the others, to make room for a new one. */
  #withRoom(): Known {
    const state = this.#states[this.#row / this.#width] as Known;
    if (this.#rows.size < MOST_KEYS) return state;
    this.#states = [];
    this.#rows.clear();
    this.#rowOf(this.#start);
    this.#row = this.#rowOf(state.left);
    return this.#withRoom();
  }

  /** Asks the engine what a roll does in the present state. */
  #learn(index: number): void {
    const { ready } = this.#withRoom();
    const { blind, kept } = this.#scope;
    const [rollOrSign, heard] = [index % ROLLS, index >= ROLLS];
    const [roll, hand] = blind ? fromSign(rollOrSign, ready.hand) : [ALL_ROLLS[rollOrSign] as Roll, ready.hand];
    const [left, results] = afterThrow(this.#rules, { ...ready, hand }, roll, heard);
    const net = netOf(results.filter(this.#counts));
    const hit = results.some(({ spot, fate }) => fate === "won" && this.#rules.layout.spot(spot).group !== "line");
    const next = this.#rowOf(kept ? { ...left, bets: kept(left.bets) } : left);
    for (const alike of blind ? [rollOrSign] : (this.#alike[rollOrSign] as number[])) {
      const cell = this.#row + CELLS + index - rollOrSign + alike;
      this.#next[cell] = next;
      this.#figures[cell] = net;
      this.#hits[cell] = Number(hit);
    }
  }

  #rowOf(left: PartState): number {
    const key = this.#keyOf(left);
    return cached(this.#rows, key, () => {
      const ready = beforeThrow(this.#rules, left);
      const bets = ready.bets.filter(this.#counts);
      const { net, staked } = expectationOf(this.#rules.layout, ready.hand, bets, left.bets.filter(this.#counts));
      // States that are alike once the plan has made its bets share a row. In a part that receives bets they cannot,
      // since a bet arrives before the plan makes its own.
      return cached(this.#rows, `${net} ${staked} ${this.#scope.receives ? key : this.#keyOf(ready)}`, () => {
        const row = (this.#states.push({ left, ready }) - 1) * this.#width;
        if (row === this.#next.length) this.#grow();
        this.#next.fill(-1, row, row + this.#width);
        this.#figures.set([totalOf(bets), -net, staked], row + NEEDED);
        return row;
      });
    });
  }

  #grow(): void {
    const length = 2 * this.#next.length || 16 * this.#width;
    const [next, figures, hits] = [new Int32Array(length), new Float64Array(length), new Uint8Array(length)];
    next.set(this.#next);
    figures.set(this.#figures);
    hits.set(this.#hits);
    [this.#next, this.#figures, this.#hits] = [next, figures, hits];
  }
}
