import type { Simulation } from "../../simulator/sessions.ts";
import type { Text } from "../../text/catalogue.ts";
import { box, INK, line, type Pen, type Point, picture, tile, trace, write } from "./brush.ts";
import { shortAmount } from "./chips.ts";

type Bands = Simulation["bands"];

export const [WIDTH, HEIGHT] = [800, 440];
/** The width in pixels of one digit of a label. */
const DIGIT = 13;
const COLOURS = ["#4fe08f", "#ffa23e"];

/** Round figures that span a range in about four steps. */
function ticksOver(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, at) => (first + at) * step);
}

function drawPlans(t: Text, pen: Pen, plans: Bands[]): void {
  const all = plans.flat();
  const levels = all.flatMap(({ chips }) => chips);
  const ticks = ticksOver(Math.min(...levels), Math.max(...levels));
  const [low, high, rolls] = [ticks[0] as number, ticks.at(-1) as number, all.at(-1)?.roll as number];
  // Labels are shortened, as in 12k, only if they all stay different.
  const short = high >= 10_000 && new Set(ticks.map((chips) => shortAmount(chips))).size === ticks.length;
  // Some languages group digits with a narrow space, which a font need not have.
  const figure = (value: number): string => t.number(value).replace(/\s/g, " ");
  const labelOf = (chips: number): string => (short ? shortAmount(chips, t) : figure(chips));
  const left = Math.max(96, 20 + DIGIT * labelOf(high).length);
  const plot = box(left, 24, WIDTH - 40 - left, 368);
  const xOf = (roll: number): number => plot.x + (plot.width * roll) / rolls;
  const yOf = (chips: number): number => plot.y + (plot.height * (high - chips)) / (high - low);
  const level = (chips: number): Point[] => [0, rolls].map((roll) => [xOf(roll), yOf(chips)]);
  const curve = (bands: Bands, at: number): Point[] =>
    bands.map(({ roll, chips }) => [xOf(roll), yOf(chips[at] as number)]);

  tile(pen, box(0, 0, WIDTH, HEIGHT), 20, INK.night);
  for (const chips of ticks) {
    line(pen, level(chips), "#ffffff22", 1);
    write(pen, labelOf(chips), plot.x / 2, yOf(chips), 26, INK.white, plot.x - 10);
  }
  for (const roll of ticksOver(0, rolls).filter((roll) => roll <= rolls))
    write(pen, figure(roll), xOf(roll), HEIGHT - 24, 26);
  for (const [index, bands] of plans.entries()) {
    for (const [lower, upper, opacity] of [
      [0, 4, "30"],
      [1, 3, "48"],
    ] as const) {
      trace(pen, [...curve(bands, upper), ...curve(bands, lower).reverse()]);
      pen.fillStyle = `${COLOURS[index]}${opacity}`;
      pen.fill();
    }
  }
  pen.setLineDash([8, 8]);
  line(pen, level(levels[0] as number), INK.white, 2);
  pen.setLineDash([]);
  for (const [index, bands] of plans.entries()) {
    const colour = COLOURS[index] as string;
    for (const edge of [0, 4]) line(pen, curve(bands, edge), colour, 1.5);
    line(pen, curve(bands, 2), colour, 5);
  }
}

/** A chart of the players' chips as the rolls go by. It has no words, since the message explains it. */
export function drawBands(t: Text, plans: Bands[]): Promise<Buffer> {
  return picture(WIDTH, HEIGHT, (pen) => drawPlans(t, pen, plans));
}
