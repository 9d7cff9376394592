import type { Amount, Verb } from "../../engine/calls/call.ts";
import { readAmount } from "../amounts.ts";
import { PLAN_WORDS } from "./plan-words.ts";
import { AMOUNTS, ARTICLES, KINDS, MARKS, NAMES, NUMBERS, VERBS } from "./words.ts";

export type Meaning =
  | { type: "name" | "kind"; target: string }
  | { type: "verb"; verb: Verb }
  | { type: "amount"; amount: Amount; lead?: "for" | "to" | "by" }
  | { type: keyof typeof MARKS }
  | { type: "plan"; word: keyof typeof PLAN_WORDS };

type Entry = [phrase: string, meaning: Meaning];

const MOST_RUN_TOGETHER = 5;

function entries<Key extends string>(table: Record<Key, string>, meaning: (key: Key) => Meaning): Entry[] {
  return (Object.keys(table) as Key[]).flatMap((key) =>
    table[key].split(", ").map((phrase): Entry => [phrase, meaning(key)]),
  );
}

/** The dealer's phrases and their meanings. */
export const PHRASES: ReadonlyMap<string, Meaning> = new Map([
  ...entries(NAMES, (target) => ({ type: "name", target })),
  ...entries(KINDS, (target) => ({ type: "kind", target })),
  ...entries(VERBS, (verb) => ({ type: "verb", verb })),
  ...entries(AMOUNTS, (amount) => ({ type: "amount", amount: readAmount(amount) as Amount })),
  ...entries(MARKS, (type) => ({ type })),
]);

/** The same, and those of systems. A few phrases, such as "up to", mean something else in a plan. */
export const PLAN_PHRASES: ReadonlyMap<string, Meaning> = new Map([
  ...PHRASES,
  ...entries(PLAN_WORDS, (word) => ({ type: "plan", word })),
  // In "up to 2 come bets" the last word tells a count from an amount.
  ...entries(
    { come: "come bet, come bets", "dont-come": "dont come bet, dont come bets, dc bet, dc bets" },
    (target) => ({ type: "kind", target }),
  ),
]);

const PHRASE_WORDS = [...PLAN_PHRASES.keys()].map((phrase) => phrase.split(" "));
const WORDS = new Set([...PHRASE_WORDS.flat(), ...Object.keys(NUMBERS), ...ARTICLES]);
/** The most words in a phrase. */
export const LONGEST_PHRASE = Math.max(...PHRASE_WORDS.map(({ length }) => length));

/** The known words in a run of letters: "buying" is buy, and "dontpass" is two. */
export function wordsIn(letters: string, most: number = MOST_RUN_TOGETHER): string[] | undefined {
  const stem = [
    letters,
    letters.replace(/s$/, ""),
    letters.replace(/(?<=...)(es|ed|ing)$/, ""),
    letters.replace(/(?<=...)(ed|ing)$/, "e"),
    letters.replace(/(.)\1(ed|ing)$/, "$1"),
  ].find((word) => WORDS.has(word));
  if (stem) return [stem];
  for (let length = 2; most > 1 && length < letters.length; length++) {
    const first = letters.slice(0, length);
    // Filler is left out, or "often" would be a bet on the ten.
    const begins = WORDS.has(first) && PHRASES.get(first)?.type !== "filler";
    const rest = begins && wordsIn(letters.slice(length), most - 1);
    if (rest) return [first, ...rest];
  }
  return undefined;
}
