import { createHash, createHmac } from "node:crypto";
import type { Roll } from "../game/rules.ts";

/** The largest multiple of 6 that a byte holds. Bytes from here up would favour the low faces. */
const FIRST_SKIPPED_BYTE = 252;

/** In hex. The hash of a server seed is its commitment, which is shown before the seed is used. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The roll that two seeds give as their `n`th, counted from 1. */
export function deriveRoll(serverSeed: string, clientSeed: string, n: number): Roll {
  let first = 0;
  for (let block = 0; ; block++) {
    for (const byte of createHmac("sha256", serverSeed).update(`${clientSeed}:${n}:${block}`).digest()) {
      if (byte >= FIRST_SKIPPED_BYTE) continue;
      const face = (byte % 6) + 1;
      if (first) return [first, face];
      first = face;
    }
  }
}
