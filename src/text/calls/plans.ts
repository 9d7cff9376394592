import type { Layout } from "../../engine/bets/layout.ts";
import { isIn, splitTarget, type Target } from "../../engine/calls/call.ts";
import type { OnWin, Plan } from "../../engine/plans/plan.ts";
import { Refusal } from "../../engine/refusal.ts";
import { plainDigits } from "../digits.ts";
import { refusal } from "../refusals.ts";
import { MAX_SENTENCE_LENGTH, parseCalls, withoutRemarks } from "./parse.ts";
import { NUMBERS } from "./words.ts";
import { writeCall } from "./write.ts";

/** Each is a sentence for a unit, of which `fives` is the number of fives, rounded up. */
const NAMED_PLANS = {
  "pass-odds": { names: "pass with odds, pass and odds, pass odds", words: (unit) => `pass ${unit}, full odds` },
  molly: {
    names: "molly, three point molly, 3 point molly",
    words: (unit) => `pass ${unit}, come ${unit}, full odds, up to 2 come`,
  },
  dolly: {
    names: "dolly, three point dolly, 3 point dolly, dont molly",
    words: (unit) => `dont pass ${unit}, dont come ${unit}, full odds, up to 2 dont come`,
  },
  "six-eight": { names: "six eight, six and eight, 6 and 8, 6 8", words: (_, fives) => `6 and 8 for ${6 * fives}` },
  "inside-press": {
    names: "inside press, inside with a press",
    words: (_, fives) => `inside for ${22 * fives}, press once`,
  },
  "iron-cross": { names: "iron cross", words: (_, fives) => `iron cross for ${22 * fives}` },
} satisfies Record<string, { names: string; words(unit: number, fives: number): string }>;

export type PlanName = keyof typeof NAMED_PLANS;
export const PLAN_NAMES = Object.keys(NAMED_PLANS) as PlanName[];

const COUNT = `(\\d{1,2}|${Object.keys(NUMBERS).slice(1, 21).join("|")})`;
const COME = "(don'?t[ -]?come|dc|come)s?\\b(?: bets?)?";
const MOST = new RegExp(
  `^(?:(?:up to|at most|max|maximum(?: of)?) ${COUNT} ${COME}|${COUNT} (don'?t[ -]?come|dc|come) bets?)(.*)$`,
);
const MOST_AFTER = new RegExp(`^(${COME}.*?) (?:up to|at most|max) ${COUNT}(?: bets?)?$`);
const ONCE = /^press\b(.*)\bonce$/;
const DOWN = new RegExp(`^(.*)\\bafter ${COUNT} (?:hits?|wins?)$`);
/** After a bet, the dealer would take it for a change to that bet. */
const BARE_PRESS = /^(?:press|parlay)$/;
const COLLECT = /^collect\b(.*)$/;
const ON_A_WIN = /^(?:on (?:a|each|every) (?:win|hit):? )|(?: on (?:a|each|every) (?:win|hit))$/;

const countOf = (word: string = ""): number => NUMBERS[word] ?? Number(word);

export function planNamed(typed: string): PlanName | undefined {
  const words = plainDigits(withoutRemarks(typed))
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace("&", " and ");
  const name = words
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(/^the /, "");
  return PLAN_NAMES.find((id) => NAMED_PLANS[id].names.split(", ").includes(name));
}

/** A rule for wins, with the words that name its bets. */
function winRuleIn(clause: string): [words: string, Omit<OnWin, "targets">] | undefined {
  const [once, down, collect] = [ONCE.exec(clause), DOWN.exec(clause), COLLECT.exec(clause)];
  if (down && /\bdown\b/.test(clause))
    return [
      `${down[1]?.replace(/\b(don'?t[ -]come) down\b/, "$1 bet down").replace(/\bcome down\b/, "down")}`,
      { downAfter: countOf(down[2]) },
    ];
  return once ? [`${once[1]} down`, { press: "once" }] : collect ? [`${collect[1]} down`, {}] : undefined;
}

/** Reads a plan's name, or dealer calls with a few more for systems. `unit` is for a named plan, or a bet with no amount. */
export function parsePlan(typed: string, layout: Layout, unit: number): Plan | Refusal {
  if (typed.length > MAX_SENTENCE_LENGTH) return refusal("sentence-long", { most: MAX_SENTENCE_LENGTH });
  const name = planNamed(typed);
  const sentence = name ? NAMED_PLANS[name].words(unit, Math.ceil(unit / 5)) : withoutRemarks(typed);
  const plan: Plan = { calls: [], most: {}, wins: [] };
  const [bets, limited]: [string[], Target[]] = [[], []];
  const targetsOf = (targets: Target[]): Target[] =>
    targets.filter((target) => target !== "everything" && target !== "winners");
  for (const part of plainDigits(sentence)
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .split(/,(?!\d{3}\b)|;|\bthen\b|\n|\band (?=press|collect|up to|come down)/)) {
    const clause = part.replace(/\s+/g, " ").trim().replace(/\.$/, "").replace(ON_A_WIN, "");
    const [before, after, rule] = [MOST.exec(clause), MOST_AFTER.exec(clause), winRuleIn(clause)];
    if (before || after) {
      const kind = (before?.[2] ?? before?.[4] ?? after?.[2]) === "come" ? "come" : "dont-come";
      plan.most[kind] = countOf(before?.[1] ?? before?.[3] ?? after?.[3]);
      if (!plan.most[kind]) return refusal("plan-count");
      const words = after?.[1] ?? (before?.[5]?.trim() && `${kind} ${before[5]}`);
      if (words) bets.push(words);
      else limited.push(kind);
    } else if (rule) {
      const calls = parseCalls(rule[0], { layout });
      if (calls instanceof Refusal) return calls;
      if (rule[1].downAfter === 0) return refusal("plan-count");
      if (calls.some(({ verb }) => verb !== "down")) return refusal("plan-call", { call: { typed: clause } });
      plan.wins.push({ targets: targetsOf(calls.flatMap(({ targets }) => targets)), ...rule[1] });
    } else if (BARE_PRESS.test(clause)) return refusal("plan-call", { call: { typed: clause } });
    else if (clause) bets.push(clause.replace(/^press (?:up )?to\b/, "press everything to"));
  }
  const calls = bets.length > 0 ? parseCalls(bets.join(", "), { layout }) : [];
  if (calls instanceof Refusal) return calls;
  for (const call of calls) {
    const { verb, targets, amount } = call;
    if (verb === "bet")
      plan.calls.push({
        ...call,
        amount: amount ?? (targets.every((target) => splitTarget(target).isOdds) ? "max" : { chips: unit }),
        ...(!amount && { each: true }),
      });
    else if (verb === "set" && isIn(amount, "chips"))
      plan.wins.push({ targets: targetsOf(targets), press: amount.chips });
    else return refusal("plan-call", { call: { typed: writeCall(call) } });
  }
  // "up to 2 come bets" by itself asks for them too.
  for (const kind of limited)
    if (!plan.calls.some(({ targets }) => targets.includes(kind)))
      plan.calls.push({ verb: "bet", targets: [kind], amount: { chips: unit } });
  return plan;
}

/** A sentence that reads back as the same plan, but for its stops. */
export function writePlan({ calls, most, wins }: Plan): string {
  const rules = wins.map(({ targets, press, downAfter }) => {
    const list = targets.length > 0 ? `${writeCall({ verb: "bet", targets }).replace(/come$/, "come bet")} ` : "";
    if (downAfter) return `${list}down after ${downAfter} ${downAfter > 1 ? "hits" : "hit"}`;
    return press === undefined ? `collect ${list}`.trim() : `press ${list}${press === "once" ? press : `to ${press}`}`;
  });
  return [...calls.map(writeCall), ...Object.entries(most).map(([kind, count]) => `up to ${count} ${kind}`), ...rules]
    .map((words) => words.replace(/^odds for max$/, "full odds").replace(/\b(iron|dont)-/g, "$1 "))
    .join("; ");
}
