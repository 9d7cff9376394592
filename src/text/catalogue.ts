import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Messages } from "./messages.ts";

export type MessageId = keyof Messages;
/** A message that takes no arguments. */
export type Phrase = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];
export type Arguments<Id extends MessageId, Value> = [Messages[Id]] extends [never]
  ? []
  : [Record<Messages[Id], Value>];

/** One language. Call it for a message. */
export interface Text {
  <Id extends MessageId>(id: Id, ...args: Arguments<Id, string | number>): string;
  locale: string;
  number(value: number): string;
  /** With a plus sign for a gain. */
  signed(value: number): string;
  percent(share: number): string;
  list(items: readonly (string | number)[], type: "and" | "or"): string;
}

/** The plain game says the same few hundred things over and over, so messages of small numbers are remembered. */
const REMEMBERED = { messages: 4_096, below: 100, numbers: 2_000 };

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

type Pattern = Parameters<FluentBundle["formatPattern"]>[0];

/** A message that only has text or numbers put into it. Fluent would give the same, but leaves garbage that is slow to collect. */
function fillIn(pattern: Pattern, number: Text["number"], args?: Record<string, string | number>): string | undefined {
  if (typeof pattern === "string") return pattern;
  let text = "";
  for (const part of pattern) {
    const value = typeof part === "string" ? part : part.type === "var" && args?.[part.name];
    if (value === false || value === undefined) return undefined;
    text += typeof value === "string" ? value : number(value);
  }
  return text;
}

const FOLDER = dirname(createRequire(import.meta.url).resolve("#locales/en.ftl"));
/** Each is a file's name. */
export const LANGUAGES = readdirSync(FOLDER).flatMap((file) => (file.endsWith(".ftl") ? basename(file, ".ftl") : []));

/** Those that a server can choose. Discord allows 25 choices, and one is for the server's own language. */
export const LANGUAGE_CHOICES = LANGUAGES.slice(0, 24);

/** Reads a catalogue anew. `region` is a locale whose conventions take the place of the catalogue's own. */
export function load(language: string, region?: string): Text {
  const source = readFileSync(join(FOLDER, `${language}.ftl`), "utf8");
  const locale = region ?? /^locale *= *(\S+)/m.exec(source)?.[1] ?? language;
  // Names are isolated where they need it; the marks would show as boxes on some phones.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(source));

  const remembered = new Map<string, string>();
  const format = (id: string, args?: Record<string, string | number>): string => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern && language === "en") throw new Error(`The catalogue has no message ${id}.`);
    // A host's own catalogue can fall behind at an upgrade.
    if (!pattern) return (ENGLISH as unknown as typeof format)(id, args);
    const filled = fillIn(pattern, formats.number, args);
    if (filled !== undefined) return filled;
    let key: string | undefined = id;
    for (const name in args) {
      const value = args[name];
      key = key && typeof value === "number" && value < REMEMBERED.below ? `${key} ${name}${value}` : undefined;
    }
    const known = key && remembered.get(key);
    if (known) return known;
    const text = bundle.formatPattern(pattern, args);
    if (remembered.size >= REMEMBERED.messages) remembered.clear();
    if (key) remembered.set(key, text);
    return text;
  };

  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const formatter = once(() => new Intl.NumberFormat(locale, options));
    // A table shows the same few stakes again and again.
    const known = new Map<number, string>();
    return (value) => {
      if (value === 0 || !Number.isInteger(value) || Math.abs(value) > REMEMBERED.numbers)
        return formatter().format(value);
      const text = known.get(value) ?? formatter().format(value);
      known.set(value, text);
      return text;
    };
  };
  const lists = {
    and: once(() => new Intl.ListFormat(locale, { type: "conjunction" })),
    or: once(() => new Intl.ListFormat(locale, { type: "disjunction" })),
  };
  const formats: Omit<Text, never> = {
    locale,
    number: numbers({}),
    signed: numbers({ signDisplay: "exceptZero" }),
    percent: numbers({ style: "percent", maximumFractionDigits: 2, signDisplay: "negative" }),
    list: (items, type) => lists[type]().format(items.map(String)),
  };
  return Object.assign(format, formats) as Text;
}

export const ENGLISH = load("en");

/** The language for one of Discord's locales: `pt-BR.ftl` for pt-BR, and `es.ftl` for both es-ES and es-419. */
export function languageOf(locale: string): string {
  return [locale, locale.split("-")[0] as string].find((name) => LANGUAGES.includes(name)) ?? "en";
}

const loaded = new Map<string, Text>();

/** A catalogue is read when it is first needed. */
export function textIn(locale: string = "en"): Text {
  const known = loaded.get(locale);
  if (known) return known;
  const language = languageOf(locale);
  const text = language === "en" ? ENGLISH : load(language, language === locale ? undefined : locale);
  loaded.set(locale, text);
  return text;
}
