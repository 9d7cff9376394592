import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGLISH as t } from "../text/catalogue.ts";
import { plainDigits } from "../text/digits.ts";
import { type Attachment, isPicture, lines, type Reply } from "../views/reply.ts";
import { type Choice, choicesOf, render } from "./render.ts";

const MESSAGES_KEPT = 50;

export interface Message {
  id: string;
  channel: string;
  /** The only player who sees it, if it is private. */
  reader?: string;
  role: Reply["role"];
  choices: Choice[];
}

/** The messages that have been printed, whose controls can still be used. */
export class Screen {
  /** Newest first. */
  #messages: Message[] = [];
  #folder: string | undefined;

  /** Gives the text to print. A table or a player's bets take the place of the last of their kind, as in Discord. */
  async show(reply: Reply, channel: string, reader?: string, replaced?: Message): Promise<string> {
    const { role, file } = reply;
    const isSuperseded = (old: Message): boolean =>
      old.role !== undefined && old.channel === channel && old.reader === reader;
    this.#messages = this.#messages
      .filter((old) => old !== replaced && !(role && isSuperseded(old)))
      .slice(0, MESSAGES_KEPT);
    const choices = choicesOf(reply);
    if (choices.length > 0) this.#messages.unshift({ id: crypto.randomUUID(), channel, reader, role, choices });
    return lines(reader && t("chat-private"), render(reply), file && (await this.#save(file)));
  }

  /** A number is one of the latest controls that this player sees. A label is looked for in earlier messages too. */
  find(line: string, channel: string, player: string): [Message, Choice] | undefined {
    const text = plainDigits(line)
      .replace(/^(press|click)\s+|^\[|\]$/gi, "")
      .toLowerCase();
    const visible = this.#messages.filter(
      (message) => message.channel === channel && (message.reader ?? player) === player,
    );
    const numbered = /^\d+$/.test(text);
    for (const message of numbered ? visible.slice(0, 1) : visible) {
      const { choices } = message;
      const choice = numbered
        ? choices[Number(text) - 1]
        : choices.find(({ label }) => label.toLowerCase().startsWith(text));
      if (choice) return [message, choice];
    }
    return undefined;
  }

  async #save(file: Attachment): Promise<string> {
    this.#folder ??= mkdtempSync(join(tmpdir(), "craps-"));
    const path = join(this.#folder, file.name);
    writeFileSync(path, await file.load(), { mode: 0o600 });
    return lines(isPicture(file) && file.fallback, t("chat-file", { path }));
  }
}
