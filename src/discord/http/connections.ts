import pLimit from "p-limit";
import { isCallback, type Send } from "./request.ts";

/** Callbacks have connections of their own, so that edits, which can wait, never make one late. */
export const CONNECTIONS = { callbacks: 192, others: 64 };

/** Queues the requests for which no connection is free. */
export class Connections {
  readonly #callbacks = pLimit(CONNECTIONS.callbacks);
  readonly #others = pLimit(CONNECTIONS.others);

  /** How many round trips a callback would take if it came after `ahead` more. */
  roundTrips(ahead: number): number {
    return 1 + (ahead + this.#callbacks.pendingCount) / CONNECTIONS.callbacks;
  }

  around(send: Send): Send {
    return (request) => (isCallback(request) ? this.#callbacks : this.#others)(send, request);
  }
}
