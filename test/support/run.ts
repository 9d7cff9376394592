import { expect } from "vitest";
import { DEFAULT_SETTINGS, rulesOf } from "../../src/app/records/settings.ts";
import { positionAt } from "../../src/engine/bets/limits.ts";
import { totalOf } from "../../src/engine/bets/spot.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { emptyTable, NEW_PLAYER } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { rollFor } from "./dice.ts";

export const stakes = (bets) => Object.fromEntries(bets.map(({ spot, stake }) => [spot, stake]));

/** The action for "<spot> for <chips>". */
export const betOn = (spot, chips) => ({ type: "calls", calls: [{ verb: "bet", targets: [spot], amount: { chips } }] });

/** One player at a table of their own, straight on the engine. */
export class Run {
  state = { players: new Map([["1", NEW_PLAYER]]), table: emptyTable("t") };

  constructor(settings = {}) {
    this.rules = rulesOf({ ...DEFAULT_SETTINGS, startingChips: 12_000, ...settings });
    this.must({ type: "sit", name: "Ann" });
  }

  call(verb, ...targets) {
    return this.must({ type: "calls", calls: [{ verb, targets }] });
  }

  /** Gives the events, or the refusal. */
  try(action, roll) {
    const outcome = step(this.rules, this.state, { ...action, user: "1" }, { now: 0, roll: () => rollFor(roll) });
    if (outcome instanceof Refusal) return outcome;
    this.state = outcome.state;
    return outcome.events;
  }

  must(action, roll) {
    const events = this.try(action, roll);
    if (events instanceof Refusal) expect.fail(`${JSON.stringify(action)} was refused: ${events.code}`);
    return events;
  }

  bet(spot, chips) {
    return this.must(betOn(spot, chips));
  }

  roll(roll) {
    return this.must({ type: "throw" }, roll);
  }

  get position() {
    return positionAt(this.rules, this.state.table, "1", this.state.players.get("1"));
  }

  get bets() {
    return stakes(this.position.bets);
  }

  get net() {
    return this.position.chips + totalOf(this.position.bets) - this.rules.startingChips;
  }
}
