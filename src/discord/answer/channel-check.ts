// `/craps-admin check`: makes each kind of request that a table makes, with no fallback, and notes what Discord did.
import { type APIMessage, ComponentType } from "discord.js";
import type { Text } from "../../text/catalogue.ts";
import { type Assumption, checkView, type Failure, type Findings, sampleView } from "../../views/channel-check.ts";
import type { Reply } from "../../views/reply.ts";
import { type Files, ORIGINAL, type Posted, type Webhook } from "../http/webhook.ts";
import type { Exchange } from "./exchange.ts";

function failureOf(error: unknown): Failure {
  const { code, status } = ((error as Error).cause ?? error) as { code?: unknown; status?: number };
  return (typeof code === "number" && code) || status || "no-answer";
}

/** What tells one picture on a card from another. Undefined if the card has none. */
function pictureOn(message: APIMessage | undefined): string | undefined {
  const parts = message?.components?.flatMap((part) => (part.type === ComponentType.Container ? part.components : []));
  const media = parts?.find((part) => part.type === ComponentType.MediaGallery)?.items[0]?.media;
  const address = media?.url.startsWith("http") ? media.url.split("?")[0] : undefined;
  return media && (media.attachment_id ?? message?.attachments[0]?.id ?? address);
}

async function uploadOf({ file }: Reply): Promise<Files | undefined> {
  return file && { files: [{ name: file.name, data: await file.load() }] };
}

class ChannelCheck {
  readonly findings: Findings = {};
  /** The samples that are in the channel. */
  readonly posted: Posted[] = [];
  readonly #webhook: Webhook;
  readonly #t: Text;

  constructor(webhook: Webhook, t: Text) {
    this.#webhook = webhook;
    this.#t = t;
  }

  /** Times a request. If Discord takes it, `holds` looks at whether it had the effect that the table relies on. */
  async try(name: Assumption, request: () => Promise<unknown>, holds?: () => Promise<boolean>): Promise<boolean> {
    const start = performance.now();
    try {
      await request();
      const ms = Math.round(performance.now() - start);
      this.findings[name] = ((await holds?.()) ?? true) ? { ms } : { failure: "not-so" };
    } catch (error) {
      this.findings[name] = { failure: failureOf(error) };
    }
    return !this.findings[name].failure;
  }

  async tryPosts(): Promise<void> {
    const [webhook, t] = [this.#webhook, this.#t];
    const post = async (view: Reply): Promise<void> =>
      void this.posted.push(await webhook.post(view, false, await uploadOf(view)));
    const ref = (): string => this.posted.at(-1)?.ref as string;
    const pictureNow = async (): Promise<string | undefined> => pictureOn(await webhook.get(ref()));
    const [first, second] = [sampleView(t, 1), sampleView(t, 2)];
    let picture: string | undefined;

    await this.try("follow-up", () => post(sampleView(t)));
    const hasPicture = async (): Promise<boolean> => {
      picture = await pictureNow();
      return picture !== undefined;
    };
    if (!(await this.try("picture", () => post(first), hasPicture))) {
      this.findings.keep = this.findings.replace = { failure: "untried" };
      return;
    }
    const kept = { ...first, text: `${first.text} …`, file: first.file && { ...first.file, kept: true } };
    await this.try(
      "keep",
      () => webhook.edit(ref(), kept),
      async () => (await pictureNow()) === picture,
    );
    const replace = async (): Promise<unknown> => webhook.edit(ref(), second, await uploadOf(second));
    await this.try("replace", replace, async () => ![picture, undefined].includes(await pictureNow()));
  }

  /** Deletes every sample. If any of them stays, that is the finding. */
  async tryDeletes(): Promise<void> {
    let failed: Findings["delete"];
    for (const { ref } of this.posted) {
      const isGone = async (): Promise<boolean> => (await this.#webhook.get(ref)) === undefined;
      if (!(await this.try("delete", () => this.#webhook.remove(ref), isGone))) failed = this.findings.delete;
    }
    this.findings.delete = failed ?? this.findings.delete ?? { failure: "untried" };
  }
}

/** Answers in private at once, tries everything in public, and then turns that answer into the report. */
export async function checkChannel(exchange: Exchange, t: Text): Promise<void> {
  const start = performance.now();
  await exchange.send({ mode: "private", text: t("check-running") });
  const check = new ChannelCheck(exchange.webhook, t);
  check.findings.answer = { ms: Math.round(performance.now() - start) };
  await check.tryPosts();
  await check.tryDeletes();
  check.findings["last-id"] = exchange.namesLastMessage ? {} : { failure: "not-so" };
  const report = checkView(t, check.findings, check.posted.at(-1)?.id ?? "0");
  // An edit is one of the things that may have failed.
  await exchange.webhook.edit(ORIGINAL, report).catch(() => exchange.webhook.post(report, true));
}
