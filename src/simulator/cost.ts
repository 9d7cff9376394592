import type { Simulation } from "./sessions.ts";

/** How many standard errors make a margin of 95% confidence. */
const CONFIDENCE = 1.96;

/** The average cost of the sessions so far, and how well it is known. */
export class AverageCost {
  count = 0;
  mean = 0;
  staked = 0;
  #squares = 0;

  /** This is Welford's method, which stays accurate when the sessions hardly differ. */
  add({ cost, staked }: { cost: number; staked: number }): void {
    const step = cost - this.mean;
    this.mean += step / ++this.count;
    this.#squares += step * (cost - this.mean);
    this.staked += (staked - this.staked) / this.count;
  }

  get margin(): number {
    return CONFIDENCE * Math.sqrt(this.#squares / Math.max(1, this.count - 1) / this.count);
  }
}

export interface Difference {
  /** How much more the first plan costs in a session than the second. */
  cost: number;
  marginOfError: number;
  tooSmallToTell: boolean;
}

/** A difference below this share of the costs is only a rounding error. */
const TINY = 1e-9;

export function differenceOf(first: Simulation, second: Simulation): Difference {
  const cost = second.meanNet - first.meanNet;
  // Plans on the same dice can err together or in opposite ways, and the sum of their margins covers both.
  const marginOfError = first.marginOfError + second.marginOfError;
  return { cost, marginOfError, tooSmallToTell: Math.abs(cost) <= marginOfError + TINY * Math.abs(first.meanNet) };
}
