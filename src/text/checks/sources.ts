// Reads the catalogues' files, and keeps their faulty messages from Fluent.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { faultsIn } from "./check.ts";
import { type Fault, FaultyEnglish } from "./fault.ts";

export const FOLDER = dirname(createRequire(import.meta.url).resolve("#locales/en.ftl"));

export const hashOf = (source: string): string => createHash("sha256").update(source).digest("hex");

/** The hashes of the texts that have passed the tests. Checking those again would cost each start 0.2 s and 8 MB. */
const TESTED = readFileSync(join(FOLDER, "tested.txt"), "utf8");

/**
 * What is known about a catalogue. `hash` is that of the text which was checked, and is missing if it was unreadable.
 */
interface Inspection {
  hash?: string;
  /** Whether the text has passed the tests, and has not been edited since. */
  tested: boolean;
  /** A fault that is added here later takes effect when the language is next loaded. */
  faults: Fault[];
}

const inspections = new Map<string, Inspection>();

/** Reads a catalogue, and checks it unless this same text has been checked before. */
export function inspect(language: string): Inspection & { source: string } {
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(FOLDER, `${language}.ftl`)));
    // UTF-16 without a byte order mark can pass for UTF-8 with NULs.
    if (source.includes("\0")) throw new Error("it looks like UTF-16");
    const [hash, known] = [hashOf(source), inspections.get(language)];
    const tested = TESTED.includes(hash);
    const inspection = known?.hash === hash ? known : { hash, tested, faults: tested ? [] : faultsIn(source) };
    inspections.set(language, inspection);
    return { ...inspection, source };
  } catch (error) {
    const cause = `cannot be read as UTF-8 text (${(error as Error).message})`;
    return { source: "", tested: false, faults: [{ cause }] };
  }
}

/** A catalogue's text, with the first line of each faulty message made a comment, so that Fluent skips it. */
export function soundSource(language: string): string {
  const { source, faults } = inspect(language);
  if (faults.length === 0) return source;
  if (language === "en") throw new FaultyEnglish(join(FOLDER, "en.ftl"), faults);
  return source.replace(/^([\w-]+) *=/gm, (start, name) => (faults.some(({ id }) => id === name) ? "#" : start));
}
