// Text to tokens: pieces, then words, then the lexicon's phrases.
import type { Amount } from "../../engine/calls/call.ts";
import { Refusal } from "../../engine/refusal.ts";
import { readAmount } from "../amounts.ts";
import { plainDigits } from "../digits.ts";
import { refusal } from "../refusals.ts";
import { LONGEST_PHRASE, type Meaning, PHRASES, wordsIn } from "./lexicon.ts";
import { ARTICLES, NUMBERS, SEPARATORS } from "./words.ts";

/** A plain number, which could be a spot's or an amount. */
export interface Numeral {
  type: "number";
  value: number;
  /** Said after "the" or "on", or as a plural, so it is no amount. */
  spot?: boolean;
  plural?: boolean;
  negative?: boolean;
}

/** `said` is the phrase as the lexicon has it. A dash is kept only between numbers. */
export type Token = (Meaning | Numeral | { type: "dash" }) & { said?: string };

/** A stretch of the sentence between separators. After a comma, it may go on with the one before. */
export interface Clause {
  text: string;
  tokens: Token[];
  afterComma: boolean;
  /** Whether a semicolon or a new line comes before it, which in a plan ends a stage. */
  afterStop?: boolean;
}

type Phrases = typeof PHRASES;

type Word = { said: string; spelled?: boolean } & Omit<Numeral, "type" | "value">;

const DIGITS = /(?:(?<![\p{L}\d.])\.)?\d+(?:[._]\d+|,\d{3}(?!\d)|,0\d*| 0\d\d(?!\d)|,\d+(?=[kmb%](?![a-z])))*/u.source;
const SUFFIX = / ?[kmb](?![a-z])|e[-+]?\d+| ?%|\$(?!\d)| \$(?! ?\d)|e?s(?![a-z])/.source;
/** A number with all that belongs to it, a run of letters, or any one sign. */
const PIECE = new RegExp(`(?:[-−–]?\\$ ?[-−–]?)?${DIGITS}(?:${SUFFIX})?|\\p{L}+|\\S|\\n`, "gu");
/** Punctuation, and emoji but for those that say no, more or less. Any other sign may change the meaning. */
const IGNORED = /^(?![%٫٬🚫⛔🛑🙅❌❎✖➕➖⬆⬇➡🔺🔻])[\p{P}\p{M}−$€£=|`\p{ExtPict}\p{EMod}\p{RI}]/u;

export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}

function amountOf(text: string): Amount {
  const amount = readAmount(text);
  if (amount instanceof Refusal) throw amount;
  return amount;
}

function unknown(typed: string): never {
  throw refusal("unknown-word", { word: { typed } });
}

/** "sixty four" and "two hundred fifty" are one number each; "two five" is two. */
function joined(before: number, next: number): number | undefined {
  if (next >= 100) return before % 1000 < next && before > 0 ? before + (before % 1000) * (next - 1) : undefined;
  return before % (next < 10 ? 10 : 100) === 0 && before >= 20 && next > 0 ? before + next : undefined;
}

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let spot = false;
  const add = (said: string, plural = false, negative = false): void => {
    const last = words.at(-1);
    const value = Object.hasOwn(NUMBERS, said) ? NUMBERS[said] : undefined;
    const sum = value && last?.spelled && !spot && !plural && joined(Number(last.said), value);
    const silent = ARTICLES.includes(said) && !PHRASES.has(`${last?.said} ${said}`);
    if (sum) last.said = String(sum);
    else if (!silent)
      words.push({ said: String(value ?? said), spelled: value !== undefined, spot: spot || plural, plural, negative });
    spot = silent || PHRASES.get(said)?.type === "upon";
  };
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const [before, after] = [text.slice(0, index), text.slice(index + piece.length)];
    if (/^\d+e?s$/.test(piece)) add(piece.replace(/\D/g, ""), true);
    else if (/\d/.test(piece)) add(piece, false, /(^|[^\p{L}\d])[-−–]$/u.test(before));
    else if (/\p{L}/u.test(piece))
      // "add 6 to the 8" names a spot, and no new stake.
      for (const word of wordsIn(piece) ?? unknown(piece))
        add(
          word === "to" && words.some(({ said }) => said === "add") ? "on" : word,
          piece === `${word}s` || piece === `${word}es`,
        );
    else if ("&+/,".includes(piece) && words.length > 0) add("and");
    else if (!IGNORED.test(piece)) unknown(piece);
    else if (/[\p{Pd}−*]/u.test(piece) && /\d ?$/.test(before) && /^ ?\d/.test(after)) add("-");
  }
  return words;
}

/** The token that some words begin with, and how many of them it takes. */
function firstToken(words: Word[], phrases: Phrases): [Token, number] {
  const { said, spot, plural, negative } = words[0] as Word;
  const all = words.map((word) => word.said);
  const phrase = (from: number, to: number): string => all.slice(from, to).join(" ");
  const meaning = (from: number, to: number): Meaning | undefined => phrases.get(phrase(from, to));
  /** What the number at this place counts, as in "5 dollars", "3x" and "2 units". */
  const counts = (at: number): string | undefined =>
    /^\d+$/.test(words[at]?.said ?? "") && !words[at]?.plural
      ? meaning(at + 1, at + 2)?.type.match(/^(chips|times|units)$/)?.[0]
      : undefined;
  // "yo 11" is a name, but not in "yo 11 dollars".
  const length = words.findLastIndex((_, last) => meaning(0, last + 1) && !counts(last)) + 1;
  if (length > 0) return [{ ...(meaning(0, length) as Meaning), said: phrase(0, length) }, length];
  if (said === "-") return [{ type: "dash" }, 1];
  if (!/\d/.test(said)) unknown(said);
  const unit = counts(0);
  if (!unit && /^\d{1,9}$/.test(said)) return [{ type: "number", value: Number(said), spot, plural, negative }, 1];
  const amount = amountOf(`${negative ? "-" : ""}${said}${unit === "times" ? "x" : ""}`);
  const skipped = unit || meaning(1, 2)?.type === "chips" ? 2 : 1;
  return [{ type: "amount", amount: unit === "units" ? { units: Number(said) } : amount }, skipped];
}

function tokensOf(text: string, phrases: Phrases): Token[] {
  const words = wordsOf(text);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; ) {
    let [token, length] = firstToken(words.slice(at, at + LONGEST_PHRASE + 1), phrases);
    at += length;
    if (token.type === "unclear") throw refusal("unclear-words", { words: { typed: token.said ?? "" } });
    if (token.type === "plan" && token.word === "endless") throw refusal("plan-endless");
    if (token.type === "nothing") throw refusal("names-no-bet");
    if (token.type === "tip" || token.type === "exception") throw refusal(token.type);
    // "a dollar", "a unit"
    if (token.type === "chips") token = { type: "amount", amount: { chips: 1 } };
    if (token.type === "units") token = { type: "amount", amount: { units: 1 } };
    const lead = tokens.at(-1)?.type;
    const leads = lead === "for" || lead === "to" || lead === "by";
    if (leads && token.type === "amount") tokens.splice(-1, 1, { ...token, lead });
    else if (leads && token.type === "number" && !token.spot) tokens.splice(-1, 1, { ...asAmount(token), lead });
    else if (token.type !== "filler") tokens.push(token);
  }
  return tokens;
}

export function asAmount({ value, negative }: Numeral): Token & { type: "amount" } {
  return { type: "amount", amount: amountOf(`${negative ? "-" : ""}${value}`) };
}

/** A sentence's clauses, each as its tokens, or with the reason that it has none. */
export function clausesOf(
  sentence: string,
  phrases: Phrases = PHRASES,
): (Clause | { text: string; refusal: Refusal })[] {
  const whole = plainDigits(sentence)
    .replace(/['’‘`´ʼ\p{Cf}]/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\S\n]+/g, " ")
    .replace(/\band then\b/g, "then")
    // "hop 2.5" has two faces, and no fraction.
    .replace(/(?<=hop[a-z]*[ ._]?[1-6])[._](?=[1-6]\b)|(?<=^[1-6])[._](?=[1-6][ ._]?hop)/g, "-");
  // A comma with a digit hard on each side joins a list, as in "6,8".
  const separators = [...whole.matchAll(PIECE)].filter(
    ({ 0: piece, index }) => SEPARATORS.includes(piece) && !/^\d,\d/.test(whole.slice(index - 1)),
  );
  return [undefined, ...separators].flatMap((before, at) => {
    const text = whole.slice(before ? before.index + before[0].length : 0, separators[at]?.index).trim();
    const tokens = attempt(() => tokensOf(text, phrases));
    if (tokens instanceof Refusal) return { text, refusal: tokens };
    return tokens.length > 0
      ? { text, tokens, afterComma: before?.[0] === ",", afterStop: /[;\n]/.test(before?.[0] ?? "") }
      : [];
  });
}
