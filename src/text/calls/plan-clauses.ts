// Cuts a plan into phrases, each with at most one trigger, and gives each a shape by which the grammar knows it.
import { isIn } from "../../engine/calls/call.ts";
import { CONDITIONS, type Condition } from "../../engine/plans/plan.ts";
import type { PLAN_WORDS } from "./plan-words.ts";
import type { Clause, Token } from "./tokens.ts";

/**
 * A phrase's shape has a letter for each of its tokens, so a pattern that matches all of a shape accounts for every word.
 *
 *   w a bet's name   P "point"   n a number   a chips   x a multiple   u units   m max   T "to 30"   b "by 6"
 *   p press   r regress   D down   t take   e each   & and   - a dash   c a condition   ? anything else
 */
const LETTERS: Partial<Record<keyof typeof PLAN_WORDS, string>> = {
  onWin: "W",
  onLoss: "L",
  martingale: "M",
  restart: "S",
  back: "B",
  rung: "g",
  after: "A",
  first: "1",
  hits: "H",
  rolls: "R",
  fiveCount: "F",
  once: "O",
  collect: "C",
  upTo: "U",
  perShooter: "h",
  lineBets: "l",
  ifAllowed: "I",
};
const PLAIN: Partial<Record<Token["type"], string>> = {
  name: "w",
  kind: "w",
  upon: "w",
  point: "P",
  number: "n",
  take: "t",
  each: "e",
  and: "&",
  dash: "-",
};

export function conditionOf(token: Token): Condition | undefined {
  return token.type === "plan" ? CONDITIONS.find((condition) => condition === token.word) : undefined;
}

function letterOf(token: Token): string {
  if (token.type === "plan") return LETTERS[token.word] ?? "c";
  if (token.type === "verb") return { press: "p", regress: "r", down: "D" }[token.verb as string] ?? "?";
  if (token.type !== "amount") return PLAIN[token.type] ?? "?";
  const { amount, lead } = token;
  if (lead) return { to: "T", by: "b", for: "?" }[lead];
  return amount === "max"
    ? "m"
    : isIn(amount, "chips")
      ? "a"
      : isIn(amount, "times")
        ? "x"
        : isIn(amount, "units")
          ? "u"
          : "?";
}

export const shapeOf = (tokens: Token[]): string => tokens.map(letterOf).join("");

/** "on a win", "on a loss", "after 2 hits", "after the first hit", "after the 5 count". */
export const TRIGGER = /[WL]|A(?:1n?|n)[HRP]|AF/;
/** Where a new phrase begins, although no comma says so. */
const STARTS = new RegExp(
  [
    // "pass 10 on a win 20 40", "6 and 8 for 12 and after 2 hits down", but not "back 1 on a win and start over".
    `(?<=[^&])&?(?:${TRIGGER.source})(?!$|&[SD]|U|S)`,
    // "44 inside and press once", "field 10 martingale", "pass 10 up to 2 come"
    "(?<=.)&[pCUM]|(?<=[na?])[pCM]|(?<=[na?w])U(?=n[wl])|(?<=[na?])x(?=[WL])",
    // "field 5 after the point and pass 10"
    "(?<=[^c]c+)&",
  ].join("|"),
  "g",
);

export function phrasesOf(clause: Clause): Clause[] {
  const starts = [0, ...Array.from(shapeOf(clause.tokens).matchAll(STARTS), ({ index }) => index)];
  return starts.map((start, index) => {
    const tokens = clause.tokens.slice(start, starts[index + 1]);
    return index === 0 ? { ...clause, tokens } : { text: clause.text, tokens, afterComma: false };
  });
}
