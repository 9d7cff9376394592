import { FloodGuard } from "./flood.ts";

/** A picture is slow if drawing and sending it takes longer than both of these. */
const SLOW = { ms: 700, timesUsual: 1.5 };
/**
 * How many pictures may be under way at once. A `few` are allowed however slow they are, unless they get cut off.
 * More than `untried` are allowed only on a link that has kept up with half as many.
 */
const AT_ONCE = { few: 4, untried: 32, most: 128 };
/** How long pictures stop when the link cannot carry even one, or when too many fail. */
const REST_MS = 30_000;
/** In ten seconds. A refused upload can be a 403, and 10,000 of those in ten minutes bring a ban. */
const MOST_FAILURES = 50;

/** How an upload ended. One that is "late" was cut off. */
export type Upload = "sent" | "late" | "failed" | "forbidden";

/** Lets pictures through only as fast as they can be drawn and sent. */
export class PictureBudget {
  /** Oldest first. One is `alone` if no other has been under way with it. */
  readonly #underWay = new Set<{ startedAt: number; alone: boolean }>();
  readonly #failures = new FloodGuard(MOST_FAILURES);
  #atOnce = AT_ONCE.few;
  #restUntil = 0;
  /** What a picture takes on this host with no queue: the time of the last that went alone, or of any quicker since. */
  #usualMs = Infinity;

  /** Runs `send` if there is room for another picture. */
  async spend(send: () => Promise<Upload>): Promise<Upload | "skipped"> {
    const startedAt = performance.now();
    const [oldest] = this.#underWay;
    const backedUp = oldest && this.#underWay.size >= AT_ONCE.few && this.#isSlow(startedAt - oldest.startedAt);
    if (backedUp || this.#underWay.size >= this.#atOnce || startedAt < this.#restUntil) return "skipped";
    if (oldest) oldest.alone = false;
    const picture = { startedAt, alone: !oldest };
    const together = this.#underWay.add(picture).size;
    const outcome = await send().finally(() => this.#underWay.delete(picture));
    const tookMs = performance.now() - startedAt;

    if (outcome === "sent") {
      this.#usualMs = picture.alone ? tookMs : Math.min(this.#usualMs, tookMs);
      const most = Math.min(Math.max(AT_ONCE.untried, 2 * together), AT_ONCE.most);
      if (this.#isSlow(tookMs)) this.#halve(AT_ONCE.few);
      else if (this.#atOnce < most) this.#atOnce++;
    } else if (outcome !== "late") {
      if (!this.#failures.allows("uploads")) this.#restUntil = performance.now() + REST_MS;
    } else if (tookMs > SLOW.ms) {
      // One that was cut off sooner than this began too near its deadline, which is no fault of the link.
      if (picture.alone && this.#atOnce === 1) this.#restUntil = performance.now() + REST_MS;
      this.#halve(1);
    }
    return outcome;
  }

  #isSlow(ms: number): boolean {
    return ms > SLOW.ms && ms > SLOW.timesUsual * this.#usualMs;
  }

  #halve(least: number): void {
    if (this.#atOnce > least) this.#atOnce = Math.max(least, Math.ceil(this.#atOnce / 2));
  }
}
