import { createInterface } from "node:readline";
import { claimSummary } from "../app/live.ts";
import { Refusal } from "../engine/refusal.ts";
import { throwableAt } from "../engine/table/turns.ts";
import type { Options, Request } from "../interaction/command.ts";
import type { Router } from "../interaction/router.ts";
import { ENGLISH as t, textIn } from "../text/catalogue.ts";
import { plainName } from "../text/markup.ts";
import { reasonOf } from "../text/refusals.ts";
import { type Form, fingerprint, present, type Reply } from "../views/reply.ts";
import { summaryView } from "../views/table/summary.ts";
import { tableView } from "../views/table/table.ts";
import { parseCommand, personNamed } from "./parse.ts";
import { plainText } from "./render.ts";
import { type Message, Screen } from "./screen.ts";

const SERVER = "local";
const DISCORD_EPOCH = 1_420_070_400_000;

/** One server of local players, all of them admins, played a line at a time. */
class Chat {
  readonly #router: Router;
  #person = personNamed(t("nameless"));
  #channel = "general";
  readonly #screen = new Screen();
  /** By channel, the table as it was last printed. */
  readonly #tables = new Map<string, string>();
  /** A form that is being filled in, a field to a line. */
  #filling: { form: Form; values: Options; next: number; source: Message } | undefined;
  #lastId = 0n;
  /** When a shooter's early press falls due. */
  dueAt: number | undefined;

  constructor(router: Router) {
    this.#router = router;
  }

  get filling(): boolean {
    return this.#filling !== undefined;
  }

  get prompt(): string {
    if (this.#filling) return "> ";
    return `${plainName(t, this.#person.name)} #${this.#channel}> `;
  }

  /** What to print for a line. */
  async hear(line: string): Promise<string> {
    if (this.#filling && !line.startsWith("/")) return this.#fill(line);
    this.#filling = undefined;
    if (/^\/?(help|\?)$/i.test(line)) return t("chat-help");
    const [, word, name] = /^\/?(as|in)\s+(.+)$/i.exec(line) ?? [];
    if (word && name) {
      if (word.toLowerCase() === "as") this.#person = personNamed(name);
      else
        this.#channel =
          name
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu)
            ?.join("-")
            .slice(0, 100) ?? "general";
      return t("chat-you-are", { name: plainName(t, this.#person.name), channel: this.#channel });
    }
    const [, command, typed = ""] = /^\/(bet|takedown|rules)\b\s*(?:bet:)?(.*)\?$/i.exec(line) ?? [];
    if (command) {
      const found = await this.#router.suggest({
        ...(await this.#who()),
        kind: "suggest",
        command: command.toLowerCase(),
        typed,
      });
      return found.map((suggestion) => suggestion.name).join("\n") || t("chat-no-suggestions");
    }
    const [message, choice] = (!line.startsWith("/") && this.#screen.find(line, this.#channel, this.#person.id)) || [];
    if (message && choice) return this.#use(message, { id: choice.id, value: choice.value });
    const parsed = parseCommand(line, this.#router.definitions);
    return parsed instanceof Refusal
      ? plainText(reasonOf(t, parsed))
      : this.#send({ ...(await this.#who()), kind: "command", ...parsed });
  }

  /** This channel's table, if it has changed since it was printed, after any throw that has fallen due. */
  async refresh(): Promise<string> {
    const replies = await this.#router.services.casino.tend(SERVER, this.#channel, (table, { now, settings }) => {
      const t = textIn(settings.language ?? undefined);
      table.step({ type: "throwIfDue" });
      const { live, state } = table;
      const ended = live.hands < state.hands && state.lastHand;
      if (ended) claimSummary(live, state.hands, now);
      this.dueAt = state.pressed ? throwableAt(state) : undefined;
      const wanted = state.seats.length > 0 || this.#tables.has(this.#channel);
      return present(ended && summaryView(t, table.snapshot()), wanted && tableView(t, table.snapshot()));
    });
    const printed: string[] = [];
    for (const reply of replies ?? [])
      if (fingerprint(reply) !== this.#tables.get(this.#channel)) printed.push(await this.#show(reply));
    return printed.join("\n\n");
  }

  async #use(source: Message, control: { id: string; value?: string; fields?: Options }): Promise<string> {
    const request: Request = {
      ...(await this.#who()),
      kind: "control",
      ...control,
      message: source.id,
      onPrivate: source.reader !== undefined,
    };
    const form = this.#router.formFor(request);
    if (!form) return this.#send(request, source);
    this.#filling = { form, values: {}, next: 0, source };
    return `${form.title}\n${await this.#fill()}`;
  }

  /** Takes the `line` for one field, and asks for the next or sends the form. */
  async #fill(line?: string): Promise<string> {
    if (!this.#filling) return "";
    const { form, values, source } = this.#filling;
    const answered = line === undefined ? undefined : form.fields[this.#filling.next++];
    if (answered) values[answered.name] = line || answered.value;
    const field = form.fields[this.#filling.next];
    if (field) return `${field.label} (${field.value ?? field.example}):`;
    this.#filling = undefined;
    return this.#use(source, { id: form.id, fields: values });
  }

  async #who(): Promise<Pick<Request, "actor" | "admin">> {
    const { id: user, name } = this.#person;
    const actor = { id: "0", user, name, server: SERVER, channel: this.#channel };
    // Like Discord's ids, these rise with the time, and they keep rising where the clock once ran ahead.
    const seen = await this.#router.services.casino
      .look(actor, ({ me }) => BigInt(me.seen.ids.at(-1) ?? 0))
      .catch(() => 0n); // The command meets the same fault, and explains it.
    if (seen > this.#lastId) this.#lastId = seen;
    const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
    this.#lastId = now > this.#lastId ? now + BigInt(process.pid % 1024) * 4096n : this.#lastId + 1n;
    return { actor: { ...actor, id: String(this.#lastId) }, admin: true };
  }

  async #send(request: Request, source?: Message): Promise<string> {
    let touched = false;
    request.actor.touched = () => {
      touched = true;
    };
    const reply = await this.#router.answer(request);
    if (!reply) return t("chat-overtaken");
    const replaced = reply.mode === "update" ? source : undefined;
    const reader = reply.mode === "private" ? this.#person.id : replaced?.reader;
    const refresh = (): Promise<string> | string => (touched ? this.refresh().catch(() => "") : "");
    // The table comes first, so that numbers pick from the answer.
    const before = reply.role === "table" || reply.role === "summary" ? undefined : await refresh();
    const answer = reply.mode !== "quiet" && (await this.#show(reply, reader, replaced));
    const aside = reply.aside && (await this.#show(reply.aside, this.#person.id));
    const printed = present(before, answer, aside, reply.role === "summary" && (await refresh()));
    await this.#router.announce(request, async (news) => printed.push(await this.#show(news)) > 0);
    return printed.join("\n\n");
  }

  #show(reply: Reply, reader?: string, replaced?: Message): Promise<string> {
    if (!reader && (reply.role === "table" || reply.role === "summary"))
      this.#tables.set(this.#channel, fingerprint(reply));
    return this.#screen.show(reply, this.#channel, reader, replaced);
  }
}

/** Reads lines from a terminal or a pipe until they end. */
export async function runChat(router: Router): Promise<void> {
  const chat = new Chat(router);
  const interactive = process.stdin.isTTY;
  const input = createInterface({ input: process.stdin, output: interactive ? process.stdout : undefined });
  let open = interactive;
  input.once("close", () => {
    open = false;
  });
  const ask = (): void => {
    if (!open) return;
    input.setPrompt(chat.prompt);
    input.prompt();
  };
  const { location } = router.services.casino.store.adapter;
  if (interactive) console.log(`${t("chat-help")}\n${t("chat-store", { location })}\n`);
  ask();
  let timer: NodeJS.Timeout | undefined;
  const throwWhenDue = (): void => {
    clearTimeout(timer);
    if (chat.dueAt === undefined) return;
    timer = setTimeout(
      async () => {
        console.log(`\n${await chat.refresh().catch(String)}\n`);
        ask();
      },
      chat.dueAt - Date.now() + 10,
    );
  };
  for await (const typed of input) {
    const line = typed.trim();
    if (/^\/?(quit|exit)$/i.test(line)) break;
    if (line || chat.filling) console.log(`${await chat.hear(line)}\n`);
    throwWhenDue();
    ask();
  }
  clearTimeout(timer);
  input.close();
}
