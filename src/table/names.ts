import { SPOTS } from "./layout.ts";
import { Refusal } from "./refusal.ts";
import type { Spot } from "./spot.ts";
import { listOf } from "./words.ts";

export const MAX_NAME_LENGTH = 100;
/** Sets a suggestion's name apart from its pay. Discord can send back the whole suggestion as typed text. */
export const SUGGESTION_MARK = "·";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER_WORD = new RegExp(NUMBER_WORDS.join("|"), "g");
const FILLER = /\b(the|a|on|bets?|number|and|n|ways?)\b/g;

/** Table talk, by the kind of bet or the single spot that it means. */
const SLANG: Record<string, string[]> = {
  pass: ["pass line", "line", "front line", "do"],
  "dont-pass": ["dont pass line", "dont pass bar", "do not pass", "no pass", "dont", "dp", "back line", "dark side"],
  "dont-come": ["dont come bar", "do not come", "no come", "dc"],
  "pass-odds": ["pass line odds", "line odds", "odds pass", "odds pass line", "take odds"],
  "dont-pass-odds": ["dont pass line odds", "odds dont pass", "dp odds", "dont odds", "lay odds"],
  "come-odds": ["odds come", "take odds"],
  "dont-come-odds": ["odds dont come", "dc odds", "dont odds", "lay odds"],
  lay: ["no", "against"],
  hard: ["hardway", "hardways"],
  hop: ["hopping", "hops"],
  "place 4": ["little joe"],
  "place 5": ["fever", "little phoebe"],
  "place 9": ["nina", "niner"],
  "hard 8": ["square pair"],
  "hard 10": ["puppy paws"],
  "any-seven": ["seven", "big red"],
  "any-craps": ["craps", "crap check", "craps check", "any crap"],
  two: ["snake eyes", "aces"],
  three: ["ace deuce", "acey deucey"],
  yo: ["eleven", "yo eleven", "yo leven"],
  twelve: ["boxcars", "midnight"],
  world: ["whirl"],
  ce: ["craps eleven", "c and e"],
  small: ["all small"],
  tall: ["all tall"],
  all: ["make em all", "make them all", "all or nothing", "all or nothing at all"],
};

/** What is left of a name once case, spacing, punctuation and filler are gone. */
function simplify(name: string): string {
  const [words = ""] = name.normalize("NFKC").toLowerCase().split(SUGGESTION_MARK);
  return words
    .replace(/['’‘`´ʼ]/g, "")
    .replace(NUMBER_WORD, (word) => ` ${NUMBER_WORDS.indexOf(word)} `)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(FILLER, "")
    .replace(/(?<=\d) +(?=\d)/g, "-") // The faces 1 and 2 are not the total 12.
    .replace(/ /g, "");
}

/** A hop's faces in either order. Run together, 11 and 12 could as well be totals, so those stay out. */
function facesOf({ id }: Spot): string[] {
  const [, a, b] = /(\d)-(\d)/.exec(id) ?? [];
  return a ? [`${a}-${b}`, `${b}-${a}`, ...[`${a}${b}`, `${b}${a}`].filter((faces) => Number(faces) > 12)] : [];
}

function namesOf(spot: Spot): string[] {
  const { id, kind, number, odds } = spot;
  const kinds = [kind, ...(SLANG[kind] ?? []), ...(odds ? ["odds", "free odds", "full odds", "max odds"] : [])];
  const numbers = number ? [number] : facesOf(spot);
  const numbered = numbers.flatMap((n) => kinds.flatMap((name) => [`${name} ${n}`, `${n} ${name}`]));
  const bare = spot.group === "number" ? [String(number)] : [];
  return [id, ...kinds, ...numbered, ...bare, ...(SLANG[id] ?? [])];
}

let index: Map<string, Spot[]> | undefined;

function spotsByName(): Map<string, Spot[]> {
  if (index) return index;
  index = new Map();
  for (const spot of SPOTS) {
    for (const name of new Set(namesOf(spot).map(simplify))) index.set(name, [...(index.get(name) ?? []), spot]);
  }
  return index;
}

/** Every spot that the text could mean. With the table's `point`, "odds 6" can mean the pass line's. */
export function spotsNamed(text: string, point: number | null = null): Spot[] | Refusal {
  const name = text.length > MAX_NAME_LENGTH ? "" : simplify(text);
  const onPoint = point && name.includes(String(point)) ? spotsByName().get(name.replace(String(point), "")) : [];
  const spots = [...(onPoint ?? []).filter((spot) => spot.odds && !spot.number), ...(spotsByName().get(name) ?? [])];
  if (spots.length > 0) return spots;
  return new Refusal(
    "There is no such bet. Name one at a time, such as `pass`, `come`, `odds`, `place 6`, `field`, `hard 8` or `hop 2-5`.",
  );
}

/** The one spot that the text means. `preferences` pick among several, such as the only odds that a player can take. */
export function parseSpot(
  text: string,
  point: number | null,
  ...preferences: ((spot: Spot) => boolean)[]
): Spot | Refusal {
  let fitting = spotsNamed(text, point);
  if (fitting instanceof Refusal) return fitting;
  for (const prefers of preferences) {
    const preferred: Spot[] = fitting.filter(prefers);
    // With none that fits, the first is refused for its own reason.
    fitting = preferred.length > 0 ? preferred : fitting.slice(0, 1);
  }
  // "come" is the come box, although it also begins the names of bets that have travelled.
  const only = fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => simplify(id) === simplify(text));
  if (only) return only;
  const choices = listOf(fitting.slice(0, 6).map(({ id }) => `\`${id}\``));
  return new Refusal(`That could be more than one bet. Say which, such as ${choices}.`);
}

/** The spots with a name that starts with the typed text, for suggestions. Those that it names outright come first. */
export function searchSpots(text: string, spots: readonly Spot[]): Spot[] {
  const typed = simplify(text.slice(0, MAX_NAME_LENGTH));
  const named = spotsByName().get(typed) ?? [];
  const begun = new Set([...spotsByName()].flatMap(([name, found]) => (name.startsWith(typed) ? found : [])));
  const found = spots.filter((spot) => begun.has(spot) || spot.id.includes(typed));
  return found.sort((a, b) => Number(named.includes(b)) - Number(named.includes(a)));
}
