import { readdirSync, readFileSync } from "node:fs";
import { readEnvFile, readVariables } from "./env-file.ts";

const LIKE_THE_NAME = /^(BOT_?|CRAPS_?|CLIENT_?)?TOKEN$|^DISC.*TOKEN|^DISCORD_?(TO\w*|KEY)$/i;
const LIKE_THE_FILE = /^[._]?env\b|\.env(\.txt)?$/i;
const SET = /^[ \t]*(export +)?DISCORD_TOKEN[ \t]*[=:][ \t]*["']?[\w-]/im;
const ANY_SET = /^[^#\n]*TOKEN *= *["']?[\w-]/im;
const TOKEN = /[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/;

/** A file that is named like .env and has a token, in whichever encoding an editor chose. */
function otherFile(): string | undefined {
  try {
    return readdirSync(".", { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== ".env" && LIKE_THE_FILE.test(entry.name))
      .find(({ name }) => ANY_SET.test(readFileSync(name, "latin1").replaceAll("\0", "")))?.name;
  } catch {
    return undefined;
  }
}

/** Where the host seems to have put the token that craps did not find, and how to mend that. Never the token itself. */
export function tokenNearMiss(): string | undefined {
  const text = readEnvFile();
  if (SET.test(text)) return "In .env, a blank DISCORD_TOKEN= follows the real one, and the last counts. Remove it.";
  const name = Object.keys(readVariables()).find((name) => LIKE_THE_NAME.test(name));
  if (name) return `${name} is set. If that is the bot's token, rename it to DISCORD_TOKEN.`;
  const line = text.split(/\r\n?|\n/).findIndex((line) => TOKEN.test(line)) + 1;
  if (line) return `Line ${line} of .env seems to hold a token. Make it DISCORD_TOKEN=<token>, with no # before it.`;
  const file = otherFile();
  return file && `${file} holds a token, but only a file named .env is read. Rename it, or copy the line to .env.`;
}
