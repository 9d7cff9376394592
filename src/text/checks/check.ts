// Finds the faults that a catalogue's own text shows.
import { type Expression, type Junk, type Message, type Pattern, parse, type Term, Visitor } from "@fluent/syntax";
import { MESSAGES } from "../messages.ts";
import type { Fault } from "./fault.ts";
import { longestAllowed } from "./lengths.ts";

type Entries = Map<string, Message | Term>;

const LONGEST_MESSAGE = 2_000;
const MISSING_SHOWN = 5;

/** The arguments that the code passes to a message, or undefined if it has no such message. */
function argumentsOf(id: string): readonly string[] | undefined {
  return Object.hasOwn(MESSAGES, id) ? MESSAGES[id as keyof typeof MESSAGES] : undefined;
}

/** What an entry uses, each as it is written: `$argument`, `FUNCTION()`, `message`, `-term` or `-term.attribute`. */
export function referencesOf(entry: Message | Term): string[] {
  const found: string[] = [];
  class Collector extends Visitor {
    override visit(node: Expression): void {
      if (node.type === "VariableReference") found.push(`$${node.id.name}`);
      else if (node.type === "FunctionReference") found.push(`${node.id.name}()`);
      else if (node.type === "MessageReference" || node.type === "TermReference")
        found.push(node.attribute ? `${idOf(node)}.${node.attribute.name}` : idOf(node));
      this.genericVisit(node);
    }
  }
  // Most messages are text alone, and the visitor is slow.
  for (const { value } of [entry, ...entry.attributes])
    for (const part of value?.elements ?? []) if (part.type === "Placeable") new Collector().visit(part);
  return found;
}

function idOf({ type, id }: { type: string; id: { name: string } }): string {
  return type.startsWith("Term") ? `-${id.name}` : id.name;
}

/** The longest text that a pattern can give, with one character for each argument. */
function longestText(pattern: Pattern | null | undefined, entries: Entries, trail: string[]): string {
  const textOf = (part: Expression): string => {
    if (part.type === "Placeable") return textOf(part.expression);
    if (part.type === "StringLiteral") return part.parse().value;
    if (part.type === "SelectExpression")
      return part.variants
        .map(({ value }) => longestText(value, entries, trail))
        .reduce((longest, text) => (text.length > longest.length ? text : longest));
    if ((part.type !== "MessageReference" && part.type !== "TermReference") || trail.includes(idOf(part))) return "0";
    return longestText(entries.get(idOf(part))?.value, entries, [...trail, idOf(part)]) || "0";
  };
  const parts = pattern?.elements.map((part) => (part.type === "TextElement" ? part.value : textOf(part)));
  return parts?.join("").slice(0, 10 * LONGEST_MESSAGE) ?? "";
}

export function isLocale(tag: string): boolean {
  try {
    return Intl.PluralRules.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/**
 * What is wrong with one of an entry's references. `given` is undefined for a term, whose arguments are not checked.
 */
function referenceFault(reference: string, given: readonly string[] | undefined, entries: Entries): string | false {
  const lacks = (name: string): boolean => given !== undefined && !given.includes(name);
  const [name = "", attribute] = reference.split(".");
  if (name.startsWith("$"))
    return lacks(name.slice(1)) && `uses ${name}, but is given ${given?.map((n) => `$${n}`).join(", ") || "none"}`;
  if (name === "NUMBER()") return false;
  const [target, needed] = [entries.get(name), argumentsOf(name)];
  // A message that the file should have, but lacks, is reported once, as missing from the file.
  const found = attribute ? target?.attributes.some(({ id }) => id.name === attribute) : target || needed;
  if (!found) return `refers to ${reference}, which is missing`;
  return !!needed?.some(lacks) && `refers to ${name}, which needs other arguments`;
}

/** The first thing that is wrong with an entry. */
function causeOf(id: string, entry: Message | Term, entries: Entries): string | false {
  const given = argumentsOf(id);
  if (!given && entry.type === "Message") return "is no message of this version of craps";
  const reached = new Set(referencesOf(entry));
  const badReference = [...reached].map((reference) => referenceFault(reference, given, entries)).find(Boolean);
  if (badReference) return badReference;
  // A set's iterator also visits what is added meanwhile.
  for (const name of reached) {
    const target = entries.get(name);
    if (target) for (const next of referencesOf(target)) reached.add(next);
  }
  if (reached.has(id)) return "refers to itself, in a cycle";
  if (!given) return false;
  const [text, most] = [longestText(entry.value, entries, [id]), longestAllowed(id) ?? LONGEST_MESSAGE];
  if (!text.trim() && !id.startsWith("typed-")) return "is empty";
  if (id === "locale" && !isLocale(text)) return `is ${text}, which is not a language tag such as it-IT`;
  return text.length > most && `has ${text.length} characters, and only ${most} fit`;
}

/** A line with no = is taken for a part of the message above it that has lost its indent. */
function syntaxFault({ content, annotations: [error] }: Junk, source: string, above?: string): Fault {
  const id = /^-?[a-z][\w-]*(?= *=)/i.exec(content)?.[0] ?? (/^.*=/.test(content) ? undefined : above);
  const line = source.slice(0, error?.span?.start).split("\n").length;
  const problem = error?.code === "E0005" ? "is empty" : "has a syntax error";
  return { id, cause: `${problem} on line ${line} (${error?.message})` };
}

export function faultsIn(source: string): Fault[] {
  const entries: Entries = new Map();
  const faults: Fault[] = [];
  let above: string | undefined;
  for (const entry of parse(source, { withSpans: false }).body) {
    if (entry.type === "Junk") faults.push(syntaxFault(entry, source, above));
    above = undefined;
    if (entry.type !== "Message" && entry.type !== "Term") continue;
    above = idOf(entry);
    if (entries.has(above)) faults.push({ id: above, cause: "is defined twice" });
    entries.set(above, entry);
  }
  for (const [id, entry] of entries) {
    const cause = causeOf(id, entry, entries);
    if (cause) faults.push({ id, cause });
  }
  const missing = Object.keys(MESSAGES).filter((id) => !entries.has(id) && !faults.some((fault) => fault.id === id));
  const more = missing.length > MISSING_SHOWN ? ` and ${missing.length - MISSING_SHOWN} more` : "";
  if (missing.length > 0) faults.push({ cause: `lacks ${missing.slice(0, MISSING_SHOWN).join(", ")}${more}` });
  return faults;
}
