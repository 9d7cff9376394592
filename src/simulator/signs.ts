// A part that is blind to the point's number has far fewer states. In place of a roll it plays a sign, which tells the
// roll's total and whether that is the point.
import type { Spot } from "../engine/bets/spot.ts";
import { splitTarget, type Target } from "../engine/calls/call.ts";
import { GROUPS, spreadsOf } from "../engine/calls/groups.ts";
import { allCalls, type Plan } from "../engine/plans/plan.ts";
import { spotsMeant } from "../engine/plans/spots.ts";
import type { Rules } from "../engine/rules.ts";
import { advance, type Hand, newHand } from "../engine/table/hand.ts";
import { ALL_ROLLS, type Roll, sumOf } from "../game/rules.ts";
import { BATCH } from "./dice.ts";
import { concerns } from "./scope.ts";

const ROLLS = ALL_ROLLS.length;

/** Whether the bets on some spots need to know no more than a sign tells. */
export function canBeBlind(plan: Plan, rules: Rules, spots: Spot[]): boolean {
  const calls = allCalls(plan).filter((call) => concerns(call, spots, rules));
  const { layout } = rules;
  const sharesOf = (target: Target, point: number): string =>
    JSON.stringify([
      spotsMeant(target, layout, point).map(({ id }) => id),
      GROUPS.has(target) && spreadsOf(target, point),
    ]);
  const followsPoint = (target: Target): boolean =>
    splitTarget(target).on === "point" || new Set(layout.points.map((point) => sharesOf(target, point))).size > 1;
  return (
    !spots.some(({ kind, byFaces, tracks }) => byFaces || tracks || kind.includes("pass")) &&
    !calls.some(
      ({ targets, when = [] }) =>
        when.includes("off-point") ||
        when.includes("uncovered") ||
        targets.some((target) => concerns({ targets: [target] }, spots, rules) && followsPoint(target)),
    )
  );
}

/** A roll and a hand that give this sign. */
export function fromSign(sign: number, hand: Hand): [Roll, Hand] {
  const total = sign >> 1;
  const point = hand.point && (sign % 2 ? total : total === 6 ? 8 : 6);
  return [ALL_ROLLS.find((roll) => sumOf(roll) === total) as Roll, { ...hand, point }];
}

/** Follows the point through a session, to turn its rolls into signs. */
export class Signs {
  readonly #signs = new Uint8Array(BATCH);
  // The index into both of these tables is 36 times the point, or 0 with no point on, plus the index of the roll.
  readonly #signAt: Uint8Array;
  readonly #pointAfter: Uint8Array;
  #point = 0;

  constructor({ layout }: Rules) {
    const throws = Array.from({ length: 13 }, (_, point) =>
      ALL_ROLLS.map((roll) => ({ roll, point: point || null })),
    ).flat();
    this.#signAt = Uint8Array.from(throws, ({ roll, point }) => 2 * sumOf(roll) + Number(sumOf(roll) === point));
    this.#pointAfter = Uint8Array.from(
      throws,
      ({ roll, point }) => advance(layout.house.game, newHand(point), roll).point ?? 0,
    );
  }

  restart(): void {
    this.#point = 0;
  }

  of(rolls: Uint8Array, from: number, to: number): Uint8Array {
    const signs = this.#signs;
    let point = this.#point;
    for (let at = from; at < to; at++) {
      const cell = point * ROLLS + (rolls[at] as number);
      signs[at] = this.#signAt[cell] as number;
      point = this.#pointAfter[cell] as number;
    }
    this.#point = point;
    return signs;
  }
}
