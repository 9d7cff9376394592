// The calls that are not a list with a verb and an amount. Each is put in terms of those that are.
import { type Call, isIn, type Target, type Verb } from "../../engine/calls/call.ts";
import { GROUPS } from "../../engine/calls/groups.ts";
import { attempt, orThrow, Refusal } from "../../engine/refusal.ts";
import { refusal } from "../refusals.ts";
import { has, type Reading, readPlainCall, twoReadings, unclearChange } from "./call.ts";
import { isPart, lacksNumber, readList } from "./list.ts";
import type { Token } from "./tokens.ts";

/** "move my 6 to the 5". In "move 6 to 5" the last number looks like an amount. */
function readMove(tokens: Token[], { layout }: Reading): Call {
  const said = tokens.slice(1).flatMap((token): Token[] => {
    const isGoal = token.type === "amount" && token.lead === "to" && token.plain;
    return isGoal && isIn(token.amount, "chips")
      ? [{ type: "to" }, { type: "number", value: token.amount.chips }]
      : [token];
  });
  const at = said.findIndex(({ type }) => type === "to");
  const sides = at > 0 ? [said.slice(0, at), said.slice(at + 1)] : [];
  const targets = sides.flatMap((side) => {
    const isList = side.length > 0 && side.every((token) => isPart(token) || token.type === "upon");
    return isList ? (readList(side, layout) as Target[]) : ["everything" as const];
  });
  const [from, to] = targets;
  const isOne = (target: Target): boolean => !GROUPS.has(target) && !lacksNumber(target) && target !== "everything";
  if (targets.length !== 2 || from === to || to === "winners" || !targets.every(isOne)) throw refusal("move-what");
  return { verb: "move", targets };
}

/** "I'm up on the hardways" is never taken, as it may only be a remark. */
function askAboutUp(tokens: Token[], reading: Reading): never {
  const readings = (["same", "press"] satisfies Verb[]).map((verb) => {
    const said = tokens.map((token): Token => (token.type === "up" ? { type: "verb", verb } : token));
    const read = attempt(() => readPlainCall(said, reading));
    return read instanceof Refusal ? unclearChange() : read;
  });
  twoReadings(...readings);
}

/** "field all" stakes every chip. "all" is a bet and a plain word too, so this is tried last, and only on one bet. */
function readAllIn(tokens: Token[], reading: Reading): Call[] | undefined {
  if (!/^(all|everything)$/.test(tokens.at(-1)?.said ?? "")) return undefined;
  const bet = tokens.slice(0, tokens.at(-2)?.type === "for" ? -2 : -1);
  const read = attempt(() => readPlainCall([...bet, { type: "amount", amount: { percent: 100 } }], reading));
  const [target = "all", other] = read instanceof Refusal ? [] : (read[0]?.targets ?? []);
  const isClear = !other && !GROUPS.has(target) && !lacksNumber(target) && !["small", "tall", "all"].includes(target);
  return isClear && bet.every((token) => isPart(token) || token === bet[0]) ? (read as Call[]) : undefined;
}

export function readCall(tokens: Token[], reading: Reading): Call[] {
  const [first] = tokens;
  if (has(tokens, "undo")) throw refusal("undo-alone");
  if (first?.said === "up on" && has(tokens, "amount"))
    return readPlainCall(tokens.with(0, { type: "verb", verb: "press" }), reading);
  if (has(tokens, "up")) askAboutUp(tokens, reading);
  if (first?.type === "verb" && first.verb === "move") return [readMove(tokens, reading)];
  const read = attempt(() => readPlainCall(tokens, reading));
  return read instanceof Refusal ? orThrow(readAllIn(tokens, reading) ?? read) : read;
}
