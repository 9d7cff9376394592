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
function privatePartsOf(text: string): string[] {
  // PostgreSQL's URLs may leave the host out, and may give any part as a parameter instead.
  const url = text.replace("@/", "@localhost/");
  if (!URL.canParse(url)) return [];
  const { hostname, username, password, pathname, searchParams } = new URL(url);
  const parameters = ["host", "user", "password", "database"].flatMap((name) => searchParams.getAll(name));
  const parts = [password, username, hostname, pathname.slice(1), ...parameters];
  return parts.flatMap((part) => [part, decode(part)]);
}

/** A failed connection names the address that a host's name led to. Loopback addresses say nothing of the host. */
function withoutAddresses(text: string): string {
  return text
    .replace(/\b(?!127\.|0\.)\d{1,3}(\.\d{1,3}){3}\b/g, "<address>")
    .replace(/\b[\da-f]{1,4}(:[\da-f]{0,4}){2,7}\b/gi, "<address>");
}

function withoutHome(text: string): string {
  return homedir().length > 1 ? text.replaceAll(homedir(), "~") : text;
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
    const lines = this.#findings.map(({ level, name, text }) => {
      const safe = withoutHome(level === "problem" ? this.#withoutSecrets(text) : text);
      return MARKS[level].padEnd(MARK_WIDTH) + name.padEnd(NAME_WIDTH) + safe.replaceAll("\n", `\n${indent}`);
    });
    return [...lines, "", this.passed ? "The bot would run." : "The bot would not run."].join("\n");
  }

  /**
   * A problem can quote a server's error. Its last line is the fix, in the program's own words, and is left alone:
   * hiding a database's name such as "bot" there would garble the advice, and give the name away too.
   */
  #withoutSecrets(text: string): string {
    const fixAt = text.includes("\n") ? text.lastIndexOf("\n") : text.length;
    const escaped = (word: string): string => word.replace(/[^\p{L}\p{N}_\s-]/gu, "\\$&");
    // These two are the usual names of a database and its user, and tell nothing.
    const secrets = this.#hidden.filter((word) => word && !/^(craps|postgres)$/.test(word));
    let cause = text.slice(0, fixAt);
    for (const secret of secrets.sort((a, b) => b.length - a.length))
      cause = cause.replace(new RegExp(`(?<!\\w)${escaped(secret)}(?!\\w)`, "g"), "<hidden>");
    return withoutAddresses(cause) + text.slice(fixAt);
  }
}
