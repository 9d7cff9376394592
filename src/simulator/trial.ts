import { randomInt } from "node:crypto";

export interface Trial {
  sessions: number;
  /** The rolls in each session, unless the plan ends sooner. */
  rolls: number;
  chips: number;
  seed: number;
}

export const USUAL_TRIAL = { sessions: 10_000, rolls: 200 };

export function newSeed(): number {
  return randomInt(2 ** 32);
}
