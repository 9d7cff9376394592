import { type Bet, type Spot, type SpotId, totalOf } from "../engine/bets/spot.ts";
import { eventsOf } from "../engine/events.ts";
import { FRESH, type Plan } from "../engine/plans/plan.ts";
import { rulesBySpot, spotsEverMeant } from "../engine/plans/spots.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Rules } from "../engine/rules.ts";
import { emptyTable, NEW_PLAYER, netOf, newSeat, type Seat, type Table } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import type { Hand } from "../engine/table/hand.ts";
import { ALL_ROLLS, type Roll, sumOf } from "../game/rules.ts";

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

type PartState = Pick<Table, "hand"> & Pick<Seat, "bets" | "following">;

export interface Scope {
  /** Where it bets. */
  spots: Spot[];
  /** It only needs to know whether a point is on, and is played on signs: see `signOf`. */
  blind?: boolean;
  /** The one spot whose chips it accounts for, if other parts account for the rest. */
  counted?: SpotId;
  /** What it needs to remember of its bets, if not all. */
  kept?(bets: readonly Bet[]): Bet[];
}

/** The plan with only what concerns some spots, and with no stops, which concern the whole. */
function narrowed(plan: Plan, { layout }: Rules, spots: Spot[]): Plan {
  const bySpot = rulesBySpot(plan, layout);
  const rulesOn = ({ id }: Spot): Plan["wins"] => {
    const { press, downAfter } = bySpot.get(id) ?? {};
    return [...(press ? [{ targets: [id], press }] : []), ...(downAfter ? [{ targets: [id], downAfter }] : [])];
  };
  return {
    calls: plan.calls.filter(({ targets }) => spotsEverMeant(targets, layout).some((spot) => spots.includes(spot))),
    stages: plan.stages,
    limits: plan.limits,
    wins: spots.flatMap(rulesOn),
    only: spots.map(({ id }) => id),
  };
}

/**
 * Some of a plan's bets, which owe nothing to its others. It asks the engine what each roll does in each state, and
 * remembers the answer. Playing a plan in parts keeps the states few: they add up instead of multiplying.
 */
export class Part {
  // By state times 36, plus roll. A state is known by its row, and `next` is -1 until the engine has been asked.
  #next = new Int32Array(0);
  #net = new Float64Array(0);
  /** The chips on the table as the dice are thrown. */
  #staked = new Float64Array(0);
  #states: PartState[] = [];
  readonly #rows = new Map<string, number>();
  /** By state and stake, the row that `receive` leads to. */
  #received: Map<number, number>[] = [];
  #row = 0;
  readonly #rules: Rules;
  readonly #scope: Scope;
  readonly #table: Table;
  readonly #seat: Seat;
  readonly #alike: number[][];

  constructor(rules: Rules, plan: Plan, scope: Scope) {
    const following = { plan: narrowed(plan, rules, scope.spots), netAtStart: 0, ...FRESH };
    this.#rules = rules;
    this.#scope = scope;
    this.#table = { ...emptyTable(""), house: rules.layout.house, shooter: USER };
    this.#seat = { ...newSeat(1, USER, "", 0), following };
    this.#alike = scope.spots.some(({ byFaces }) => byFaces) ? SAME_FACES : SAME_TOTAL;
    this.#forget();
  }

  restart(): void {
    this.#row = 0;
  }

  /** Plays a stretch of `rolls`, adding to `nets` what each wins and to `stakes` what it needs on the table. */
  play(rolls: Uint8Array, from: number, to: number, nets: Float64Array, stakes: Float64Array): void {
    let row = this.#row;
    let next = this.#next;
    let net = this.#net;
    let staked = this.#staked;
    for (let at = from; at < to; at++) {
      let cell = row + (rolls[at] as number);
      if ((next[cell] as number) < 0) {
        cell = this.#learn(row, rolls[at] as number);
        next = this.#next;
        net = this.#net;
        staked = this.#staked;
      }
      (nets[at] as number) += net[cell] as number;
      (stakes[at] as number) += staked[cell] as number;
      row = next[cell] as number;
    }
    this.#row = row;
  }

  /** Takes over a bet from another part. It must always be on the same spot. */
  receive(spot: SpotId, stake: number): void {
    const received = this.#received[this.#row / ROLLS] ?? new Map<number, number>();
    let row = received.get(stake);
    if (row === undefined) {
      const state = this.#states[this.#row / ROLLS] as PartState;
      row = this.#rowOf({ ...state, bets: this.#rules.layout.withStake(state.bets, spot, stake) });
      this.#received[this.#row / ROLLS] = received.set(stake, row);
    }
    this.#row = row;
  }

  #forget(): void {
    this.#states = [];
    this.#rows.clear();
    this.#received = [];
    this.#rowOf({ hand: this.#table.hand, bets: [], following: this.#seat.following });
  }

  /** Gives the cell that now holds the answer. */
  #learn(known: number, index: number): number {
    const state = this.#states[known / ROLLS] as PartState;
    const full = this.#states.length >= MOST_STATES - 2;
    if (full) this.#forget();
    const row = full ? this.#rowOf(state) : known;
    const { bets, following } = state;
    const { blind, counted, kept } = this.#scope;
    const [roll, hand] = blind ? fromSign(index, state.hand) : [ALL_ROLLS[index] as Roll, state.hand];
    const outcome = step(
      this.#rules,
      { players: PLAYERS, table: { ...this.#table, hand, seats: [{ ...this.#seat, bets, following }] } },
      { type: "throw", user: USER },
      { now: 0, roll: () => roll },
    );
    if (outcome instanceof Refusal) throw new Error(`The engine refused a throw: ${outcome.code}`);
    const table = outcome.state.table as Table;
    const seat = table.seats[0] as Seat;
    const counts = ({ spot }: { spot: SpotId }): boolean => !counted || spot === counted;
    const placed = eventsOf(outcome.events, "placed").filter(counts);
    const staked = placed.reduce((all, { chips }) => all + chips, totalOf(bets.filter(counts)));
    const net = netOf(seat.results.filter(counts));
    const next = this.#rowOf({ hand: table.hand, bets: kept?.(seat.bets) ?? seat.bets, following: seat.following });
    for (const alike of blind ? [index] : (this.#alike[index] as number[])) {
      this.#next[row + alike] = next;
      this.#net[row + alike] = net;
      this.#staked[row + alike] = staked;
    }
    return row + index;
  }

  /** The same for states that these bets cannot tell apart. */
  #keyOf({ hand, bets, following }: PartState): string {
    const [spot] = this.#scope.spots as [Spot];
    const { tracks, totals } = spot;
    // A rule for wins lasts until a seven-out, which takes a point.
    const pointless = tracks === "totals" && following?.plan.wins.length === 0;
    let key = pointless ? "" : `${this.#scope.blind ? hand.point !== null : hand.point}`;
    if (tracks) key += ` ${spot.closed?.(hand)}`;
    if (tracks && bets.length > 0) key += ` ${hand[tracks].filter((total) => totals?.includes(total) ?? true)}`;
    for (const bet of bets) key += ` ${bet.spot}=${bet.stake}`;
    return `${key} ${JSON.stringify({ ...following, plan: 0 })}`;
  }

  #rowOf(state: PartState): number {
    const key = this.#keyOf(state);
    const known = this.#rows.get(key);
    if (known !== undefined) return known;
    const row = this.#states.length * ROLLS;
    if (row === this.#next.length) this.#grow();
    this.#next.fill(-1, row, row + ROLLS);
    this.#states.push(state);
    this.#rows.set(key, row);
    return row;
  }

  #grow(): void {
    const doubled = <T extends Int32Array | Float64Array>(old: T, Kind: new (length: number) => T): T => {
      const array = new Kind(2 * old.length || 16 * ROLLS);
      array.set(old);
      return array;
    };
    this.#next = doubled(this.#next, Int32Array);
    this.#net = doubled(this.#net, Float64Array);
    this.#staked = doubled(this.#staked, Float64Array);
  }
}
