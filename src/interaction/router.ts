import { DIRECT } from "../app/records/keys.ts";
import { Repeated, Unanswerable } from "../app/records/seen.ts";
import { closeTournament, postResult } from "../app/tournaments/result.ts";
import { Refusal } from "../engine/refusal.ts";
import { OutcomeUnknown, QueueTooLong, StoreDown, UnreadableRecord } from "../store/errors.ts";
import { type Phrase, type Text, textIn } from "../text/catalogue.ts";
import { refusal } from "../text/refusals.ts";
import { refusalView } from "../views/buttons.ts";
import type { Form, Reply, Suggestion } from "../views/reply.ts";
import { resultView } from "../views/tournament.ts";
import {
  type Answer,
  type Call,
  type Command,
  type Definition,
  type Handler,
  MAX_SUGGESTIONS,
  offered,
  type Request,
  type Services,
  sharedText,
} from "./command.ts";
import { answerOutdated } from "./outdated.ts";

export interface Routed extends Reply {
  mode: NonNullable<Reply["mode"]>;
  /** For a failure, what became of the action. */
  fault?: "unchanged" | "unknown";
}

export type Report = (fault: unknown, request: Request) => void;

function explain(fault: unknown): Phrase {
  if (fault instanceof OutcomeUnknown) return "fault-unknown";
  if (fault instanceof QueueTooLong) return "refused-busy";
  if (fault instanceof StoreDown) return "fault-store";
  if (fault instanceof UnreadableRecord) return fault.newer ? "fault-newer" : "fault-damaged";
  return "fault-bug";
}

/** Takes a request to its command, and turns whatever comes back, a refusal or a fault too, into a reply. */
export class Router {
  readonly services: Services;
  readonly #all: readonly Command[];
  readonly #byName: Map<string, Command>;
  readonly #report: Report;
  readonly #closing = new Set<string>();

  constructor(commands: readonly Command[], services: Services, report: Report) {
    this.services = services;
    this.#all = commands;
    this.#byName = new Map(commands.map((command) => [command.name, command]));
    this.#report = report;
  }

  /** The commands to register. The others still answer, so that old buttons can finish open bets. */
  get definitions(): Definition[] {
    return offered(this.#all, this.services.casino.betting);
  }

  isPublic(request: Request): boolean {
    return (
      request.kind === "command" &&
      !request.actor.forcedPrivate &&
      (this.#byName.get(request.command)?.isPublic?.(request.options, request.subcommand) ?? false)
    );
  }

  /** The language of a private answer. */
  textFor({ actor }: Request): Text {
    return textIn(actor.locale);
  }

  commandOf(request: Request): Command | undefined {
    return this.#byName.get(
      request.kind === "control" ? request.id.slice(0, request.id.indexOf(":")) : request.command,
    );
  }

  /** The form that a control opens, if it opens one. */
  formFor(request: Request): Form | undefined {
    return this.#handle(request, this.commandOf(request)?.forms);
  }

  /** Undefined for an interaction that has been dealt with before, or can no longer be answered. */
  answer(request: Request): Promise<Routed | undefined> {
    return this.#route(request, () => this.#run(request));
  }

  /** After a request has been answered: posts the result of a tournament that is over. `post` says whether it may have. */
  announce(request: Request, post: (reply: Reply) => Promise<boolean>): Promise<void> | undefined {
    const { casino } = this.services;
    const { server } = request.actor;
    if (!casino.resultsDue.has(server) || this.#closing.has(server) || request.actor.forcedPrivate) return undefined;
    this.#closing.add(server);
    return closeTournament(casino, request.actor)
      .then(async () => {
        const { unposted, betting } = await casino.settingsFor(request.actor);
        for (const { number, channel } of betting ? unposted : [])
          if ((channel ?? request.actor.channel) === request.actor.channel)
            await postResult(casino, server, number, (found) => post(resultView(sharedText(request.actor), found)));
      })
      .catch((fault) => this.#report(fault, request))
      .finally(() => {
        this.#closing.delete(server);
        casino.resultsDue.delete(server);
      });
  }

  /** Gives a private reply instead of running the request, and notes that, so that no other copy runs it either. */
  answerWith(request: Request, reply: Reply): Promise<Routed | undefined> {
    return this.#route(request, () =>
      this.services.casino.act(request.actor, (): Reply => ({ ...reply, mode: "private" })),
    );
  }

  async #route(request: Request, run: () => Answer | Promise<Answer>): Promise<Routed | undefined> {
    try {
      const answer = await run();
      const reply = answer instanceof Refusal ? refusalView(this.textFor(request), answer) : answer;
      // A control on a private message changes that message, which keeps a phone's screen tidy.
      const usual = this.isPublic(request)
        ? "public"
        : request.kind === "control" && request.onPrivate
          ? "update"
          : "private";
      return {
        ...reply,
        mode: reply.mode === "public" && request.actor.forcedPrivate ? "private" : (reply.mode ?? usual),
        rows: reply.rows?.filter((row) => !Array.isArray(row) || row.length > 0),
      };
    } catch (fault) {
      if (fault instanceof Repeated || fault instanceof Unanswerable) return undefined;
      this.#report(fault, request);
      return {
        mode: "private",
        text: this.textFor(request)(explain(fault)),
        fault: fault instanceof OutcomeUnknown ? "unknown" : "unchanged",
      };
    }
  }

  async suggest(request: Request & { kind: "suggest" }): Promise<Suggestion[]> {
    try {
      const found =
        this.#whyClosed(request) ?? (await this.commandOf(request)?.suggest?.(this.#call(request), request.typed));
      return Array.isArray(found) ? found.slice(0, MAX_SUGGESTIONS) : [];
    } catch (fault) {
      this.#report(fault, request);
      return [];
    }
  }

  #whyClosed(request: Request): Refusal | undefined {
    const command = this.commandOf(request);
    if (command?.access && request.actor.server === DIRECT) return refusal("server-only");
    // Discord's own check can be overridden by a server, and does not cover buttons.
    return command?.access === "admin" && !request.admin ? refusal("admin-only") : undefined;
  }

  #run(request: Request): Answer | Promise<Answer> {
    const [command, closed] = [this.commandOf(request), this.#whyClosed(request)];
    if (closed) return closed;
    if (request.kind !== "control") return command?.run(this.#call(request)) ?? refusal("obsolete");
    return this.#handle(request, command?.controls) ?? answerOutdated(this.#call(request));
  }

  #handle<Result>(request: Request, handlers: Handler<Result>[] | undefined): Result | undefined {
    if (request.kind !== "control" || !handlers) return undefined;
    const [command, name, ...parts] = request.id.split(":");
    if (request.value !== undefined) parts.push(request.value);
    return handlers.find((handler) => handler.name === `${command}:${name}`)?.run(this.#call(request), parts);
  }

  #call(request: Request): Call {
    const { casino, faces, contact } = this.services;
    const { subcommand, options }: Partial<Call> = request.kind === "control" ? {} : request;
    const { fields, message, onPrivate = false } = request.kind === "control" ? request : {};
    return {
      casino,
      faces,
      contact,
      actor: request.actor,
      t: this.textFor(request),
      subcommand,
      options: options ?? fields ?? {},
      onPrivate,
      message,
      commands: this.#all,
    };
  }
}
