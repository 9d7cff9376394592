import { createRequire } from "node:module";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Canvas, SKRSContext2D } from "@napi-rs/canvas";
import pLimit from "p-limit";

export type Pen = SKRSContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const INK = {
  white: "#f7f3e8",
  gold: "#ffd65a",
  coral: "#ff9285",
  red: "#d5262b",
  black: "#17191c",
  felt: "#0d6b3c",
  panel: "#0a5a32",
  shade: "#06391f",
  night: "#123524",
  rail: "#4a2713",
  grain: "#7a4a26",
  won: "#25a244",
  lost: "#6e1d22",
} as const;

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

const FONT = "Craps";
const FONT_FILE = "@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff2";

type Library = typeof import("@napi-rs/canvas");
let loaded: Library | undefined;

/**
 * The canvas library is loaded only for the first picture, to save memory. It uses `require`, since an `import()` that
 * has failed cannot be tried again.
 */
function library(): Library {
  if (loaded) return loaded;
  const require = createRequire(import.meta.url);
  const found: Library = require("@napi-rs/canvas");
  if (!found.GlobalFonts.registerFromPath(require.resolve(FONT_FILE), FONT))
    throw new Error("The font was not loaded.");
  loaded = found;
  return found;
}

export function createCanvas(width: number, height: number): Canvas {
  return library().createCanvas(width, height);
}

/** The pips of each face, as cells of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Writes text centred on a point, squeezed if it is wider than `most`. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string = INK.white,
  most?: number,
): void {
  pen.font = `${size}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  // Capitals and digits are 0.7 of the size high.
  pen.fillText(text, x, Math.round(y + size * 0.35), most);
}

/** How a shape is filled and outlined. */
type Finish = [fill: string | null, stroke?: string, lineWidth?: number];

function paint(pen: Pen, ...[fill, stroke, lineWidth = 2]: Finish): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = lineWidth;
    pen.stroke();
  }
}

export function disc(pen: Pen, x: number, y: number, radius: number, ...finish: Finish): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  paint(pen, ...finish);
}

export function tile(pen: Pen, { x, y, width, height }: Box, radius: number, ...finish: Finish): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  paint(pen, ...finish);
}

export type Point = [x: number, y: number];

/** Starts a path through some points. */
export function trace(pen: Pen, points: Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function line(pen: Pen, points: Point[], colour: string, width: number): void {
  trace(pen, points);
  paint(pen, null, colour, width);
}

/** A red casino die, centred on a point. */
export function drawDie(pen: Pen, face: number, x: number, y: number, size: number): void {
  tile(pen, box(x - size / 2, y - size / 2, size, size), size / 6, INK.red, INK.lost, size / 32);
  for (const cell of PIPS[face - 1] ?? []) {
    disc(pen, x + ((cell % 3) - 1) * size * 0.27, y + (Math.floor(cell / 3) - 1) * size * 0.27, size / 10, INK.white);
  }
}

/** Each canvas takes megabytes, so a rush of pictures waits its turn. */
const inTurn = pLimit(3);

/** Draws and encodes a picture. Other players are served between the steps, and the encoding is on libuv's threads. */
export function picture(width: number, height: number, draw: (pen: Pen) => void): Promise<Buffer> {
  return inTurn(async () => {
    await nextTurn();
    const canvas = createCanvas(width, height);
    draw(canvas.getContext("2d"));
    await nextTurn();
    // Flat colours compress best with no filter, which is also the quickest.
    return canvas.encode("png", { filters: library().PngFilter.None });
  });
}
