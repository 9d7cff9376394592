import { withoutRemarks } from "./calls/parse.ts";
import { ENGLISH, type Text } from "./catalogue.ts";
import { folded, inEnglish } from "./typed.ts";

/** The table's words that `/rules` explains, those that a newcomer meets first at the top. */
const TERMS = [
  "come-out",
  "point",
  "shooter",
  "puck",
  "hand",
  "natural",
  "craps",
  "seven-out",
  "odds",
  "house-edge",
  "throw",
  "stake",
  "take-down",
  "push",
  "press",
  "regress",
  "working",
  "off",
  "vig",
  "line-bet",
  "flat-bet",
  "locked",
  "prop",
  "easy-way",
  "bar",
  "crapless",
  "felt",
  "dealer",
  "slip",
  "plan",
  "stack",
] as const;

export type Term = (typeof TERMS)[number];

/** A term's names in one language. The first is the one to show. */
export function namesOfTerm(t: Text, term: Term): [string, ...string[]] {
  return t(`term-${term}`).split(/ *, */) as [string];
}

/** The terms with a name, in the player's language or in English, that passes a test. */
function termsWhere(t: Text, passes: (name: string) => boolean): Term[] {
  return TERMS.filter((term) => [t, ENGLISH].some((language) => namesOfTerm(language, term).map(folded).some(passes)));
}

/** Some typed words as they are, and without each run of words that only asks, such as "what is the". */
function readingsOf(t: Text, typed: string): string[] {
  const asking = new Set([t, ENGLISH].flatMap((language) => language("asking-words").split(",").map(folded)));
  const words = withoutRemarks(typed)
    .split(/[\s'’-]+/)
    .map(folded)
    .filter(Boolean);
  const first = words.findIndex((word) => !asking.has(word));
  return words.slice(0, first + 1).map((_, from) => words.slice(from).join(""));
}

/** The term that some typed words name, as in "Come out", "pushes" or "what is the vig?". */
export function termNamed(t: Text, typed: string): Term | undefined {
  const asked = [typed, inEnglish(t, typed)].flatMap((words) => readingsOf(t, words));
  return termsWhere(t, (name) => ["", "s", "es"].some((ending) => asked.includes(name + ending)))[0];
}

/** The terms that some typed text begins to name. */
export function termsBegun(t: Text, typed: string): Term[] {
  return termsWhere(t, (name) => name.startsWith(folded(typed)));
}
