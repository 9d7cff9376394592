import { constants, crc32, deflateRawSync, deflateSync } from "node:zlib";
import { PALETTE } from "./palette.ts";

/** Palette indexes as a PNG holds them: each row starts with one more byte, a 0 for "no filter". */
export interface Bitmap {
  width: number;
  height: number;
  rows: Uint8Array;
}

/**
 * Some rows of pixels, compressed by themselves so that they can be reused in any picture. A table encoded from strips
 * takes 0.5 ms, against 16 ms with the canvas's own encoder.
 */
export interface Strip {
  chunk: Uint8Array;
  /** Their length and checksum before compression. */
  length: number;
  adler: number;
}

const ADLER = 65_521;
const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits for a pixel, which is an index; deflated, filtered by row, not interlaced. */
const FORMAT = Buffer.from([8, 3, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

/** Only the first colour is transparent. */
const COLOURS = [...chunk("PLTE", PALETTE), ...chunk("tRNS", Buffer.from([0]))];
const ZLIB_HEADER = chunk("IDAT", Buffer.from([0x78, 0x01]));
const EMPTY_LAST_BLOCK = Buffer.from([3, 0]);
const END = [uint32(0), Buffer.from("IEND"), uint32(crc32("IEND"))];

/** Node has no Adler-32 by name, but a zlib header holds that of its dictionary (RFC 1950). A loop takes far longer. */
function adlerOf(dictionary: Uint8Array): number {
  return deflateSync("", { dictionary, windowBits: 9, memLevel: 1, chunkSize: 64 }).readUInt32BE(2);
}

export function stripOf({ width, rows }: Bitmap, top: number, bottom: number): Strip {
  const bytes = rows.subarray(top * (width + 1), bottom * (width + 1));
  // This flush ends on a whole byte, and leaves the stream open.
  const data = deflateRawSync(bytes, { level: 2, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 4_000 });
  // A copy, since a small buffer holds on to the whole pool that it was cut from.
  return { chunk: new Uint8Array(Buffer.concat(chunk("IDAT", data))), length: bytes.length, adler: adlerOf(bytes) };
}

/** The strips must be all of the picture's rows, from the top. */
export function encode({ width, height }: Bitmap, strips: Strip[]): Buffer {
  let [low, high] = [1, 0];
  for (const { length, adler } of strips) {
    high = (high + (adler >>> 16) + (low + ADLER - 1) * length) % ADLER;
    low = (low + (adler & 0xffff) + ADLER - 1) % ADLER;
  }
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([uint32(width), uint32(height), FORMAT])),
    ...COLOURS,
    ...ZLIB_HEADER,
    ...strips.map((strip) => strip.chunk),
    ...chunk("IDAT", Buffer.concat([EMPTY_LAST_BLOCK, uint32(high * 2 ** 16 + low)])),
    ...END,
  ]);
}
