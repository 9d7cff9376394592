import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parse } from "dotenv";
import { EXIT, Stop } from "../stop.ts";

export const ENV_FILE = resolve(".env");

export const PASSWORD_ESCAPES = "In a password, write # as %23, / as %2F, ? as %3F and % as %25.";

export function badSetting(name: string, problem: string, fix: string): Stop {
  const also = /^(DISCORD_TOKEN|STORE_URL|DATABASE_URL)$/.test(name) ? ` for it and for ${name}_FILE` : "";
  const where = `craps looked${also} in the environment, then in ${ENV_FILE} (which must be UTF-8).`;
  return new Stop(EXIT.badSetting, `${name} ${problem}.\n${where}\n${fix}`);
}

export function readText(path: string): string {
  return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
}

export function inHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}

export function readEnvFile(): string {
  try {
    const text = existsSync(ENV_FILE) ? readText(ENV_FILE) : "";
    // UTF-16 without a mark, as Windows PowerShell's >> appends it, passes for UTF-8 with NULs.
    const line = text.split("\n").findIndex((line) => line.includes("\0")) + 1;
    if (line) throw new Error(`line ${line} is not UTF-8, and looks like UTF-16`);
    return text;
  } catch (error) {
    const problem = `cannot be read from the file (${(error as Error).message})`;
    throw badSetting("DISCORD_TOKEN and the other settings", problem, "Save it as UTF-8 text that this user can read.");
  }
}

/** dotenv takes a # for a comment even within a password or a contact. Quotes keep the value whole. */
const HASH_IN_PASSWORD = /^([ \t]*(?:export +)?(?:PGPASSWORD *= *|\w+_URL *= *(?=postgres)))([^\s"'`#]+#[^\s`]*)/gim;
const HASH_IN_CONTACT = /^([ \t]*(?:export +)?PRIVACY_CONTACT *= *)(?!["'])((?:[^\r\n`#]*#[^\s`#]+)+[^\r\n`#]*)/gim;

/** A value without the quotes, comment and spaces around it, all of which `docker run --env-file` passes on. */
export function unwrapped(name: string, text: string): string {
  const value = text.trim();
  // A file whose name really has a quote or a # in it may hold games, so its name is left whole.
  if (/^sqlite:\/\//i.test(value) && existsSync(inHome(value.slice("sqlite://".length)))) return value;
  // In free text or a folder's name, as in "ask in #help", a # starts a comment only if a space follows.
  const comment = /^(PGPASSWORD|PRIVACY_CONTACT)$/.test(name) ? /\s+#(\s.*)?$/ : /(^|\s+)#(\s.*|[^/\\]*)$/;
  return /^(["'`])(.*?)\1(\s*#.*)?$/.exec(value)?.[2] ?? value.replace(comment, "");
}

/** The file's variables, overridden by the environment's. One that is blank counts as not set. */
export function readVariables(): Record<string, string> {
  const parsed = parse(readEnvFile().replace(HASH_IN_PASSWORD, "$1`$2`").replace(HASH_IN_CONTACT, "$1`$2`"));
  const all = [
    ...Object.entries(parsed).map(([name, value]) => [name.toUpperCase(), value] as const),
    ...Object.entries(process.env).map(([name, value = ""]) => [name, unwrapped(name, value)] as const),
  ];
  const variables: Record<string, string> = {};
  for (const [name, value] of all) {
    if (value.trim()) variables[name] = name === "PGPASSWORD" ? value : value.trim();
    if (name === "PGSSLMODE" && variables[name]) variables[name] = variables[name].toLowerCase();
    // pg reads its PG variables from the environment alone.
    if (name.startsWith("PG")) process.env[name] = variables[name] ?? "";
  }
  return variables;
}

/** Keeps the rest of the file, and leaves it readable by its owner alone. */
export function saveToken(token: string): void {
  const others = readEnvFile().replace(/^[ \t]*(export +)?DISCORD_TOKEN[ \t]*[=:].*(\r?\n)?/gim, "");
  try {
    if (existsSync(ENV_FILE)) chmodSync(ENV_FILE, 0o600);
    writeFileSync(ENV_FILE, `DISCORD_TOKEN=${token}\n${others}`, { mode: 0o600 });
  } catch (error) {
    const fix = "Start the bot in a folder that this user can write to, or set it in the environment.";
    throw badSetting("DISCORD_TOKEN", `works, but cannot be saved (${(error as Error).message})`, fix);
  }
}
