import { SEAT_COLOURS } from "../table/colours.ts";
import { INK } from "./brush.ts";

type Rgb = number[];

/** How many shades lie between two colours, for smooth edges. More would make larger files that look the same. */
const STEPS = 4;
/** The index of a pixel that shows what lies under it. */
export const CLEAR = 0;

function rgbOf(colour: string): Rgb {
  return [...Buffer.from(colour.slice(1), "hex")];
}

/** From 0 for black to 255 for white. */
export function lightnessOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Whether a colour needs a light rim to be seen on a dark ground. */
export function isNearlyBlack(colour: string): boolean {
  return lightnessOf(colour) < 64;
}

function pairs(grounds: string[], inks: string[]): [string, string][] {
  return grounds.flatMap((ground) => inks.map((ink): [string, string] => [ground, ink]));
}

/** The pairs of colours that touch in the picture, and so need shades between them. */
const EDGES = [
  ...pairs([INK.felt, INK.panel, INK.won, INK.lost, INK.black], [INK.white, INK.gold, INK.coral]),
  ...pairs([INK.felt], [INK.black, INK.shade, INK.red]),
  ...pairs([INK.white], [INK.red, INK.shade]),
  ...pairs([INK.rail], [INK.grain, INK.shade]),
  ...pairs([...new Set(SEAT_COLOURS.map(({ fill }) => fill))], [INK.black, INK.white]),
];

function blends([from, to]: [string, string]): number[] {
  const [start, end] = [rgbOf(from), rgbOf(to)];
  return Array.from({ length: STEPS + 1 }, (_, step) =>
    start.reduce((packed, part, at) => packed * 256 + Math.round(part + (((end[at] ?? 0) - part) * step) / STEPS), 0),
  );
}

/** Red, green and blue for each index, as a PNG stores them. */
export const PALETTE = Buffer.from(
  [0, ...new Set(EDGES.flatMap(blends))].flatMap((packed) => [packed >> 16, (packed >> 8) & 255, packed & 255]),
);

function nearest(red: number, green: number, blue: number): number {
  let [best, least] = [CLEAR, Infinity];
  for (let at = 3; at < PALETTE.length; at += 3) {
    const distance =
      (red - (PALETTE[at] as number)) ** 2 +
      (green - (PALETTE[at + 1] as number)) ** 2 +
      (blue - (PALETTE[at + 2] as number)) ** 2;
    if (distance < least) {
      best = at / 3;
      least = distance;
    }
  }
  return best;
}

/** The nearest index for each colour met so far, at six bits a channel. */
const found = new Uint8Array(2 ** 18);

/** Reduces a canvas's pixels to palette indexes. */
export function indexesOf(rgba: Uint8ClampedArray): Uint8Array {
  const indexes = new Uint8Array(rgba.length / 4);
  for (let at = 0; at < rgba.length; at += 4) {
    if ((rgba[at + 3] as number) < 128) continue;
    const red = (rgba[at] as number) >> 2;
    const green = (rgba[at + 1] as number) >> 2;
    const blue = (rgba[at + 2] as number) >> 2;
    const colour = (red << 12) | (green << 6) | blue;
    found[colour] ||= nearest(red * 4 + 1.5, green * 4 + 1.5, blue * 4 + 1.5);
    indexes[at / 4] = found[colour] as number;
  }
  return indexes;
}
