// Puts a plan together from its phrases, and refuses any part that would undo or hide another.
import type { Layout } from "../../engine/bets/layout.ts";
import type { Kind } from "../../engine/bets/spot.ts";
import { type Call, isIn, splitTarget, type Target } from "../../engine/calls/call.ts";
import { divided, GROUPS, partsOf, spreadsOf } from "../../engine/calls/groups.ts";
import {
  allCalls,
  type Condition,
  type Ladder,
  type Limit,
  type OnWin,
  type Plan,
  type PlanCall,
  planOf,
  type Stage,
} from "../../engine/plans/plan.ts";
import { spotsEverMeant } from "../../engine/plans/spots.ts";
import { refuse } from "../../engine/refusal.ts";
import { refusal } from "../refusals.ts";
import { writePlan } from "./write-plan.ts";

const isOdds = ({ targets }: Call): boolean => targets.every((target) => splitTarget(target).isOdds);
/** Conditions that never hold together, so that two bets on one spot can take turns. */
const OPPOSITES: Partial<Record<Condition, Condition>> = {
  pass: "miss",
  miss: "pass",
  point: "come-out",
  "come-out": "point",
};

export class PlanBuilder {
  readonly plan: Plan = planOf([]);
  readonly #layout: Layout;
  readonly #unit: number;
  /** Where calls go: among the plan's own, or in the stage that is open. */
  #into: PlanCall[] = this.plan.calls;
  /** Every call, in the order in which it was said. */
  readonly #said: PlanCall[] = [];

  constructor(layout: Layout, unit: number) {
    this.#layout = layout;
    this.#unit = unit;
  }

  get inStage(): boolean {
    return this.#into !== this.plan.calls;
  }

  /** The last bet that was said. With `flat`, odds are passed over. */
  betBefore(flat: boolean): PlanCall {
    const call = this.#said.findLast((call) => call.verb === "bet" && !(flat && isOdds(call)));
    if (!call) throw refusal("plan-no-bet-before");
    return call;
  }

  spotsOf({ targets }: Pick<Call, "targets">): ReturnType<typeof spotsEverMeant> {
    return spotsEverMeant(targets, this.#layout);
  }

  openStage(stage: Omit<Stage, "calls">): void {
    if (stage.count < 1) throw refusal("plan-count");
    this.closeStage();
    this.#into = [];
    this.plan.stages.push({ ...stage, calls: this.#into });
  }

  closeStage(): void {
    if (this.inStage && this.#into.length === 0) throw refusal("plan-empty-stage");
    this.#into = this.plan.calls;
  }

  add({ verb, targets: said, amount, each }: Call, when: Condition[] = []): void {
    // A bare box number is a place bet, and is written as one so that its echo cannot be taken for an amount.
    const placed = (target: Target): Target => (/^([4-689]|10)$/.test(target) ? `place ${Number(target)}` : target);
    const meant = (target: Target): Target[] =>
      target === "everything"
        ? this.#said.flatMap((call) => call.targets)
        : target === "winners"
          ? this.betBefore(true).targets
          : [placed(target)];
    const targets = [...new Set(said.flatMap(meant))];
    if (targets.length === 0) throw refusal("plan-no-bet-before");
    const call: PlanCall = { verb: verb === "down" ? verb : "bet", targets };
    if (verb !== "down") call.amount = amount ?? (isOdds(call) ? "max" : { chips: this.#unit });
    if (verb !== "down" && (each || !amount) && targets.some((target) => GROUPS.has(target))) call.each = true;
    this.#into.push(call);
    this.#said.push(call);
    this.addConditions(call, when);
  }

  addConditions(call: PlanCall, conditions: Condition[]): void {
    for (const condition of conditions) {
      const { when = [] } = call;
      const aboutNumbers = condition === "uncovered" || condition === "off-point";
      const fits = call.verb === "bet" && (!aboutNumbers || this.spotsOf(call).some(({ number }) => number));
      if (!fits || when.some((other) => other === condition || other === OPPOSITES[condition]))
        throw refusal("plan-condition");
      call.when = [...when, condition];
    }
  }

  /** Gives a ladder to the bet before, or to the earlier bets that it names. A list is split if it names only some. */
  addLadder(ladder: Ladder, named: Target[] = []): void {
    const spots = this.spotsOf({ targets: named });
    const isNamed = (target: Target): boolean =>
      this.spotsOf({ targets: [target] }).every((spot) => spots.includes(spot));
    const calls =
      named.length === 0 ? [this.betBefore(true)] : this.#said.filter(({ targets }) => targets.some(isNamed));
    const covered = this.spotsOf({ targets: calls.flatMap(({ targets }) => targets.filter(isNamed)) });
    if (spots.some((spot) => !covered.includes(spot))) throw refuse("plan-stray-rule");
    for (const call of calls) {
      const others = named.length > 0 ? call.targets.filter((target) => !isNamed(target)) : [];
      if (others.length > 0) {
        const list = [this.plan.calls, ...this.plan.stages.map(({ calls }) => calls)].find((list) =>
          list.includes(call),
        );
        const rest = { ...call, targets: others };
        list?.splice(list.indexOf(call) + 1, 0, rest);
        this.#said.splice(this.#said.indexOf(call), 0, rest);
        call.targets = call.targets.filter(isNamed);
      }
      const own = this.spotsOf(call);
      if (this.#said.some((other) => other.ladder && this.spotsOf(other).some((spot) => own.includes(spot))))
        throw refusal("plan-two-rules");
      // Chips could be a step for each of a group's bets, or for all of them.
      if (isIn(ladder.step, "chips") && !call.each && call.targets.some((target) => GROUPS.has(target)))
        throw refusal("each-or-total");
      call.ladder = ladder;
    }
  }

  /** A group's stake is a total to share out, as it is at the table. */
  addWinRule({ targets, ...rule }: OnWin, each: boolean = false): void {
    const { press, downAfter } = rule;
    if (downAfter === 0) throw refusal("plan-count");
    const shared = typeof press === "number" && !each ? targets.filter((target) => GROUPS.has(target)) : [];
    const rest = targets.filter((target) => !shared.includes(target));
    if (rest.length > 0 || shared.length === 0) this.#addRule({ targets: rest, ...rule });
    for (const group of shared) {
      const shares = divided(spreadsOf(group, null), Number(press));
      if (!shares) throw refuse("plan-uneven", { parts: partsOf(GROUPS.get(group) ?? []) });
      for (const stake of new Set(shares.map(([, chips]) => chips)))
        this.#addRule({ targets: shares.flatMap(([spot, chips]) => (chips === stake ? spot : [])), press: stake });
    }
  }

  #addRule(rule: OnWin): void {
    const sortOf = ({ press, downAfter }: OnWin): string => (press ? "press" : downAfter ? "down" : "collect");
    const earlier = this.plan.wins.filter(
      ({ targets }) => rule.targets.length === 0 || targets.join() === rule.targets.join(),
    );
    // "press once, then collect" only says what happens anyway.
    if (sortOf(rule) === "collect" && earlier.some(({ press }) => press)) return;
    if (
      earlier.some((other) => sortOf(other) === sortOf(rule) || [other, rule].some((one) => sortOf(one) === "collect"))
    )
      throw refusal("plan-two-rules");
    this.plan.wins.push(rule);
  }

  /** "up to 2 come" by itself asks for those bets too. With no `kinds`, it is about the plan's line bets. */
  addLimit(limit: Limit): void {
    if (limit.most < 1) throw refusal("plan-count");
    if (
      this.plan.limits.some(
        ({ kinds, perShooter }) => kinds.join() === limit.kinds.join() && perShooter === limit.perShooter,
      )
    )
      throw refusal("plan-two-rules");
    this.plan.limits.push(limit);
  }

  finish(): Plan {
    this.closeStage();
    const { plan } = this;
    const has = (kind: Kind): boolean =>
      allCalls(plan).some((call) => this.spotsOf(call).some((spot) => spot.kind === kind));
    for (const limit of plan.limits) {
      const [only, other] = limit.kinds;
      if ((only === "come" || only === "dont-come") && !other && !has(only)) this.add({ verb: "bet", targets: [only] });
      if (!only && (has("pass") || has("come"))) limit.kinds.push("pass", "come");
      if (!only && (has("dont-pass") || has("dont-come"))) limit.kinds.push("dont-pass", "dont-come");
    }
    for (const call of allCalls(plan)) this.#includePoint(call, has("pass") ? "uncovered" : "off-point");
    for (const calls of [plan.calls, ...plan.stages.map(({ calls }) => calls)]) this.#refuseRepeats(calls);
    return plan;
  }

  /** "54 across" is what 64 across comes to without the point. */
  #includePoint(call: PlanCall, condition: Condition): void {
    const { targets, amount, each } = call;
    const [group = "everything", other] = targets;
    const whole = GROUPS.get(group);
    if (!whole || each || !isIn(amount, "chips") || divided([whole], amount.chips)) return;
    const spreads = this.#layout.points.flatMap((point) => spreadsOf(group, point));
    const parts = spreads.map(partsOf).find((parts) => amount.chips % parts === 0);
    if (!parts || other || call.ladder) throw refuse("plan-uneven", { parts: partsOf(whole) });
    call.amount = { chips: (amount.chips / parts) * partsOf(whole) };
    if (!call.when?.some((said) => said === "uncovered" || said === "off-point")) this.addConditions(call, [condition]);
  }

  /** Of two totals for one spot, only one could be played. A row of them is probably meant as a ladder. */
  #refuseRepeats(calls: PlanCall[]): void {
    for (const [index, call] of calls.entries()) {
      const spots = this.spotsOf(call);
      const takesTurns = ({ when = [] }: PlanCall): boolean =>
        when.some((said) => call.when?.some((own) => own === OPPOSITES[said]));
      const again = calls
        .slice(index + 1)
        .filter((other) => !takesTurns(other) && this.spotsOf(other).some((spot) => spots.includes(spot)));
      if (again.length === 0) continue;
      const rungs = again.flatMap(({ targets, amount }) =>
        targets.join() === call.targets.join() && isIn(amount, "chips") ? amount : [],
      );
      if (rungs.length < again.length || isOdds(call)) throw refusal("said-twice");
      const either = (["win", "loss"] as const).map((on) =>
        writePlan(planOf([{ ...call, ladder: { on, rungs, end: "hold" } }])),
      );
      throw refusal("two-readings", { choices: { either } });
    }
  }
}
