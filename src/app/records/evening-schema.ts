import * as z from "zod/mini";
import { count, positive } from "./field-schemas.ts";

/** It holds no name, so that each is read from its player's record, who may hide at any time. */
const guest = z.object({
  /** Null once they have erased their data. */
  user: z.nullable(z.string()),
  /** The number of their latest seat, which gives their colour. */
  seat: positive,
  net: z.int(),
  /** Their net at each of the evening's marks since they came, oldest first. */
  history: z.array(z.int()),
  longestHand: count,
  biggestWin: count,
  /** What they had won in the last hand that they left during. `hand` is how many had ended before that one. */
  left: z.nullable(z.object({ hand: count, net: z.int() })),
});

/** A table's play since its last recap. */
export const evening = z.object({
  throws: count,
  lastThrowAt: count,
  /** The throws from one mark to the next. It doubles as the evening goes on, so that the marks stay few. */
  stride: positive,
  /** Whether any throw had more than one player. */
  hadCompany: z.boolean(),
  guests: z.array(guest),
  /** How many players were dropped to keep that list short. */
  dropped: count,
});

export type Guest = z.infer<typeof guest>;
export type Evening = z.infer<typeof evening>;
