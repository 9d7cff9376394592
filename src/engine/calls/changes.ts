import { isSpotId } from "../bets/layout.ts";
import { afterAdding, boundsOf, removable, unitOn, whyClosed, whyRefused } from "../bets/limits.ts";
import { againOn } from "../bets/repeat.ts";
import { type Bet, canBeOff, heldOn, type Spot, type SpotId, withCall } from "../bets/spot.ts";
import { Refusal, refuse } from "../refusal.ts";
import { isDecided } from "../state.ts";
import { chipsFor, sharesOf, stakeAfterMove, stakeAfterWin } from "./amounts.ts";
import { type Amount, type Call, isIn, isParlay, type Parlay, splitTarget, type Target } from "./call.ts";
import { GROUPS, spreadsOf } from "./groups.ts";
import { meansEverything, type PositionWithResults, several, spotsOf, spotsToBet, spotsToChange } from "./targets.ts";

/** Chips on or off a spot, a bet called off or working, or the stake on the player's own game handed back. */
export type Change =
  { spot: SpotId; chips: number } | { spot: SpotId; call: Bet["call"]; resumes?: Bet["resumes"] } | "own-stake";

/** Tries a sentence on a copy of the player's position, and lists the changes. Any method may throw a refusal. */
class Rehearsal {
  readonly changes: Change[] = [];
  now: PositionWithResults;

  constructor(start: PositionWithResults) {
    this.now = start;
  }

  make(call: Call): void {
    if (call.verb === "bet") this.#bet(call);
    else if (call.verb === "down") this.#down(call.targets);
    else if (call.verb === "same" || isParlay(call.verb)) this.#again(call.targets, call.verb);
    else if (call.verb === "move") this.#relocate(call.targets);
    else if (call.verb === "off" || call.verb === "working" || call.verb === "on")
      this.#turnOffOrOn(call.targets, call.verb, call.briefly);
    else this.#resize(call);
  }

  #bet({ targets, amount, each, withPoint }: Call): void {
    // A percentage is of the chips before this call, so that each bet of a list gets the same.
    const { chips } = this.now;
    const multiple = amount === "max" || isIn(amount, "times");
    for (const target of targets) {
      const group = GROUPS.get(target);
      const spots =
        group?.map(([id]) => this.now.rules.layout.spot(id)) ?? must(spotsToBet(target, this.now, multiple));
      for (const spot of spots) must(whyClosed(spot, this.now));
      if (!amount) throw refuse("no-amount");
      if (group && isTotal(amount, each)) {
        const total = this.#chipsFor(amount, spots[0] as Spot, chips);
        for (const [id, share] of sharesOf(spreadsOf(target, withPoint ? null : this.now.hand.point), total, this.now))
          this.#add(this.now.rules.layout.spot(id), share);
      } else if (multiple && spots[0]?.odds) this.#takeOdds(spots, amount);
      else for (const spot of spots) this.#add(spot, this.#chipsFor(amount, spot, chips));
    }
  }

  /**
   * Brings odds up to a multiple of their flat bets. Odds already that high are skipped, and `max` stops when the chips
   * run out.
   */
  #takeOdds(spots: Spot[], amount: Amount): void {
    for (const spot of spots) {
      const chips = this.#chipsFor(amount, spot, 0) - (amount === "max" ? 0 : heldOn(this.now.bets, spot));
      if (chips > 0 || (amount === "max" && spot === spots[0])) this.#add(spot, chips);
    }
  }

  #chipsFor(amount: Amount, spot: Spot, balance: number): number {
    if (isIn(amount, "times") && !spot.odds) throw refuse("multiple-of-what", { spot: { spots: [spot] } });
    return chipsFor(amount, spot, this.now, balance);
  }

  #resize({ verb, targets, amount, each }: Call): void {
    const { chips } = this.now;
    const fits = (spot: Spot): boolean =>
      !spot.odds && !(verb === "regress" ? spot.locked?.(this.now.hand) : whyClosed(spot, this.now));
    const spots = this.#held(targets, fits);
    // As in "regress inside to 22": a group's amount is spread over those of its bets that are held.
    const shares = new Map(
      targets.flatMap((target) => {
        const spread = GROUPS.get(target)?.filter(([id]) => spots.some((spot) => spot.id === id));
        if (!spread?.length || !amount || !isTotal(amount, each)) return [];
        return [...sharesOf([spread], this.#chipsFor(amount, spots[0] as Spot, chips), this.now)];
      }),
    );
    for (const spot of spots) {
      const held = heldOn(this.now.bets, spot);
      if (!amount && verb !== "press") throw refuse("no-amount");
      const by = shares.get(spot.id) ?? (amount ? this.#chipsFor(amount, spot, chips) : held);
      let total = verb === "regress" ? held - by : held + by;
      if (verb === "set" && amount !== "max") total = amount === "min" ? Math.min(held, unitOn(spot, this.now)) : by;
      // A come bet on a number grows only as a put bet.
      const put: SpotId = `put ${spot.number ?? 0}`;
      const on = spot.kind === "come" && targets.includes(put) ? this.now.rules.layout.spot(put) : spot;
      if (total > held || verb === "press") this.#add(on, total - held);
      else if (total < held) this.#lower(spot, total);
    }
  }

  #lower(spot: Spot, total: number): void {
    const { now } = this;
    if (spot.locked?.(now.hand)) throw refuse("locked", { spots: { spots: [spot] } }).with("leave");
    const [least] = boundsOf(spot, now);
    if (total < least) throw refuse("below-minimum", { least });
    this.#move(spot, total - heldOn(now.bets, spot));
    const odds = now.rules.layout.spots.find((other) => other.odds?.flat === spot.id);
    if (odds && heldOn(now.bets, odds) > boundsOf(odds, this.now)[1])
      throw refuse("odds-first", { spot: { spots: [odds] } });
  }

  /** A bet that came down is put up again. A parlay adds its winnings, also to one that stayed up. */
  #again(targets: Target[], verb: Parlay | "same"): void {
    const { results, rules } = this.now;
    const decided = results.filter((result) => (verb === "same" ? isDecided(result) : result.fate === "won"));
    const ids = decided.map(({ spot }) => spot);
    const spots = targets.flatMap((target) => this.#among(target, ids));
    const again = [...new Set(spots)].map((spot) => [spot, rules.layout.spot(againOn(spot))] as const);
    const open = again.filter(([, on]) => !whyClosed(on, this.now));
    if (open.length === 0)
      throw (again[0] && whyClosed(again[0][1], this.now)) ?? refuse(verb === "same" ? "no-repeat" : "nothing-won");
    for (const [spot, on] of open) {
      const { stake = 0, net = 0 } = decided.find((result) => result.spot === spot.id) ?? {};
      const wanted = verb === "same" ? stake : stakeAfterWin(verb, stake, net, on, this.now.hand.point);
      const chips = wanted - (verb === "same" ? heldOn(this.now.bets, on) : spot.stays ? stake : 0);
      if (chips > 0) this.#add(on, chips);
    }
  }

  /** A bet that moves to a bare number stays the kind of bet that it was, and keeps its call of off or working. */
  #relocate([source = "everything", goal = "everything"]: Target[]): void {
    const { bets } = this.now;
    const held = bets.map(({ spot }) => spot);
    const found = this.#among(source, held, true);
    const [from] = found;
    if (!from) throw this.#whyNone([source]) ?? refuse("none-held");
    if (found.length > 1) throw several(found);
    const alike = `${from.kind} ${goal}`;
    // A hardway cannot move to the 5, and must not turn into a place bet there.
    if (from.number && Number(goal) && !isSpotId(alike)) throw refuse("names-no-bet");
    const [to = from] = must(spotsToBet(from.number && isSpotId(alike) ? alike : goal, this.now, false));
    must(whyClosed(to, this.now));
    this.#down([from.id]);
    this.#add(to, stakeAfterMove(heldOn(bets, from), from, to));
    const { call, resumes } = bets.find(({ spot }) => spot === from.id) ?? {};
    if (call && canBeOff(to) && !heldOn(bets, to)) this.#turnOffOrOn([to.id], call, resumes !== undefined);
  }

  #down(targets: Target[]): void {
    const start = this.now;
    const held = start.bets.map(({ spot }) => spot);
    for (const target of targets) {
      const spots = this.#among(target, held, true);
      const free = new Set(spots.flatMap((spot) => removable(this.now, spot)));
      const everything = meansEverything(target, held);
      if (this.now.ownStake && (everything || (target === "pass" && free.size === 0))) {
        this.changes.push("own-stake");
        this.now = { ...this.now, ownStake: false };
      } else if (spots.length > 0 && spots.every((spot) => spot.locked?.(start.hand))) {
        throw refuse("locked", { spots: { spots } }).with("leave");
      }
      for (const { spot, stake } of this.now.bets.filter((bet) => free.has(bet)))
        this.#move(start.rules.layout.spot(spot), -stake);
    }
    if (this.now === start) throw this.#whyNone(targets) ?? refuse("nothing-to-take-down");
  }

  #turnOffOrOn(targets: Target[], verb: "off" | "working" | "on", briefly: boolean = false): void {
    for (const spot of this.#held(targets, canBeOff)) {
      if (!canBeOff(spot)) throw refuse("always-works", { spots: { spots: [spot] } });
      const call = verb === "off" || (verb === "working" && spot.offOnComeOut) ? verb : undefined;
      const bet = this.now.bets.find((held) => held.spot === spot.id);
      const resumes = briefly ? (bet?.resumes ?? bet?.call ?? "on") : undefined;
      this.changes.push({ spot: spot.id, call, ...(resumes && { resumes }) });
      this.now = { ...this.now, bets: withCall(this.now.bets, spot.id, call, resumes) };
    }
  }

  /** The player's bets that the targets mean. Where one means several, those that do not `fit` are passed over. */
  #held(targets: Target[], fits: (spot: Spot) => boolean): Spot[] {
    const held = this.now.bets.map(({ spot }) => spot);
    const spots = targets.flatMap((target) => {
      const found = this.#among(target, held);
      return found.some(fits) && !splitTarget(target).isOdds ? found.filter(fits) : found;
    });
    if (spots.length > 0) return [...new Set(spots)];
    throw this.#whyNone(targets) ?? refuse(targets.includes("winners") ? "nothing-won" : "none-held");
  }

  #among(target: Target, ids: readonly SpotId[], anyKind: boolean = false): Spot[] {
    return must(spotsToChange(target, this.now, ids, anyKind));
  }

  /** Names the bet that the player lacks, where the targets mean just one. */
  #whyNone(targets: Target[]): Refusal | undefined {
    const spots = targets.flatMap((target) => spotsOf(target, this.now.rules.layout, this.now.hand.point));
    return spots.length === 1 ? refuse("no-such-bet", { spot: { spots } }) : undefined;
  }

  #add(spot: Spot, chips: number): void {
    if (!this.now.rules.betting) throw refuse("betting-off");
    must(whyRefused(spot, chips, this.now));
    this.#move(spot, chips);
  }

  #move(spot: Spot, chips: number): void {
    this.changes.push({ spot: spot.id, chips });
    this.now = afterAdding(this.now, spot, chips);
  }
}

/** Whether an amount is for a whole group, and not for each of its bets. */
function isTotal(amount: Amount, each: boolean | undefined): boolean {
  return !each && typeof amount === "object" && !("units" in amount);
}

function must<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw value;
  return value;
}

/**
 * What a sentence would change, or the refusal of the first call at fault, with that call's index as its figure `call`.
 * The refusals that `Rehearsal` throws are caught here and returned, so none is thrown out of this file.
 */
export function changesFor(calls: readonly Call[], position: PositionWithResults): Change[] | Refusal {
  const rehearsal = new Rehearsal(position);
  for (const [index, call] of calls.entries()) {
    try {
      rehearsal.make(call);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return new Refusal(thrown.code, { ...thrown.figures, call: index }, thrown.remedy);
    }
  }
  return rehearsal.changes;
}

export function costOfChanges(changes: readonly Change[]): number {
  return changes.reduce(
    (cost, change) => cost + (typeof change === "object" && "chips" in change ? change.chips : 0),
    0,
  );
}
