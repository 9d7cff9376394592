import { homedir } from "node:os";
import { unescape as decode } from "node:querystring";
import { Stop } from "../host/stop.ts";
import { messageOf } from "../store/errors.ts";

/** With a "problem" the bot would not run. A "note" is worth the host's attention all the same. */
export interface Finding {
  level: "ok" | "note" | "problem";
  text: string;
}

export const ok = (text: string): Finding => ({ level: "ok", text });
export const note = (text: string): Finding => ({ level: "note", text });
export const problem = (text: string): Finding => ({ level: "problem", text });

const MARKS = { ok: "ok", note: "note", problem: "FAIL" };
const [MARK_WIDTH, NAME_WIDTH] = [6, 13];

/** The parts of a URL that say who the host is, or would let someone else in. */
function privatePartsOf(url: string): string[] {
  if (!URL.canParse(url)) return [];
  const { hostname, username, password, pathname } = new URL(url);
  return [url, password, username, hostname, pathname.slice(1)].flatMap((part) => [part, decode(part)]);
}

/** The findings of `craps doctor`, as lines that are safe to paste. */
export class Report {
  readonly #findings: (Finding & { name: string })[] = [];
  readonly #hidden: string[] = [];

  get passed(): boolean {
    return this.#findings.every(({ level }) => level !== "problem");
  }

  /** Keeps some secrets out of the report, and of those that are URLs each private part too. */
  hide(...secrets: (string | undefined)[]): void {
    this.#hidden.push(...secrets.flatMap((secret) => (secret ? [secret, ...privatePartsOf(secret)] : [])));
  }

  /** Runs a check. One that throws has found a problem, and a `Stop` says in the start's own words how to fix it. */
  async check(name: string, find: () => Finding[] | Promise<Finding[]>): Promise<void> {
    try {
      this.#findings.push(...(await find()).map((finding) => ({ ...finding, name })));
    } catch (error) {
      const fix = error instanceof Stop ? "" : "\nMend that, then run craps doctor again.";
      this.#findings.push({ ...problem(messageOf(error) + fix), name });
    }
  }

  toString(): string {
    const indent = " ".repeat(MARK_WIDTH + NAME_WIDTH);
    const lines = this.#findings.map(
      ({ level, name, text }) =>
        MARKS[level].padEnd(MARK_WIDTH) + name.padEnd(NAME_WIDTH) + this.#safe(text).replaceAll("\n", `\n${indent}`),
    );
    return [...lines, "", this.passed ? "The bot would run." : "The bot would not run."].join("\n");
  }

  #safe(text: string): string {
    const escaped = (word: string): string => word.replace(/[^\p{L}\p{N}_\s-]/gu, "\\$&");
    // A database or its user is often named after the program, and hiding that word would only garble the advice.
    const words = this.#hidden.filter((word) => word && !/^(craps|postgres)$/.test(word));
    const safe = words
      .sort((a, b) => b.length - a.length)
      .reduce((safe, word) => safe.replace(new RegExp(`(?<!\\w)${escaped(word)}(?!\\w)`, "g"), "<hidden>"), text)
      .replace(/\b(?!127\.|0\.)\d{1,3}(\.\d{1,3}){3}\b/g, "<address>");
    return homedir().length > 1 ? safe.replaceAll(homedir(), "~") : safe;
  }
}
