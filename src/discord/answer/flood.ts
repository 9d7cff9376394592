const WINDOW_MS = 10_000;

/** Allows each key `limit` actions in any ten seconds. */
export class FloodGuard {
  readonly #limit: number;
  // Every ten seconds the older map is dropped, so idle keys are forgotten without a timer or a sweep.
  #current = new Map<string, number[]>();
  #previous = new Map<string, number[]>();
  #swapAt = 0;

  /** A limit of 0 allows everything. */
  constructor(limit: number) {
    this.#limit = limit;
  }

  allows(key: string, now: number = performance.now()): boolean {
    if (this.#limit === 0) return true;
    if (now >= this.#swapAt) {
      [this.#previous, this.#current] = [this.#current, new Map()];
      this.#swapAt = now + WINDOW_MS;
    }
    const times = this.#current.get(key) ?? this.#previous.get(key) ?? [];
    this.#current.set(key, times);
    while (times.length > 0 && (times[0] as number) <= now - WINDOW_MS) times.shift();
    if (times.length >= this.#limit) return false;
    times.push(now);
    return true;
  }
}
