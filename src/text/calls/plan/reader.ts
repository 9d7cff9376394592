// What the parts of the plan grammar share while a sentence is read. Bets themselves are read by the dealer's grammar.
import type { Layout } from "../../../engine/bets/layout.ts";
import type { Call, Target } from "../../../engine/calls/call.ts";
import type { Condition, Ladder } from "../../../engine/plans/plan.ts";
import { orThrow } from "../../../engine/refusal.ts";
import { refusal } from "../../refusals.ts";
import { callsIn } from "../parse.ts";
import type { Clause, Token } from "../tokens.ts";
import { PlanBuilder } from "./builder.ts";

/** A ladder that the next phrase can add to. It takes more rungs only if they began one at a time: "20, 40, 80". */
export interface OpenLadder {
  ladder: Ladder;
  takesRungs: boolean;
}

function isAboutPressing(token: Token): boolean {
  if (token.type === "verb") return ["press", "regress", "parlay", "same"].includes(token.verb);
  return token.type === "plan" && (token.word === "collect" || token.word === "otherPress");
}

export class PlanReader {
  /** The phrase that is being read. */
  phrase: Clause = { text: "", tokens: [], afterComma: false };
  openLadder: OpenLadder | undefined;
  readonly #layout: Layout;
  readonly #builder: PlanBuilder;
  /** Phrases of bets that wait to be read together, since a comma can lie inside one call: "hard 4, 6 and 8". */
  #waiting: Clause[] = [];

  constructor(layout: Layout, unit: number) {
    this.#layout = layout;
    this.#builder = new PlanBuilder(layout, unit);
  }

  get inStage(): boolean {
    return this.#builder.inStage;
  }

  get hasBetsWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** Refuses a phrase that fits no form, and shows the forms that are nearest to it. */
  refuse({ text, tokens }: Clause = this.phrase): never {
    throw refusal(tokens.some(isAboutPressing) ? "plan-press" : "plan-call", { call: { typed: text } });
  }

  addBets(tokens: Token[], afterComma: boolean = this.phrase.afterComma): void {
    this.#waiting.push({ text: this.phrase.text, tokens, afterComma });
  }

  /** The bets that a rule names. "it" and "everything" name none in particular. */
  targetsIn(tokens: Token[] = []): Target[] {
    if (tokens.length === 0) return [];
    // In "collect one", the number counts hits.
    if (tokens.length === 1 && tokens[0]?.type === "number" && tokens[0].value === 1) this.refuse();
    const targets = this.#callsIn([{ ...this.phrase, tokens }], "down").flatMap((call) => call.targets);
    return targets.filter((target) => target !== "everything" && target !== "winners");
  }

  /** The plan so far, with the bets that were waiting. The conditions are for the last of those. */
  built(conditions: Condition[] = []): PlanBuilder {
    const clauses = this.#waiting;
    this.#waiting = [];
    const calls = clauses.length > 0 ? this.#callsIn(clauses) : [];
    const tokens = clauses.flatMap((clause) => clause.tokens);
    const saysCrapsCheck = tokens.some(({ said }) => said?.endsWith("check"));
    for (const call of calls) {
      if (call.verb !== "bet" && !(this.inStage && (call.verb === "set" || call.verb === "down")))
        this.refuse({ text: clauses.map(({ text }) => text).join(", "), tokens, afterComma: false });
      const when = new Set(call === calls.at(-1) ? conditions : []);
      if (saysCrapsCheck && call.verb !== "down" && call.targets.includes("any-craps")) when.add("come-out");
      this.#builder.add(call, [...when]);
    }
    return this.#builder;
  }

  #callsIn(clauses: Clause[], verb?: "down"): Call[] {
    const stray = clauses.find(({ tokens }) => tokens.some(({ type }) => type === "plan"));
    if (stray) this.refuse(stray);
    return orThrow(callsIn(clauses, { layout: this.#layout, verb }));
  }
}
