import type { Clock } from "./surface.ts";

/** Changes that come within this time of each other are drawn together. */
const GATHER_MS = 120;
/** Refreshes that changes ask for are this far apart, which keeps within Discord's five edits in two seconds. */
const APART_MS = 1_000;
/** How long a queue with nothing to do is kept, in case a tap on its last message is still on its way. */
const LINGER_MS = 20_000;
/** The pause after a failure doubles each time. After this many, only an action or a planned refresh tries again. */
const MOST_FAILURES = 9;

/** What a job has left to do: whether something failed and is worth trying again, and when to look again anyway. */
export interface Outlook {
  retry: boolean;
  nextInMs?: number;
}

export interface QueueOwner {
  refresh(): Promise<Outlook>;
  onError(error: unknown): void;
  /** Called once nothing has been left to do for a while. */
  onIdle(): void;
}

/** One channel's queue. Its jobs run one at a time, and it adds a job to refresh whenever one is due. */
export class Queue {
  lastJobEndedAt = -Infinity;
  readonly #clock: Clock;
  readonly #owner: QueueOwner;
  #tail: Promise<void> = Promise.resolve();
  #jobs = 0;
  /** When a refresh is due because something changed, and when one is due by the last job's outlook. */
  #askedFor = Infinity;
  #plannedFor = Infinity;
  #refreshedAt = -Infinity;
  #failures = 0;
  #cancelTimer = (): void => {};

  constructor(clock: Clock, owner: QueueOwner) {
    this.#clock = clock;
    this.#owner = owner;
  }

  add(job: () => Promise<Outlook>): void {
    this.#jobs++;
    this.#cancelTimer();
    this.#tail = this.#tail.then(job).catch(this.#failed).then(this.#ended);
  }

  refreshSoon(): void {
    this.#askedFor = Math.min(this.#askedFor, Math.max(this.#clock.now() + GATHER_MS, this.#refreshedAt + APART_MS));
    this.#setTimer();
  }

  refreshNow(): void {
    this.add(() => {
      [this.#askedFor, this.#refreshedAt] = [Infinity, this.#clock.now()];
      return this.#owner.refresh();
    });
  }

  /** Makes at once any refresh that has been asked for, and resolves when the jobs so far are over. */
  async flush(): Promise<void> {
    await this.#tail;
    if (this.#askedFor < Infinity) this.refreshNow();
    await this.#tail;
  }

  readonly #failed = (error: unknown): Outlook => {
    this.#owner.onError(error);
    return { retry: true };
  };

  readonly #ended = ({ retry, nextInMs = Infinity }: Outlook): void => {
    this.#failures = retry ? this.#failures + 1 : 0;
    const pauseMs = retry && this.#failures <= MOST_FAILURES ? APART_MS * 2 ** (this.#failures - 1) : Infinity;
    // A timer can fire a little early, and would then find nothing due.
    this.#plannedFor = this.#clock.now() + Math.min(pauseMs, nextInMs + 10);
    this.lastJobEndedAt = this.#clock.now();
    this.#jobs--;
    this.#setTimer();
  };

  #setTimer(): void {
    this.#cancelTimer();
    if (this.#jobs > 0) return;
    const dueInMs = Math.min(this.#askedFor, this.#plannedFor) - this.#clock.now();
    this.#cancelTimer =
      dueInMs < Infinity
        ? this.#clock.after(Math.max(0, dueInMs), () => this.refreshNow())
        : this.#clock.after(LINGER_MS, () => this.#owner.onIdle());
  }
}
