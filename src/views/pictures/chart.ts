import type { Text } from "../../text/catalogue.ts";
import { disc, INK, line, type Pen, type Point, picture, tile, write } from "./brush.ts";
import { shortAmount } from "./chips.ts";

export interface Bar {
  total: number;
  rolled: number;
  expected: number;
}

const [WIDTH, HEIGHT] = [800, 400];
const [TOP, BASE] = [28, 312];
const STEP = 68;
const BAR = "#2fae6b";

function drawBars(t: Text, pen: Pen, bars: Bar[]): void {
  const highest = Math.max(...bars.flatMap(({ rolled, expected }) => [rolled, expected]));
  const xOf = (total: number): number => WIDTH / 2 + (total - 7) * STEP;
  const yOf = (count: number): number => Math.round(BASE - ((BASE - TOP) * count) / highest);

  tile(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, 20, INK.night);

  for (const { total, rolled } of bars) {
    tile(pen, { x: xOf(total) - 26, y: yOf(rolled), width: 52, height: BASE - yOf(rolled) + 2 }, 2, BAR);
    write(pen, String(total), xOf(total), BASE + 26, 30);
    write(pen, `${shortAmount(rolled, t)}×`, xOf(total), BASE + 60, 22, "#7fe0ac");
  }
  const fair = bars.map(({ total, expected }): Point => [xOf(total), yOf(expected)]);
  line(pen, fair, INK.gold, 3);
  for (const [x, y] of fair) disc(pen, x, y, 7, INK.gold);
}

/** A bar chart of how often each total was rolled. It has no words, since the message explains it. */
export function drawChart(t: Text, bars: Bar[]): Promise<Buffer> {
  return picture(WIDTH, HEIGHT, (pen) => drawBars(t, pen, bars));
}
