import { strict as assert } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SETTINGS, playerKey, tableKey } from "../src/casino/records.ts";
import { deriveRoll } from "../src/fair/dice.ts";
import { formatRoll } from "../src/game/rules.ts";
import type { Store } from "../src/store/store.ts";
import { SPOTS } from "../src/table/layout.ts";
import { contents, holdings } from "../test/support/audit.ts";
import type { LoopbackDiscord } from "../test/support/discord.ts";
import { Member } from "../test/support/member.ts";
import type { Message } from "../test/support/message.ts";
import { idOf, playerId, serverId } from "./stage.ts";

const [SERVERS, TABLES, SEATED, SOLO] = [3, 12, 5, 20];
const STARTING_CHIPS = 1_000_000;
/** How long Discord waits for a first answer, and how long the bot can take after a deferral. */
const [DEADLINE_MS, DEFERRED_MS] = [3_000, 12_000];

/** What the answers say of one count: it is at least `sure`, and at most `unsure` more. */
class Tally {
  sure = 0;
  unsure = 0;

  check(actual: number, what: string): void {
    assert(actual >= this.sure, `${what}: ${this.sure} were answered, but the store has ${actual}`);
    assert(actual <= this.sure + this.unsure, `${what}: the store has ${actual}, more than were ever asked for`);
  }
}

/** Players who keep playing, and remember what they were told. */
export class Crowd {
  readonly #discord: LoopbackDiscord;
  readonly #random: () => number;
  readonly #seated: Member[];
  readonly #solo: Member[];
  readonly #throws = new Map<string, Tally>();
  /** Each solo player's answered rolls, by their number under the seed. */
  readonly #rolls = new Map<Member, { tally: Tally; seen: Map<number, string> }>();
  readonly #throwsSeen = new Set<string>();
  readonly #counts = {
    "Actions answered": 0,
    "Actions unanswered, or of unknown outcome": 0,
    "Bets whose chips were checked": 0,
  };
  #playing: Promise<void>[] = [];
  #stopped = false;

  constructor(discord: LoopbackDiscord, random: () => number) {
    this.#discord = discord;
    this.#random = random;
    const member = (index: number, channel: number): Member =>
      new Member(discord, `P${index}`, {
        id: playerId(index),
        server: serverId(channel % SERVERS),
        channel: idOf(4, channel),
        admin: true,
      });
    this.#seated = Array.from({ length: TABLES * SEATED }, (_, index) => member(index, index % TABLES));
    this.#solo = Array.from({ length: SOLO }, (_, index) => member(1000 + index, 1000 + index));
  }

  async start(): Promise<void> {
    for (const admin of this.#seated.slice(0, SERVERS)) {
      await admin.run("craps-admin settings", { "starting-chips": String(STARTING_CHIPS), "betting-seconds": 0 });
    }
    const keep = async (play: () => Promise<void>): Promise<void> => {
      while (!this.#stopped) await Promise.all([play(), sleep(this.#random() * 200)]);
    };
    this.#playing = [
      ...this.#seated.map((member) => keep(() => this.#playAtTable(member))),
      ...this.#solo.map((member) => keep(() => this.#playAlone(member))),
    ];
    // A failed check is thrown by `stop`, so that the bots and the database are still cleared away.
    Promise.all(this.#playing).catch(() => {});
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#playing);
  }

  /** Throws unless the store agrees with every answer. Gives the run's figures. */
  async audit(store: Store): Promise<Record<string, number>> {
    const records = await contents(store);
    for (const [key, held] of holdings(records)) {
      const { stats, dailyAt } = records.get(key);
      const granted = STARTING_CHIPS + (dailyAt === null ? 0 : DEFAULT_SETTINGS.dailyChips);
      assert.equal(held, granted + stats.net, `The chips of ${key} are not their grants plus their settled bets`);
    }
    for (const [key, tally] of this.#throws) tally.check(records.get(key)?.throws ?? 0, `Throws at ${key}`);
    for (const [{ server, id }, { tally, seen }] of this.#rolls) {
      const { seeds } = records.get(playerKey(server, id));
      tally.check(seeds.rolls, `Rolls of ${id}`);
      for (const [n, roll] of seen) assert.equal(roll, formatRoll(deriveRoll(seeds.server, seeds.client, n)));
    }
    const total = (tallies: Tally[]): number => tallies.reduce((sum, { sure }) => sum + sure, 0);
    const [throws, rolls] = [
      total([...this.#throws.values()]),
      total([...this.#rolls.values()].map(({ tally }) => tally)),
    ];
    assert(throws > 0 && rolls > 0, "Nothing was played");
    return {
      Players: this.#seated.length + SOLO,
      Tables: TABLES,
      ...this.#counts,
      "Throws answered": throws,
      "Plain rolls answered": rolls,
    };
  }

  /** Undefined if the action may or may not have been applied. */
  async #answerTo(exchange: ReturnType<Member["send"]>, tally?: Tally): Promise<Message | undefined> {
    if (tally) tally.unsure++;
    const givenUp = sleep(DEADLINE_MS).then(
      () => (exchange.callback === 5 || exchange.callback === 6) && sleep(DEFERRED_MS),
    );
    const answer = (await Promise.race([exchange.answer, givenUp])) || undefined;
    this.#discord.exchanges.delete(exchange.interaction.token);
    assert(!answer?.text.includes("went wrong"), "The bot had a fault of its own");
    // One copy's "nothing changed" does not speak for the other.
    const known = answer && !answer.text.includes("storage") ? answer : undefined;
    this.#counts[known ? "Actions answered" : "Actions unanswered, or of unknown outcome"]++;
    if (known && tally) {
      tally.unsure--;
      tally.sure += Math.min(1, known.rolls.length);
    }
    return known;
  }

  async #playAlone(member: Member): Promise<void> {
    const { tally, seen } = this.#rolls.get(member) ?? { tally: new Tally(), seen: new Map() };
    this.#rolls.set(member, { tally, seen });
    if (this.#random() < 0.3) await this.#answerTo(member.send("craps", { bet: "25" }));
    const panel = await this.#answerTo(member.send("roll"), tally);
    if (!panel) return;
    const n = Number(/roll (\d+) of your seed/.exec(panel.text)[1]);
    assert(!seen.has(n), `Roll ${n} of ${member.id} was answered twice, so the first was lost`);
    seen.set(n, panel.rolls.at(-1));
  }

  async #playAtTable(member: Member): Promise<void> {
    const pick = <T>(items: readonly T[]): T => items[Math.floor(this.#random() * items.length)];
    if (this.#random() < 0.1) return void (await this.#answerTo(member.send(pick(["leave", "takedown", "daily"]))));

    const bet = pick([pick(SPOTS).id, "pass", "come", "odds", "field"]);
    const slip = await this.#answerTo(member.send("bet", { bet, amount: "10" }));
    if (!slip?.text.includes("You bet")) return;
    if (!slip.labels.includes("Roll the dice!")) return this.#checkBet(member, slip);

    const key = tableKey(member.server, member.channel);
    const tally = this.#throws.get(key) ?? new Tally();
    this.#throws.set(key, tally);
    const thrown = await this.#answerTo(member.tap(slip, "Roll"), tally);
    if (!thrown?.rolls.length) return;
    const id = `${key} ${thrown.control("Roll").custom_id}`;
    assert(!this.#throwsSeen.has(id), `${id} was answered twice, so the first throw was lost`);
    this.#throwsSeen.add(id);
  }

  /** Until the next throw, an answered bet must be up exactly once. */
  async #checkBet(member: Member, slip: Message): Promise<void> {
    const stateOf = (message: Message): string[] => [
      /table:\w+:(\d+)/.exec(JSON.stringify(message.controls))[1],
      /Your bets: .*\nChips: .*/.exec(message.text)[0],
    ];
    const [throwBefore, before] = stateOf(slip);
    const later = await this.#answerTo(member.tap(slip, "More bets"));
    if (!later || stateOf(later)[0] !== throwBefore) return;
    assert.equal(stateOf(later)[1], before, `The bets of ${member.id} changed with no throw`);
    this.#counts["Bets whose chips were checked"]++;
  }
}
