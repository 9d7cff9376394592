// Reads a plan. Its bets are read by the dealer's grammar, and the phrases between them by the forms here. Each form is a
// pattern for a whole phrase's shape (see plan-clauses.ts), so a phrase with a word left over fits none and is refused.
import type { Layout } from "../../engine/bets/layout.ts";
import type { Kind } from "../../engine/bets/spot.ts";
import { type Call, isIn, MOST_CALLS, type Target } from "../../engine/calls/call.ts";
import { allCalls, type Condition, type Ladder, type Plan, type Rung, type Stage } from "../../engine/plans/plan.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { refusal } from "../refusals.ts";
import { PLAN_PHRASES } from "./lexicon.ts";
import { callsIn, clausesIn } from "./parse.ts";
import { PlanBuilder } from "./plan-builder.ts";
import { conditionOf, phrasesOf, shapeOf, TRIGGER } from "./plan-clauses.ts";
import { asAmount, attempt, type Clause, type Token } from "./tokens.ts";

const MOST_RUNGS = 30;
/** "2 come bets" is a limit, but "10 come bet" is a stake. */
const MOST_COME_BETS = 6;
const LIMITED: Kind[] = ["pass", "dont-pass", "come", "dont-come", "place", "buy", "lay", "hard"];
/** How a ladder can end: "and start over", "and down", "back 2 on a win". */
const ENDING = "(?<end>&?[SD])?(?:&?(?<back>Bng?[WL]|[WL]Bng?))?(?<later>&?[SD])?";
const BETS = "(?<bets>[wnP&-]*)(?<!&)";

type Found = Record<string, Token[] | undefined>;

/** The tokens of each named part, if a pattern fits all of them. */
function match(tokens: Token[], pattern: string): Found | undefined {
  const found = new RegExp(`^&?(?:${pattern})$`, "d").exec(shapeOf(tokens));
  const parts = Object.entries(found?.indices?.groups ?? {});
  return found ? Object.fromEntries(parts.map(([name, at]) => [name, at && tokens.slice(...at)])) : undefined;
}

function amountsIn(tokens: Token[] = []): Rung[] {
  return tokens.flatMap((token) => {
    const { amount } =
      token.type === "number" ? asAmount(token) : token.type === "amount" ? token : { amount: undefined };
    if (amount && (typeof amount === "string" || isIn(amount, "percent"))) throw refuse("plan-share");
    return amount ?? [];
  });
}

function numberIn(tokens: Token[] | undefined): number | undefined {
  const [amount] = amountsIn(tokens);
  return isIn(amount, "chips") ? amount.chips : undefined;
}

function stageOf(trigger: Token[]): Omit<Stage, "calls"> {
  const last = shapeOf(trigger).at(-1);
  if (last === "F") return { after: "five-count", count: 5 };
  return { after: last === "R" ? "rolls" : last === "P" ? "points" : "hits", count: numberIn(trigger) ?? 1 };
}

class PlanReader {
  readonly #layout: Layout;
  readonly #builder: PlanBuilder;
  /** Clauses of dealer calls that wait to be read together, since a comma can lie inside one: "hard 4, 6 and 8". */
  #waiting: Clause[] = [];
  /** The ladder of the phrase before, to which this one can add. It takes more rungs only if it began with one. */
  #ladder: { ladder: Ladder; takesRungs: boolean } | undefined;
  #phrase: Clause = { text: "", tokens: [], afterComma: false };

  constructor(layout: Layout, unit: number) {
    this.#layout = layout;
    this.#builder = new PlanBuilder(layout, unit);
  }

  read(phrases: Clause[]): Plan {
    for (const [index, phrase] of phrases.entries()) {
      const open = this.#ladder;
      [this.#phrase, this.#ladder] = [phrase, undefined];
      if (phrase.afterStop) this.#flush().closeStage();
      if (open && this.#addsToLadder(open, phrase.tokens)) this.#ladder = open;
      else this.#readPhrase(phrase.tokens, index === phrases.length - 1);
    }
    return this.#flush().finish();
  }

  #refuse(): never {
    throw refusal("plan-call", { call: { typed: this.#phrase.text } });
  }

  #calls(clauses: Clause[], verb?: "down"): Call[] {
    if (clauses.some(({ tokens }) => tokens.some(({ type }) => type === "plan"))) this.#refuse();
    const calls = callsIn(clauses, { layout: this.#layout, verb });
    if (calls instanceof Refusal) throw calls;
    return calls;
  }

  /** The bets that a rule names. "it" and "everything" name none in particular. */
  #named(tokens: Token[] = []): Target[] {
    const targets =
      tokens.length > 0 ? this.#calls([{ ...this.#phrase, tokens }], "down").flatMap((call) => call.targets) : [];
    return targets.filter((target) => target !== "everything" && target !== "winners");
  }

  /** Reads the calls that are waiting. The conditions are for the last of them. */
  #flush(when: Condition[] = []): PlanBuilder {
    const [builder, clauses] = [this.#builder, this.#waiting];
    this.#waiting = [];
    const calls = clauses.length > 0 ? this.#calls(clauses) : [];
    const isCrapsCheck = clauses.some(({ tokens }) => tokens.some(({ said }) => said?.endsWith("check")));
    for (const call of calls) {
      if (!(builder.inStage ? ["bet", "set", "down"] : ["bet"]).includes(call.verb))
        throw refusal("plan-call", { call: { typed: clauses.map(({ text }) => text).join(", ") } });
      const own = call === calls.at(-1) ? when : [];
      builder.add(
        call,
        isCrapsCheck && call.targets.includes("any-craps") ? [...new Set([...own, "come-out" as const])] : own,
      );
    }
    return builder;
  }

  #readPhrase(tokens: Token[], isLast: boolean): void {
    const trigger = TRIGGER.source;
    const leading = match(tokens, `(?<trigger>${trigger})(?<body>.*)`);
    const found = leading ?? match(tokens, `(?<body>.+?)(?<trigger>${trigger})(?<rest>U[na].*|&?[SD])?`);
    if (found?.trigger)
      this.#readTriggered(found.trigger, [...(found.body ?? []), ...(found.rest ?? [])], leading ? "before" : "after");
    else if (!this.#readLimit(tokens) && !this.#readRule(tokens)) this.#readBets(tokens, isLast);
  }

  /** Bets, with any conditions before or after them. */
  #readBets(tokens: Token[], isLast: boolean): void {
    const {
      before = [],
      bets = [],
      after = [],
    } = match(tokens, "(?<before>c*)(?<bets>[^cI]*)(?<after>c*)I?") ?? this.#refuse();
    const when = [...before, ...after].flatMap((token) => conditionOf(token) ?? []);
    if (bets.length === 0) {
      // Between two bets, "after a horn" could be for either. An exception is always for the one before.
      const clear = isLast || when.every((condition) => condition === "uncovered" || condition === "off-point");
      if (!clear || when.length === 0) throw refusal("plan-condition");
      this.#builder.addConditions(this.#flush().betBefore(false), when);
      return;
    }
    if (before.length > 0) this.#flush();
    const lowered = this.#builder.inStage && match(bets, "[prDt]+w?(?<stake>T)e?");
    if (lowered && !bets.some(({ type }) => type === "name" || type === "kind")) {
      // "regress to 22" is about the bet before.
      const { targets, each } = this.#flush().betBefore(true);
      this.#builder.add(
        { verb: "bet", targets, amount: amountsIn(lowered.stake)[0], each: each || shapeOf(bets).endsWith("e") },
        when,
      );
      return;
    }
    this.#waiting.push({ ...this.#phrase, tokens: bets });
    if (when.length > 0) this.#flush(when);
  }

  /** "up to 2 come", "up to 4 come a shooter", "2 come bets for 10", "come 10 up to 2". */
  #readLimit(tokens: Token[]): boolean {
    const leading = match(tokens, "(?<word>[Um])?(?<most>n)(?<kinds>l|w(?:&w)*)(?<price>[na?u]e?)?(?<hand>h)?");
    const found = leading ?? match(tokens, "(?<kinds>w)(?<price>[na?u])[Um](?<most>n)(?<hand>h)?");
    const [first] = found?.kinds ?? [];
    const most = numberIn(found?.most) ?? 0;
    const counted = first?.type === "kind" && /bets?$/.test(first.said ?? "") && most <= MOST_COME_BETS;
    if (!found?.kinds || (leading && !leading.word && !counted)) return false;
    const named = found.kinds.flatMap((token) => ("target" in token ? token.target.replace("hardways", "hard") : []));
    const kinds = named.flatMap((name) => LIMITED.filter((kind) => kind === name));
    if (kinds.length < named.length || (kinds.length === 0 && first?.type !== "plan")) return false;
    if (found.price)
      this.#waiting.push({ ...this.#phrase, tokens: [...found.kinds, ...found.price], afterComma: false });
    this.#flush().addLimit({ kinds, most, ...(found.hand && { perShooter: true }) });
    return true;
  }

  /** What needs no trigger: "press once", "press 6 to 48", "collect 5", "press one unit", "martingale". */
  #readRule(tokens: Token[]): boolean {
    const once = match(tokens, `p${BETS}O`);
    const pressed = !this.#builder.inStage && match(tokens, `p${BETS}(?<stake>T|U[na])(?<each>e)?`);
    const rule = once ?? (pressed || match(tokens, `C${BETS}`));
    if (rule) {
      const press = once ? "once" : numberIn(rule.stake);
      if (pressed && !press) this.#refuse();
      this.#flush().addWinRule({ targets: this.#named(rule.bets), ...(press && { press }) }, rule.each !== undefined);
      return true;
    }
    if (shapeOf(tokens).includes("M")) return this.#readSteps("loss", tokens);
    return /p.*[ub]/.test(shapeOf(tokens)) && this.#readSteps("win", tokens);
  }

  /** A ladder by a rule: "double", "press one unit up to 60", "up by 5 and start over". */
  #readSteps(on: Ladder["on"], tokens: Token[]): boolean {
    const found = match(tokens, `(?<verb>[pxM]|tp)${BETS}(?<step>[ub])?e?(?:U(?<cap>[na]))?${ENDING}`);
    const [verb] = found?.verb ?? [];
    // "2x" is one rung, where "double" goes on doubling.
    if (!found || (verb?.type === "amount" && !verb.said)) return false;
    const [step = { times: 2 }, other] = amountsIn([...(found.verb ?? []), ...(found.step ?? [])]);
    const cap = numberIn(found.cap);
    if (other || cap === 0 || Object.values(step)[0] === 0 || (isIn(step, "times") && step.times < 2)) this.#refuse();
    this.#startLadder({ on, rungs: [], step, ...(cap && { cap }), end: "hold" }, found, this.#named(found.bets));
    return true;
  }

  #startLadder(ladder: Ladder, found: Found, named?: Target[]): void {
    this.#flush().addLadder(ladder, named);
    this.#ladder = { ladder, takesRungs: ladder.rungs.length === 1 };
    this.#extend(this.#ladder, found);
  }

  #extend(open: { ladder: Ladder; takesRungs: boolean }, { end, back, later }: Found): void {
    const { ladder } = open;
    for (const word of [end, later].filter((word) => word !== undefined)) {
      if (ladder.end !== "hold") throw refusal("plan-two-rules");
      ladder.end = shapeOf(word).endsWith("S") ? "restart" : "down";
    }
    if (back) {
      if (ladder.back || shapeOf(back).includes(ladder.on === "win" ? "W" : "L")) throw refusal("plan-two-rules");
      ladder.back = numberIn(back) ?? 1;
      if (ladder.back < 1) throw refusal("plan-count");
    }
    if (ladder.rungs.length > MOST_RUNGS) throw refusal("plan-rungs", { most: MOST_RUNGS });
    open.takesRungs &&= !end && !back && !later;
  }

  /** "…, 40, 80", "…, then start over", "…, back 1 on a win", "…, down one unit on a win", "…, reset on a win". */
  #addsToLadder(open: { ladder: Ladder; takesRungs: boolean }, tokens: Token[]): boolean {
    const { ladder } = open;
    const other = ladder.on === "win" ? "L" : "W";
    if (match(tokens, `${other}S|S${other}`)) return !ladder.back || this.#refuse();
    const stepBack = match(tokens, `${other}?t?[Dr](?<step>[ub])${other}?`);
    if (stepBack && shapeOf(tokens).includes(other)) {
      if (ladder.back || JSON.stringify(amountsIn(stepBack.step)) !== JSON.stringify([ladder.step])) this.#refuse();
      ladder.back = 1;
      return true;
    }
    const found = match(tokens, `(?<rungs>[naxuT][naxuT&-]*?)?${ENDING}`);
    if (!found) return false;
    const rungs = amountsIn(found.rungs);
    // In "on a win 20, 6 and 8" the numbers could be stakes or bets.
    if (rungs.length > (open.takesRungs ? 1 : 0)) this.#refuse();
    ladder.rungs.push(...rungs);
    this.#extend(open, found);
    return true;
  }

  #readTriggered(trigger: Token[], body: Token[], place: "before" | "after"): void {
    const shape = shapeOf(trigger);
    const on = shape === "W" ? "win" : shape === "L" ? "loss" : undefined;
    const down = match(body, `[tD]?${BETS}D?`);
    const isDown = down && shapeOf(body).includes("D") && on !== "loss" && stageOf(trigger).after === "hits";
    // "down after 2 hits" is for each spot by itself, where "after 2 hits: 6 and 8 down" is a stage.
    if (isDown && (place === "after" || on)) {
      this.#flush().addWinRule({ targets: this.#named(down.bets), downAfter: stageOf(trigger).count });
    } else if (!on || !this.#readOnResult(on, body)) {
      if (on === "loss") this.#refuse();
      this.#flush().openStage(stageOf(trigger));
      if (body.length > 0 && !this.#readLimit(body)) this.#readBets(body, false);
      if (body.length > 0 && (place === "after" || on)) this.#flush().closeStage();
    }
  }

  /** What follows "on a win" or "on a loss", unless that is a stage. */
  #readOnResult(on: Ladder["on"], body: Token[]): boolean {
    const listed = match(body, `t?(?<rungs>[naxuT][naxuT&-]*?)${ENDING}`);
    if (this.#readSteps(on, body) || (on === "win" && this.#readRule(body))) return true;
    // A line bet has no hits, so "regress to 10 on a win" can only be a rung for it.
    const isLine = (): boolean =>
      this.#builder.spotsOf(this.#flush().betBefore(true)).some(({ group }) => group === "line");
    const moved = listed ?? match(body, "[prD](?<rungs>T)");
    if (!moved || (!listed && on === "win" && !isLine())) return false;
    this.#startLadder({ on, rungs: amountsIn(moved.rungs), end: "hold" }, moved);
    return true;
  }
}

/** Reads a plan's calls and rules. `unit` is the stake of a bet that names none. */
export function readPlanWords(sentence: string, layout: Layout, unit: number): Plan | Refusal {
  const found = clausesIn(sentence, PLAN_PHRASES);
  if (found instanceof Refusal) return found;
  return attempt(() => {
    const phrases = found.flatMap((clause) => {
      if (!("refusal" in clause)) return phrasesOf(clause);
      const { text: typed, refusal: reason } = clause;
      if (reason.code === "unknown-word" || reason.code === "exception")
        throw refusal("plan-call", { call: { typed } });
      throw found.length > 1 ? refusal("call", { call: { typed }, reason }) : reason;
    });
    const plan = new PlanReader(layout, unit).read(phrases);
    if (allCalls(plan).length > MOST_CALLS) throw refusal("too-many-calls", { most: MOST_CALLS });
    return plan;
  });
}
