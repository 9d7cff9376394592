import type { Text } from "../../text/catalogue.ts";
import { dashedLine, drawAxes, HEIGHT, WIDTH } from "./axes.ts";
import { box, disc, INK, line, type Pen, type Point, picture, tile } from "./brush.ts";
import { isNearlyBlack } from "./palette.ts";

/** One player's net over an evening, in the colour and the shape of their chips. */
export interface Curve {
  points: [throws: number, net: number][];
  fill: string;
  square?: boolean;
}

function drawPlayers(t: Text, pen: Pen, curves: Curve[], throws: number): void {
  const nets = curves.flatMap(({ points }) => points.map(([, net]) => net));
  const plot = drawAxes(t, pen, [0, ...nets], throws);
  dashedLine(pen, [plot(0, 0), plot(throws, 0)], INK.white, 2);
  pen.lineJoin = "round";
  for (const { points, fill, square } of curves) {
    const path = points.map((point) => plot(...point));
    const [x, y] = path.at(-1) as Point;
    const rim = isNearlyBlack(fill) ? INK.white : INK.night;
    line(pen, path, rim, 8);
    (square ? dashedLine : line)(pen, path, fill, 5);
    if (square) tile(pen, box(x - 11, y - 11, 22, 22), 0, fill, rim);
    else disc(pen, x, y, 12, fill, rim);
  }
}

/** A chart of each player's net over the throws. It has no words, since the message explains it. */
export function drawCurves(t: Text, curves: Curve[], throws: number): Promise<Buffer> {
  return picture(WIDTH, HEIGHT, (pen) => drawPlayers(t, pen, curves, throws));
}
