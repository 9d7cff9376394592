import type { TableSnapshot } from "../app/play/open-table.ts";
import { type Text, textIn } from "../text/catalogue.ts";
import type { Reply } from "../views/reply.ts";
import { withoutNames } from "../views/table/colours.ts";
import type { Clock, Failure, MessageId, Result, Written } from "./surface.ts";

export type TableView = (t: Text, shown: TableSnapshot) => Reply;

/** A message, and what was last drawn on it. */
export interface Drawn {
  id: MessageId;
  editableUntil: number;
  /** Both are missing if it is not known what the message shows. */
  view?: Reply;
  shown?: TableSnapshot;
  picture?: Written["picture"];
}

const wordsOf = ({ text, card, rows }: Reply): string => JSON.stringify([text, card, rows]);

/** Draws views of a table in the channel's language, with no needless upload and no name that AutoMod blocks. */
export class Painter {
  /** The server's locale in Discord, or in direct messages that of whoever last acted. */
  locale: string | undefined;
  readonly #clock: Clock;
  /** The names that were on a table which AutoMod blocked. While all of them are still there, none is shown. */
  #blockedNames: string[] | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Sends a view, and gives the message that now shows it. The message `over` keeps its picture if that is the same. */
  async draw(
    view: TableView,
    shown: TableSnapshot,
    send: (view: Reply) => Promise<Result>,
    over?: Drawn,
  ): Promise<Drawn | Failure> {
    const made = this.#make(view, shown);
    const { file } = made;
    const kept = file && over?.picture === "sent" && over.view?.file?.key === file.key;
    const result = await send(kept ? { ...made, file: { ...file, kept } } : made);
    if (result === "blocked" && !this.#hidesNames(shown)) {
      this.#blockedNames = namesAt(shown);
      return this.draw(view, shown, send, over);
    }
    if (typeof result === "string") return result;
    const { id, editableMs, picture } = result;
    return { id, editableUntil: this.#clock.now() + editableMs, view: made, shown, picture };
  }

  /** Whether a message needs no edit to show this view. */
  isCurrent(message: Drawn, view: TableView, shown: TableSnapshot): boolean {
    if (!message.view || message.picture === "missed") return false;
    const wanted = this.#make(view, shown);
    return wanted.file?.key === message.view.file?.key && wordsOf(wanted) === wordsOf(message.view);
  }

  #make(view: TableView, shown: TableSnapshot): Reply {
    const t = textIn(shown.language ?? this.locale);
    return view(t, this.#hidesNames(shown) ? { ...shown, table: withoutNames(shown.table) } : shown);
  }

  #hidesNames(shown: TableSnapshot): boolean {
    return this.#blockedNames?.every((name) => namesAt(shown).includes(name)) ?? false;
  }
}

function namesAt({ table }: TableSnapshot): string[] {
  return [...table.seats, ...table.removed].map(({ name }) => name);
}
