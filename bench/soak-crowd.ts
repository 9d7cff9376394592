import { setTimeout as sleep } from "node:timers/promises";
import { STANDARD } from "../src/engine/bets/layout.ts";
import type { LoopbackDiscord } from "../test/support/discord.ts";
import { DEADLINE_MS, type Exchange } from "../test/support/exchange.ts";
import { Member } from "../test/support/member.ts";
import type { Message } from "../test/support/message.ts";
import { until } from "../test/support/process.ts";
import { Action, wordOf } from "./soak-action.ts";
import { idOf, playerId, serverId } from "./stage.ts";

export const TABLES = 12;
const [SERVERS, SEATED, SOLO] = [3, 5, 20];
export const STARTING_CHIPS = 1_000_000;
/** How long after the answer to a player's next action the answer to an earlier one may follow. */
export const LATE_ANSWER_MS = 2_500;
/** How long a player waits after a deferral. */
const DEFERRED_MS = 12_000;
/** How long an early shooter leaves the throw to the timer. */
const TIMER_MS = 4_500;
/** An action's messages have long stopped changing by this age. */
const CLOSED_AFTER_MS = 60_000;

/** All but the last server hold one tournament after another. Some entrants run out of throws, and some of time. */
const TOURNAMENT = { hours: 1, stack: "5000", throws: 6 };
const TOURNAMENT_MS = 8_000;

/** A player's bets as a bet's slip showed them, and again before the next throw. */
interface Look {
  bet: Action;
  look: Action;
  before: string;
  after: string;
}

/** A private message's stakes and chips, whether its bets stand one by one or as in "Come 5/6: 10+20". */
function stateOf({ text }: Message): string {
  const [, bets, chips] = /Your bets: ([^\n]*).*((?:Chips|Stack): [\d,]+)/s.exec(text);
  const stakes = bets.split(", ").flatMap((bet) => {
    const [spots, amounts = ""] = bet.split(": ");
    return spots.split("/").flatMap(() => amounts.split("+"));
  });
  return `${stakes.sort().join(" ")} and ${chips}`;
}

/** Players who keep playing, and remember what they were told. */
export class Crowd {
  readonly actions: Action[] = [];
  readonly looks: Look[] = [];
  readonly #random: () => number;
  readonly #seated: Member[];
  readonly #solo: Member[];
  readonly #hosts: Member[];
  /** By server, the announcement of its open tournament, and who has entered. */
  readonly #openings = new Map<string, { message: Message; at: number; entered: Set<Member> }>();
  /** For each player, when they sent the last action that the bot ran and answered. */
  readonly #served = new Map<Member, number>();
  #closed = 0;
  #playing: Promise<unknown> | undefined;
  #stopped = false;

  constructor(discord: LoopbackDiscord, random: () => number) {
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
    this.#hosts = Array.from({ length: SERVERS - 1 }, (_, index) => member(2000 + index, 1000 * SERVERS + index));
  }

  get members(): Member[] {
    return [...this.#seated, ...this.#solo, ...this.#hosts];
  }

  async start(): Promise<void> {
    for (const [index, admin] of this.#seated.slice(0, SERVERS).entries()) {
      // In one server shooters are early, so timers throw for them.
      const seconds = index === 0 ? 3 : 0;
      await admin.run("craps-admin settings", { "starting-chips": String(STARTING_CHIPS), "betting-seconds": seconds });
    }
    // Each gets a record first, so that the journal has something to compare their first action with.
    for (const member of this.members) await member.run("chips");
    const keep = async (play: () => Promise<unknown>): Promise<void> => {
      while (!this.#stopped) await Promise.all([play(), sleep(this.#random() * 200)]);
    };
    this.#playing = Promise.all([
      ...this.#seated.map((member) => keep(() => this.#playAtTable(member))),
      ...this.#solo.map((member) => keep(() => this.#playAlone(member))),
      ...this.#hosts.map((member) => keep(() => this.#host(member))),
    ]);
    // An error is thrown by `stop`, so that the bots and the database are still cleared away.
    this.#playing.catch(() => {});
  }

  /** Resolves once every player has acted again and been answered, and any late answers have had their time. */
  async settle(): Promise<void> {
    const now = Date.now();
    const waiting = (): Member[] => this.members.filter((member) => !(this.#served.get(member) > now));
    const done = until(
      () => waiting().length === 0,
      () => `play to go on for ${waiting().map(({ name }) => name)}`,
      60_000,
    );
    await Promise.race([done, this.#playing]);
    await sleep(LATE_ANSWER_MS);
  }

  /** Ends play, and waits for the last answers. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#playing;
    await sleep(LATE_ANSWER_MS);
    this.#closeBefore(Infinity);
  }

  #closeBefore(time: number): void {
    while (this.actions[this.#closed]?.sentAt < time) this.actions[this.#closed++].close();
  }

  /** `answer` is there only if the bot ran this action and answered it while the player waited. */
  async #act(member: Member, name: string, exchange: Exchange): Promise<{ action: Action; answer?: Message }> {
    const action = new Action(member, name, exchange);
    this.actions.push(action);
    this.#closeBefore(Date.now() - CLOSED_AFTER_MS);
    const givenUp = sleep(DEADLINE_MS).then(() => [5, 6].includes(exchange.callback) && sleep(DEFERRED_MS));
    const message = await Promise.race([exchange.answer, givenUp]);
    if (!message || wordOf(message) !== "answer") return { action };
    action.heardAt = Date.now();
    this.#served.set(member, action.sentAt);
    return { action, answer: message };
  }

  async #playAlone(member: Member): Promise<void> {
    if (this.#random() < 0.3) await this.#act(member, "craps", member.send("craps", { bet: "25" }));
    await this.#act(member, "roll", member.send("roll"));
  }

  async #host(member: Member): Promise<void> {
    const opening = this.#openings.get(member.server);
    if (Date.now() < (opening?.at ?? 0) + TOURNAMENT_MS) return void (await this.#playAlone(member));
    // One whose announcement was lost is ended too.
    await this.#act(member, "end", member.send("craps-admin end-tournament"));
    await sleep(500);
    const { answer } = await this.#act(member, "open", member.send("craps-admin tournament", TOURNAMENT));
    if (answer?.labels.includes("Enter"))
      this.#openings.set(member.server, { message: answer, at: Date.now(), entered: new Set() });
  }

  async #playAtTable(member: Member): Promise<unknown> {
    const pick = <T>(items: readonly T[]): T => items[Math.floor(this.#random() * items.length)];
    const chore = this.#random() < 0.1 && pick(["leave", "takedown", "daily"]);
    if (chore) return this.#act(member, chore, member.send(chore));
    const opening = this.#openings.get(member.server);
    if (opening && !opening.entered.has(member) && this.#random() < 0.2) {
      opening.entered.add(member);
      await this.#act(member, "leave", member.send("leave"));
      return this.#act(member, "Enter", member.tap(opening.message, "Enter"));
    }

    const options = { bet: pick([pick(STANDARD.spots).id, "pass", "come", "odds", "field"]), amount: "10" };
    const { action: bet, answer: slip } = await this.#act(member, "bet", member.send("bet", options));
    if (!slip?.text.includes("You bet")) return;
    if (slip.labels.includes("Roll the dice!")) {
      const from = this.#random() < 0.5 ? slip : (await this.#act(member, "table", member.send("table"))).answer;
      if (!from?.labels.includes("Roll the dice!")) return;
      const { answer } = await this.#act(member, "Roll", member.tap(from, "Roll"));
      return /they fly as soon|throws <t:/.test(answer?.text) && sleep(TIMER_MS);
    }

    const before = stateOf(slip);
    const { action: look, answer: later } = await this.#act(member, "More bets", member.tap(slip, "More bets"));
    // A tournament's end takes bets down with no throw.
    if (later && !(before.includes("Stack") && stateOf(later).includes("Chips")))
      this.looks.push({ bet, look, before, after: stateOf(later) });
  }
}
