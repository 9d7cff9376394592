import { type SpotId, totalOf } from "../engine/bets/spot.ts";
import { expectationOf } from "../engine/bets/worth.ts";
import { cached } from "../engine/cached.ts";
import { type Following, FRESH, type Plan } from "../engine/plans/plan.ts";
import { PLENTY, withPlanned } from "../engine/plans/wants.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Rules } from "../engine/rules.ts";
import { emptyTable, NEW_PLAYER, netOf, newSeat, type Seat, type Table } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import type { Hand } from "../engine/table/hand.ts";
import { ALL_ROLLS, type Roll, sumOf } from "../game/rules.ts";
import { keysFor, narrowed, type PartState, type Scope } from "./scope.ts";
import { COST, FIGURES, NEEDED, NET, STAKED } from "./tally.ts";

const USER = "simulated";
/** Never short: whether the real bankroll would be is judged over all the parts together. */
const PLAYERS = new Map([[USER, { ...NEW_PLAYER, chips: 2 ** 52, table: "" }]]);
const ROLLS = ALL_ROLLS.length;
/** With this many states, a part forgets them all and learns again. */
const MOST_STATES = 2 ** 15;

/** For each roll, the rolls that are alike in some way. */
const alikeBy = (keyOf: (roll: Roll) => number): number[][] =>
  ALL_ROLLS.map((roll) => ALL_ROLLS.flatMap((other, index) => (keyOf(other) === keyOf(roll) ? index : [])));
const SAME_TOTAL = alikeBy(sumOf);
const SAME_FACES = alikeBy((roll) => 10 * sumOf(roll) + Math.min(...roll));

/** What a part that is blind to the point's number plays in place of a roll: its total, and whether that is the point. */
export function signOf(roll: Roll, point: number | null): number {
  return 2 * sumOf(roll) + Number(sumOf(roll) === point);
}

/** A roll and a hand that give this sign. */
function fromSign(sign: number, hand: Hand): [Roll, Hand] {
  const total = sign >> 1;
  const point = hand.point && (sign % 2 ? total : total === 6 ? 8 : 6);
  return [ALL_ROLLS.find((roll) => sumOf(roll) === total) as Roll, { ...hand, point }];
}

/**
 * Some of a plan's bets, which owe nothing to its others. It asks the engine what each roll does in each state, and
 * remembers the answer. Playing a plan in parts keeps the states few: they add up instead of multiplying.
 */
export class Part {
  // By state times 36, plus roll. `next` is -1 until the engine has been asked.
  #next = new Int32Array(0);
  #net = new Float64Array(0);
  /** By state, the figures of a tally that are known before the dice land. */
  #before = new Float64Array(0);
  #states: PartState[] = [];
  readonly #indexes = new Map<string, number>();
  /** By state and stake, the state that `receive` leads to. */
  #received: Map<number, number>[] = [];
  #state = 0;
  readonly #rules: Rules;
  readonly #scope: Scope;
  readonly #table: Table;
  readonly #seat: Seat & { following: Following };
  readonly #alike: number[][];
  readonly #keyOf: (state: PartState) => string;
  readonly #counts: (bet: { spot: SpotId }) => boolean;

  constructor(rules: Rules, plan: Plan, scope: Scope) {
    const following = { plan: narrowed(plan, rules, scope.spots), netAtStart: 0, ...FRESH };
    const counted = new Set(scope.counted.map(({ id }) => id));
    this.#rules = rules;
    this.#scope = scope;
    this.#table = { ...emptyTable(""), house: rules.layout.house, shooter: USER };
    this.#seat = { ...newSeat(1, USER, "", 0), following };
    this.#alike = scope.spots.some(({ byFaces }) => byFaces) ? SAME_FACES : SAME_TOTAL;
    this.#keyOf = keysFor(scope, following.plan);
    this.#counts = ({ spot }) => counted.has(spot);
    this.#forget();
  }

  restart(): void {
    this.#state = 0;
  }

  /** Plays a stretch of `rolls`, and adds the figures of each to the tally. */
  play(rolls: Uint8Array, from: number, to: number, tally: Float64Array): void {
    let state = this.#state;
    let next = this.#next;
    let net = this.#net;
    let before = this.#before;
    for (let at = from; at < to; at++) {
      const roll = rolls[at] as number;
      if ((next[state * ROLLS + roll] as number) < 0) {
        state = this.#learn(state, roll);
        next = this.#next;
        net = this.#net;
        before = this.#before;
      }
      const cell = state * ROLLS + roll;
      const row = at * FIGURES;
      const known = state * FIGURES;
      (tally[row + NET] as number) += net[cell] as number;
      (tally[row + NEEDED] as number) += before[known + NEEDED] as number;
      (tally[row + COST] as number) += before[known + COST] as number;
      (tally[row + STAKED] as number) += before[known + STAKED] as number;
      state = next[cell] as number;
    }
    this.#state = state;
  }

  /** Takes over a bet from another part. It must always be on the same spot. */
  receive(spot: SpotId, stake: number): void {
    let index = this.#received[this.#state]?.get(stake);
    if (index === undefined) {
      const from = this.#withRoom(this.#state);
      const state = this.#states[from] as PartState;
      index = this.#indexOf({ ...state, bets: this.#rules.layout.withStake(state.bets, spot, stake) });
      this.#received[from] = (this.#received[from] ?? new Map()).set(stake, index);
    }
    this.#state = index;
  }

  #forget(): void {
    this.#states = [];
    this.#indexes.clear();
    this.#received = [];
    this.#indexOf({ hand: this.#table.hand, bets: [], following: this.#seat.following });
  }

  /** Makes room for one more state, and gives the index that this one then has. */
  #withRoom(index: number): number {
    if (this.#states.length < MOST_STATES) return index;
    const state = this.#states[index] as PartState;
    this.#forget();
    return this.#indexOf(state);
  }

  /** Asks the engine about a roll, and gives the index that the state now has. */
  #learn(known: number, index: number): number {
    const from = this.#withRoom(known);
    const { bets, following, hand: held } = this.#states[from] as PartState;
    const { blind, kept } = this.#scope;
    const [roll, hand] = blind ? fromSign(index, held) : [ALL_ROLLS[index] as Roll, held];
    const outcome = step(
      this.#rules,
      { players: PLAYERS, table: { ...this.#table, hand, seats: [{ ...this.#seat, bets: [...bets], following }] } },
      { type: "throw", user: USER },
      { now: 0, roll: () => roll },
    );
    if (outcome instanceof Refusal) throw new Error(`The engine refused a throw: ${outcome.code}`);
    const table = outcome.state.table as Table;
    const seat = table.seats[0] as Seat;
    if (!seat.following) throw new Error(`The engine ended a plan that it had accepted: ${seat.planEnded?.why}`);
    const net = netOf(seat.results.filter(this.#counts));
    const next = this.#indexOf({ hand: table.hand, bets: kept?.(seat.bets) ?? seat.bets, following: seat.following });
    for (const alike of blind ? [index] : (this.#alike[index] as number[])) {
      this.#next[from * ROLLS + alike] = next;
      this.#net[from * ROLLS + alike] = net;
    }
    return from;
  }

  #indexOf(state: PartState): number {
    return cached(this.#indexes, this.#keyOf(state), () => {
      const index = this.#states.push(state) - 1;
      if (index * ROLLS === this.#next.length) this.#grow();
      this.#next.fill(-1, index * ROLLS, (index + 1) * ROLLS);
      const { hand, bets, following } = state;
      const thrown = withPlanned(following, { rules: this.#rules, hand, bets, chips: PLENTY / 2 }).bets.filter(
        this.#counts,
      );
      const { net, staked } = expectationOf(this.#rules.layout, hand, thrown, bets.filter(this.#counts));
      this.#before[index * FIGURES + NEEDED] = totalOf(thrown);
      this.#before[index * FIGURES + COST] = -net;
      this.#before[index * FIGURES + STAKED] = staked;
      return index;
    });
  }

  #grow(): void {
    const room = 2 * (this.#next.length / ROLLS) || 16;
    const copied = <T extends Int32Array | Float64Array>(old: T, array: T): T => {
      array.set(old);
      return array;
    };
    this.#next = copied(this.#next, new Int32Array(room * ROLLS));
    this.#net = copied(this.#net, new Float64Array(room * ROLLS));
    this.#before = copied(this.#before, new Float64Array(room * FIGURES));
  }
}
