import { fingerprint, type Reply } from "../../views/reply.ts";
import type { Sent } from "../answer/delivery.ts";
import type { Posted } from "../http/webhook.ts";
import { readsAs } from "../messages.ts";

const UNKNOWN = "?";
const UNSURE = { text: UNKNOWN, picture: UNKNOWN, stamp: undefined };

interface Drawing {
  posted: Posted;
  text: string;
  /** The picture's key, if the message has one. */
  picture: string | undefined;
  /** Of a table that is known to look like this. */
  stamp?: string;
}

/** What this process last drew on each of a channel's table messages, so that nothing is sent twice. */
export class Drawings {
  readonly #drawn = new Map<string, Drawing>();
  #underWay = 0;
  #begun = 0;
  #shared = false;

  get messages(): Posted[] {
    return [...this.#drawn.values()].map(({ posted }) => posted);
  }

  /** Whether another copy of the bot has been at work here. */
  get shared(): boolean {
    return this.#shared;
  }

  /** Whether a message shows the table with this stamp, which spares making the view. */
  isAt(id: string, stamp: string): boolean {
    return this.#drawn.get(id)?.stamp === stamp;
  }

  /** A picture that was left out is not reason enough for an edit. */
  shows(id: string, reply: Reply): boolean {
    const drawn = this.#drawn.get(id);
    if (drawn?.text !== fingerprint(reply) || (drawn.picture ?? reply.file?.key) !== reply.file?.key) return false;
    drawn.stamp = reply.stamp;
    return true;
  }

  /** Where it is in doubt, reads the message. Another copy that has drawn just this saves an edit and an upload. */
  async check(posted: Posted, reply: Reply): Promise<void> {
    const known = this.#drawn.get(posted.id);
    if (!this.#shared || (known && known.text !== UNKNOWN)) return;
    const turn = this.#begun;
    const message = await posted.webhook.get(posted.ref);
    if (!message || turn !== this.#begun || !readsAs(message, reply)) return;
    const picture = message.embeds[0]?.image && reply.file?.key;
    this.#drawn.set(posted.id, { posted, text: fingerprint(reply), picture });
  }

  forget(id: string): void {
    this.#drawn.delete(id);
  }

  /** For when another copy of the bot may have drawn over them. */
  share(): void {
    this.#shared = true;
    this.#doubt();
  }

  #doubt(): void {
    this.#begun++;
    for (const drawing of this.#drawn.values()) Object.assign(drawing, UNSURE);
  }

  /** Draws on the message `over`, or on a new one, with no upload if the picture is there already. */
  async draw<R extends Reply>(
    reply: R,
    over: string | undefined,
    send: (reply: R) => Promise<Sent>,
  ): Promise<Posted | undefined> {
    const { file } = reply;
    const [alone, turn] = [this.#underWay++ === 0, ++this.#begun];
    const kept = alone && file && over !== undefined && this.#drawn.get(over)?.picture === file.key;
    try {
      const { posted, withFile } = await send(kept ? { ...reply, file: { ...file, kept } } : reply);
      // Of two writes that overlap, either may have landed last.
      const sure = alone && turn === this.#begun;
      const drawn = sure
        ? { text: fingerprint(reply), picture: withFile ? file?.key : undefined, stamp: reply.stamp }
        : UNSURE;
      if (over !== undefined) this.#drawn.delete(over);
      // So a table may lie over this summary.
      const buried = !sure && reply.role === "summary" && posted?.id === over;
      if (posted && (reply.role === "table" || buried)) this.#drawn.set(posted.id, { posted, ...drawn });
      return posted;
    } catch (error) {
      this.#doubt();
      throw error;
    } finally {
      this.#underWay--;
    }
  }
}
