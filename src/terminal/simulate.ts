import { parseArgs } from "node:util";
import { Refusal } from "../engine/refusal.ts";
import { EXIT, Stop } from "../host/stop.ts";
import { type SimulateOptions, simulate } from "../simulator/simulate.ts";
import { newSeed } from "../simulator/trial.ts";
import { parseAmount } from "../text/amounts.ts";
import { ENGLISH as t } from "../text/catalogue.ts";
import { plainDigits } from "../text/digits.ts";
import { reasonOf } from "../text/refusals.ts";
import { figureLines } from "../views/simulation.ts";
import { plainText } from "./render.ts";

const NUMBERS = [
  "sessions",
  "rolls",
  "chips",
  "seed",
  "unit",
  "stop-loss",
  "stop-win",
  "min-bet",
  "max-bet",
  "min-prop",
];
const WORDS = ["game", "odds", "field", "against"];
/** Shorter runs show no progress. */
const PROGRESS_EVERY_MS = 1_000;

function optionsOf(values: Record<string, string | boolean | undefined>): SimulateOptions {
  const entries = [...NUMBERS, ...WORDS].flatMap((flag) => {
    const text = values[flag];
    if (typeof text !== "string") return [];
    const value = WORDS.includes(flag)
      ? plainDigits(text).trim().toLowerCase()
      : flag === "seed"
        ? Number(plainDigits(text).trim() || "none")
        : parseAmount(text);
    if (value instanceof Refusal) throw new Stop(EXIT.usage, `--${flag}: ${plainText(reasonOf(t, value))}`);
    return [[flag.replace(/-(.)/, (_, letter) => letter.toUpperCase()), value]];
  });
  return { seed: newSeed(), ...Object.fromEntries(entries) };
}

/** `craps simulate`. Progress goes to standard error, so that the result can be piped. */
export function runSimulation(args: string[]): string {
  const flags = Object.fromEntries([...NUMBERS, ...WORDS].map((flag) => [flag, { type: "string" as const }]));
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...flags, json: { type: "boolean" } },
  });
  if (positionals.length === 0) throw new Stop(EXIT.usage, 'Give a plan, as in: craps simulate "pass 10, full odds"');
  const { against, ...options } = optionsOf(values) as SimulateOptions & { against?: string };
  const plans = [positionals.join(" "), ...(against ? [against] : [])];
  let shownAt = performance.now();
  let shown = false;
  try {
    const results = plans.map((bets, index) => {
      const onProgress = (done: number): void => {
        if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
        [shownAt, shown] = [performance.now(), true];
        process.stderr.write(
          `${Math.floor((100 * (index + done)) / plans.length)}%${process.stderr.isTTY ? "\r" : "\n"}`,
        );
      };
      return simulate(bets, { ...options, onProgress });
    });
    if (values.json) return JSON.stringify({ ...results[0], against: results[1] });
    const parts = results.map(
      (result, index) =>
        `${plans[index]}\n${t("simulation-played", { sessions: result.sessions, rolls: result.rolls, seed: String(result.seed) })}\n${plainText(figureLines(t, result))}`,
    );
    return [...parts, plainText(t("simulation-moral"))].join("\n\n");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Stop(
      EXIT.usage,
      plainText(error.message).replace(
        /^(min|max|stop)([A-Z])/,
        (_, first, letter) => `${first}-${letter.toLowerCase()}`,
      ),
    );
  } finally {
    if (shown && process.stderr.isTTY) process.stderr.write("    \r");
  }
}
