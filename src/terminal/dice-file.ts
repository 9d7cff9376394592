import { closeSync, openSync, readSync } from "node:fs";
import type { Roll } from "../game/rules.ts";
import { EXIT, Stop } from "../host/stop.ts";

const MOST_MEGABYTES = 10;
/** Two dice in brackets, and perhaps their total; or two dice with a comma, a dash or nothing between them. */
const ROLL = /(?:\( ?([1-6]) ?[,-] ?([1-6]) ?\)(?: (1[0-2]|[2-9]))?|([1-6])(?: ?[,-] ?)?([1-6]))(?: |$)/y;

/** The rolls on a line, or undefined if anything else is on it. */
function rollsOn(line: string): Roll[] | undefined {
  const rolls: Roll[] = [];
  for (ROLL.lastIndex = 0; ROLL.lastIndex < line.length; ) {
    const match = ROLL.exec(line);
    if (!match) return undefined;
    const [first, second] = [Number(match[1] ?? match[4]), Number(match[2] ?? match[5])];
    if (match[3] && Number(match[3]) !== first + second) return undefined;
    rolls.push([first, second]);
  }
  return rolls;
}

/** A header is made of words. A line that starts like a roll, or has one in it, is more likely a mistyped roll. */
function isHeader(line: string): boolean {
  return /^[^\d(]*\p{L}/u.test(line) && !line.split(" ").some((word) => rollsOn(word));
}

export function parseDice(text: string): Roll[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\s+/g, " ").trim());
  const first = lines.findIndex((line) => line !== "");
  const rolls = lines.flatMap((line, index) => {
    const found = index === first && isHeader(line) ? [] : rollsOn(line);
    if (found) return found;
    const shown = JSON.stringify(line.length > 40 ? `${line.slice(0, 40)}…` : line);
    throw new Stop(
      EXIT.usage,
      `--dice: line ${index + 1} is not a roll: ${shown}. Write rolls as 3,4 or 3-4 or 34 or (3,4) 7.`,
    );
  });
  if (rolls.length === 0) throw new Stop(EXIT.usage, "--dice: the file has no rolls.");
  return rolls;
}

/** The rolls in a file. A pipe has no size to ask for, so it reads no further than the limit. */
export function readDice(path: string): Roll[] {
  const buffer = Buffer.alloc(MOST_MEGABYTES * 1e6 + 1);
  let length = 0;
  try {
    const file = openSync(path, "r");
    for (let read = 1; read > 0 && length < buffer.length; length += read)
      read = readSync(file, buffer, length, buffer.length - length, null);
    closeSync(file);
  } catch (error) {
    throw new Stop(EXIT.usage, `--dice: ${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (length === buffer.length) throw new Stop(EXIT.usage, `--dice: the file is larger than ${MOST_MEGABYTES} MB.`);
  return parseDice(buffer.toString("utf8", 0, length));
}
