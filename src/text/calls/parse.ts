// A sentence to calls. tokens.ts finds its words, call.ts reads one call, and list.ts the bets in it. This file decides
// where one call ends and the next begins. Each step takes only the forms that it knows, and throws a refusal otherwise.
import { type Call, MOST_CALLS, splitTarget } from "../../engine/calls/call.ts";
import { GROUPS } from "../../engine/calls/groups.ts";
import { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../refusals.ts";
import { has, type Reading, readCall, unclearChange } from "./call.ts";
import type { PHRASES } from "./lexicon.ts";
import { isPart, lacksNumber, splitAtAnd } from "./list.ts";
import { attempt, type Clause, clausesOf, type Token } from "./tokens.ts";

export type { Reading };

export const MAX_SENTENCE_LENGTH = 600;

/** Discord can send a whole suggestion back as typed text, with more typed after it. So its remark is set apart. */
export const withRemark = (words: string, remark: string): string => `${words} ‹${remark}›`;
export const withoutRemarks = (typed: string): string => typed.replace(/ ?‹[^›]*›?/g, "");

const AND: Token = { type: "and" };
/** In tokens: "5 on the hard 8" has four. */
const LONGEST_IN_RUN = 5;

/** In "hard 6 for 5, 8 for 5" the 8 may be hard too, and in "64 across, no 4" it may be left out. */
function checkKind(before: Call[], tokens: Token[], [call]: Call[]): void {
  const last = before.at(-1)?.targets.at(-1);
  if (!last) return;
  if (GROUPS.has(last) && tokens[0]?.said === "no" && !has(tokens, "amount")) throw refusal("exception");
  const numbered = /^(?!place)\S+ \d/.test(last);
  if (numbered && call?.verb === "bet" && !has(tokens, "kind", "name")) throw refusal("which-kind");
}

/** Bets with nothing between them, as in "pass 10 field 5". Each has a name and an amount, and one place to end. */
function readRun(tokens: Token[], { layout }: Reading): Call[] | undefined {
  const calls: Call[] = [];
  for (let rest = tokens; rest.length > 0; ) {
    const [first, other] = rest.slice(0, LONGEST_IN_RUN).flatMap((_, last) => {
      const some = rest.slice(0, last + 1);
      const read = has(some, "name", "kind") ? attempt(() => readCall(some, { layout })) : [];
      const call = read instanceof Refusal ? undefined : read[0];
      // In "come 10 odds 20", the odds are for a bet that has no number yet.
      const whole = call?.amount && call.targets.every((target) => !lacksNumber(target) && !splitTarget(target).isOdds);
      return whole ? { call, rest: rest.slice(last + 1) } : [];
    });
    if (!first || other || calls.push(first.call) > MOST_CALLS) return undefined;
    rest = first.rest;
  }
  return calls;
}

/** One call, or else several joined by "and" that are each complete, as in "6 and 8 for 12 and field 5". */
function readClause(tokens: Token[], reading: Reading): Call[] {
  const whole = attempt(() => readCall(tokens, reading));
  if (!(whole instanceof Refusal)) return whole;
  const run = !reading.verb && !has(tokens, "and", "verb", "take", "each") && readRun(tokens, reading);
  if (run) return run;
  const parts = splitAtAnd(tokens);
  if (parts.length < 2 || parts.length > MOST_CALLS) throw whole;
  const calls: Call[] = [];
  let pending: Token[] = [];
  for (const part of parts) {
    pending.push(...part);
    const read = attempt(() => readCall(pending, { ...reading, amount: undefined }));
    const complete = !(read instanceof Refusal) && (read[0]?.amount || read[0]?.verb !== "bet") && part.some(isPart);
    if (complete) {
      checkKind(calls, part, read);
      // In "press 6 and 8 for 12", the verb may be for both.
      if (read[0]?.verb === "bet" && calls.length > 0 && has(tokens.slice(0, 1), "verb", "take")) unclearChange();
      calls.push(...read);
      pending = [];
    } else if (calls.length > 0) throw whole;
    else pending.push(AND);
  }
  if (calls.length === 0) throw whole;
  return calls;
}

/** The two as one clause, where the comma only goes on with a call: "hard 4, 6 and 8", "place, 6", "place 6, $12". */
function joined(before: Clause, { text, tokens, afterComma }: Clause, reading: Reading): Clause | undefined {
  const fails = (some: Token[]): boolean => attempt(() => readCall(some, reading)) instanceof Refusal;
  const rest = tokens[0]?.type === "and" ? tokens.slice(1) : tokens;
  const last = before.tokens.at(-1);
  const listed = last?.type === "number" && rest[0]?.type === "number";
  const kind = last?.type === "kind" ? last.target : "";
  // Where only a name is asked for, "odds, 6" is one too.
  const named = (reading.amount || reading.verb) && rest.length === 1 && rest[0]?.type === "number";
  const numbers =
    (kind !== "no" && lacksNumber(kind) && before.tokens.length === 1) ||
    (named && /^(odds|no)$/.test(kind) && before.tokens.every(isPart));
  const bare = !rest.some(isPart);
  if (!afterComma || !(listed || numbers || bare)) return undefined;
  const both = [...before.tokens, ...(listed ? [AND] : []), ...rest];
  // "take 5, 6" may yet become a call, and "field 5, down" must not take down everything.
  const taken =
    !fails(both) ||
    (has(before.tokens, "take") && fails(before.tokens)) ||
    (bare && !rest.some((token) => token.type === "verb" && token.verb === "same"));
  return taken ? { ...before, text: `${before.text}, ${text}`, tokens: both } : undefined;
}

/** With its amount given apart, or in `/takedown`, "full odds" is only a name. */
function withoutFull(tokens: Token[]): Token[] {
  const isFull = (token: Token, next?: Token): boolean =>
    token.type === "amount" && token.amount === "max" && next?.type === "kind" && next.target === "odds";
  return tokens.filter((token, at) => !isFull(token, tokens[at + 1]));
}

/** A sentence's clauses, or why it cannot be read at all. */
export function clausesIn(typed: string, phrases?: typeof PHRASES): ReturnType<typeof clausesOf> | Refusal {
  if (typed.length > MAX_SENTENCE_LENGTH) return refusal("sentence-long", { most: MAX_SENTENCE_LENGTH });
  const sentence = withoutRemarks(typed);
  // Normalising would turn 10² into 102.
  return /\p{No}/u.test(sentence) ? refusal("amount-unreadable") : clausesOf(sentence, phrases);
}

/**
 * Reads what a player would tell the dealer. It refuses rather than guesses, and names the clause at fault.
 * The steps of the grammar throw their refusals. All are caught in here and returned, so none is thrown to a caller.
 */
export function parseCalls(typed: string, reading: Reading): Call[] | Refusal {
  const found = clausesIn(typed);
  return found instanceof Refusal ? found : callsIn(found, reading);
}

/** Reads some clauses as calls. A plan's grammar uses this for all that lies between its own words. */
export function callsIn(found: ReturnType<typeof clausesOf>, reading: Reading): Call[] | Refusal {
  const blame = (text: string, reason: Refusal): Refusal =>
    found.length > 1 ? refusal("call", { call: { typed: text }, reason }) : reason;
  const clauses: Clause[] = [];
  for (const clause of found) {
    if ("refusal" in clause) return blame(clause.text, clause.refusal);
    const last = clauses.at(-1);
    const both = last && joined(last, clause, reading);
    if (both) clauses.pop();
    if (clauses.push(both ?? clause) > MOST_CALLS) return refusal("too-many-calls", { most: MOST_CALLS });
  }
  const calls: Call[] = [];
  for (const clause of clauses) {
    const said = calls.length > 0 && clause.tokens[0]?.type === "and" ? clause.tokens.slice(1) : clause.tokens;
    const tokens = reading.verb === "down" || (reading.amount && clauses.length === 1) ? withoutFull(said) : said;
    const failed = attempt(() => {
      const read = readClause(tokens, reading);
      if (clause.afterComma) checkKind(calls, tokens, read);
      calls.push(...read);
    });
    if (failed instanceof Refusal) return blame(clause.text, failed);
  }
  if (calls.length > MOST_CALLS) return refusal("too-many-calls", { most: MOST_CALLS });
  return calls.length > 0 ? calls : refusal("names-no-bet");
}
