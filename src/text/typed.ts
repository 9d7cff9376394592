import { SPOT_IDS, STANDARD } from "../engine/bets/layout.ts";
import { cached } from "../engine/cached.ts";
import { MAX_SENTENCE_LENGTH } from "./calls/parse.ts";
import { PLAN_NAMES } from "./calls/plans.ts";
import { ENGLISH, type Phrase, type Text } from "./catalogue.ts";
import { plainDigits } from "./digits.ts";

const WORDS = ["all", "half", "min", "max", "and", "for", "on", "the", "each", "press", "down", "k", "m"] as const;
const MOVES = [
  "six-eight",
  "odds",
  "lay-odds",
  "across",
  "inside",
  "iron-cross",
  "hardways",
  "press",
  "off",
  "on",
] as const;

/** Every label of a bet that a player can type in their own language. */
export const LABELS: Phrase[] = [
  ...new Set(SPOT_IDS.map((id) => `spot-${STANDARD.spot(id).kind}` as const)),
  "spot-prop",
  "button-undo",
  ...MOVES.map((move) => `move-${move}` as const),
  ...PLAN_NAMES.map((name) => `plan-${name}` as const),
];
/** How many totals two dice have. */
const TOTALS = 11;
/** English in which a word of another language could be found by mistake. */
const KEPT = ["c&e", "c & e", "c e", "c and e", "c n e"];

const plainly = (text: string): string =>
  plainDigits(text)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/[^\S\n]+/g, " ");

/** On a phone, accents are often left out. */
const unaccented = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** For comparing what was typed with a label. */
export const folded = (text: string): string => unaccented(plainly(text)).replace(/[^\p{L}\p{N}]+/gu, "");

const digitsOf = (text: string): string => text.replace(/\D/g, "");
const DOTTED = /(?<![\d.]|\d,)[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d)/g;
/** As numbers are shown, with spaces that do not break. */
const PASTED = /(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))/g;
/** In "place 6 120" and "hop 25 100" the first number is a spot's. In "pass 2 500" and "place 6 1 200" it cannot be. */
const SPACED =
  /(?<![\d.]|\d,)(?:(?<=\b(?:pass|field|horn|world|fire|small|tall|across|inside|for|to|by) )[1-9]\d?|(?<!hop\D*(?:\d\D)?)(?:1|1[3-9]|[2-9]\d)|[1-9]\d\d)(?: \d{3})+(?!\d)/g;
/** Other commas are left to the dealer, for whom "6,8" is a list. */
const DECIMAL = /(?<![\d.]|\d,)(\d+),(\d{3}|0+)(?![.,]?\d)(?= ?([kmb%](?!\p{L}))|)/gu;

/** Rewrites `1.000`, `1 500` and `1,500k` in a form that the dealer reads as the player meant it. */
function numberReaderFor(t: Text): (text: string) => string {
  const [shown, comma] = [t.number(10_000), t.number(0.5) === "0,5"];
  // Much of Latin America writes 1.000 as Spain does, although Discord's locale for it does not.
  const dots = shown.includes(".") || (10_000).toLocaleString(t("locale")).includes(".");
  return (typed) => {
    // With no words it is an amount, which takes spaces as it is.
    // The rungs of a ladder, as in "on a loss 80 160 320", are apart by spaces too.
    let text =
      /\s/.test(shown) && /\p{L}{2}/u.test(typed) && !/\b(win|los|hit)/.test(typed)
        ? typed.replace(SPACED, digitsOf)
        : typed;
    if (dots)
      text = text.replace(DOTTED, (digits, at: number, all: string) =>
        !comma && /^(?: ?[kmb%](?!\p{L})|,\d)/u.test(all.slice(at + digits.length)) ? digits : digitsOf(digits),
      );
    // Nobody writes one chip as 1,000. As 1.000, it is refused for having two readings.
    return comma
      ? text.replace(DECIMAL, (_, whole, fraction, suffix) =>
          fraction.length === 3 && !suffix ? `${whole}.${fraction}` : `${whole}.${fraction.padEnd(4, "0")}`,
        )
      : text;
  };
}

/** Something that a player may type, the English for it, and the message that says so. */
export interface Synonym {
  id: Phrase;
  said: string;
  meant: string;
}

export function synonymsIn(t: Text): Synonym[] {
  const spellings = (id: Phrase, said: string, meant: string): Synonym[] =>
    [...new Set([said, unaccented(said)].flatMap((form) => [form, form.replaceAll("-", " ")]))]
      .filter(Boolean)
      .map((form) => ({ id, said: plainly(form), meant: plainly(meant) }));
  return [
    ...WORDS.flatMap((word) =>
      t(`typed-${word}`)
        .split(",")
        .flatMap((said) => spellings(`typed-${word}`, said.trim(), word)),
    ),
    ...LABELS.flatMap((id) => spellings(id, t(id), ENGLISH(id))),
  ];
}

/** Puts a language's words into English, and leaves its numbers as they are. */
export function wordReaderFor(t: Text): (typed: string) => string {
  const english = new Map(KEPT.map((phrase) => [phrase, phrase]));
  for (const { said, meant } of synonymsIn(t)) english.set(said, meant);
  const phrases = [...english.keys()]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  // The "e" of 1e3 is no word.
  const pattern = new RegExp(`(?<![\\p{L}']|\\d(?=e\\d))(?:${phrases.join("|")})(?!\\p{L})`, "gu");
  return (typed) => plainly(typed).replace(pattern, (phrase) => english.get(phrase) ?? phrase);
}

/** Reads the words for 2 to 12 after "on" or "the". Elsewhere they could be English, as the Spanish "once" is. */
function totalReaderFor(t: Text): (text: string) => string {
  const totals = t("typed-totals").split(",").map(folded);
  // With a word too few or too many, each would stand for the wrong number.
  if (totals.length !== TOTALS) return (text) => text;
  return (text) =>
    text.replace(/(?<=\b(?:on|the) )\p{L}+(?![\p{L}-])/gu, (word) =>
      totals.includes(folded(word)) ? String(totals.indexOf(folded(word)) + 2) : word,
    );
}

function readerFor(t: Text): (typed: string) => string {
  const [withEnglishWords, withPlainNumbers, withTotals] = [wordReaderFor(t), numberReaderFor(t), totalReaderFor(t)];
  return (typed) => withTotals(withPlainNumbers(withEnglishWords(plainDigits(typed).replace(PASTED, ""))));
}

const readers = new Map<Text, (typed: string) => string>();

/** What a player typed in their own language, as the dealer and the amounts are read: in English. */
export function inEnglish(t: Text, typed: string): string {
  if (t === ENGLISH || typed.length > MAX_SENTENCE_LENGTH) return typed;
  return cached(readers, t, () => readerFor(t))(typed);
}
