import { SnowflakeUtil } from "discord.js";

const DISCORD_EPOCH = Number(SnowflakeUtil.epoch);
/** An estimate that turns out to be off by more than this was wrong, not just rough, and is not trusted. */
const SURPRISE_MS = 1_500;

/** Discord's time, learned from what Discord sends, since the host's clock can be out by any amount. */
export class DiscordClock {
  /** Discord's time minus `performance.now()`. */
  #offset: number | undefined;
  /** The host's time minus `performance.now()`. It jumps when the clock is set, or when the machine has slept. */
  #hostOffset = 0;

  /** Takes a response's Date header, which gives the second in which Discord answered. */
  learn(date: number, sentAt: number, receivedAt: number): void {
    this.#checkHost(receivedAt);
    const [least, most] = [date - receivedAt, date + 1_000 - sentAt];
    if (Number.isFinite(date)) this.#offset = Math.min(Math.max(this.#offset ?? least, least), most);
  }

  /** How long ago Discord made this id, in milliseconds. Infinity when that cannot be told. */
  ageOf(id: string, now: number = performance.now()): number {
    this.#checkHost(now);
    if (this.#offset === undefined) return Infinity;
    const age = now + this.#offset - (Number(id) / 2 ** 22 + DISCORD_EPOCH);
    // An id cannot arrive before it is made, so a negative age shows that the estimate is behind.
    if (age < 0) this.#offset -= age;
    return age < -SURPRISE_MS ? Infinity : Math.max(0, age);
  }

  #checkHost(now: number): void {
    const hostOffset = Date.now() - now;
    if (Math.abs(hostOffset - this.#hostOffset) > SURPRISE_MS) this.#offset = undefined;
    this.#hostOffset = hostOffset;
  }
}
