/** A button that helps with a refusal. */
export type Remedy = "leave" | "bets" | { refill: number } | { throw: number } | { ready: number };

/** A "no" with a reason that the player can act on. It is returned; only faults are thrown. */
export class Refusal {
  readonly reason: string;
  readonly remedy: Remedy | undefined;

  constructor(reason: string, remedy?: Remedy) {
    this.reason = reason;
    this.remedy = remedy;
  }
}
