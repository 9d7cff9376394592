import { Shelf } from "../../shelf.ts";
import { type Box, createCanvas, type Pen } from "./brush.ts";
import { CLEAR, indexesOf } from "./palette.ts";
import type { Bitmap } from "./png.ts";

/** Something that lies on the table. Two sprites have the same `look` exactly when they are drawn alike. */
export interface Sprite extends Box {
  look: string;
  /** Draws it with its top left corner at 0, 0. */
  draw(pen: Pen): void;
}

/** The pixels of the sprites drawn lately. There are too many different stakes to keep them all. */
const drawn = new Shelf<Uint8Array>(4 * 2 ** 20, ({ length }) => length);

function pixelsOf({ width, height, draw }: Sprite): Uint8Array {
  const pen = createCanvas(width, height).getContext("2d");
  draw(pen);
  return indexesOf(pen.getImageData(0, 0, width, height).data);
}

/** Copies a sprite onto some rows of a bitmap. No sprite has holes, so each row is one run of pixels. */
export function stamp({ rows, width: across }: Bitmap, sprite: Sprite, top: number, bottom: number): void {
  const { x, y, width, height } = sprite;
  const pixels = drawn.get(sprite.look, () => pixelsOf(sprite));
  for (let row = Math.max(0, top - y); row < Math.min(height, bottom - y); row++) {
    let from = row * width;
    let to = from + width;
    const shift = (y + row) * (across + 1) + 1 + x - from;
    while (from < to && pixels[from] === CLEAR) from++;
    while (from < to && pixels[to - 1] === CLEAR) to--;
    rows.set(pixels.subarray(from, to), from + shift);
  }
}
