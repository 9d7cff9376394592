// The values that several kinds of record hold.
import * as z from "zod/mini";
import { SPOT_IDS } from "../../engine/bets/layout.ts";

export const count = z.int().check(z.gte(0));
export const positive = z.int().check(z.gte(1));
export const spot = z.literal(SPOT_IDS);
export const secret = z.string().check(z.length(64));

/** A list of words that the engine only compares, so that one which it does not know does no harm. */
export const words = <Word>(): z.ZodMiniType<Word[]> => z.array(z.custom<Word>((word) => typeof word === "string"));
