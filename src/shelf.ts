/** A cache that holds up to a number of bytes. When it is full, the items that have gone unused longest are dropped. */
export class Shelf<Item> {
  readonly #items = new Map<string, { item: Item; bytes: number; used: boolean }>();
  readonly #bytesOf: (item: Item) => number;
  readonly #spare: number;
  #room: number;

  constructor(room: number, bytesOf: (item: Item) => number) {
    this.#room = room;
    this.#spare = room / 16;
    this.#bytesOf = bytesOf;
  }

  get(key: string, make: () => Item): Item {
    const known = this.#items.get(key);
    if (known) {
      known.used = true;
      return known.item;
    }
    const item = make();
    const bytes = this.#bytesOf(item) + key.length;
    this.#room -= bytes;
    // A Map's iterator is slow to step over deleted entries, so this frees some spare room too, and runs less often.
    for (const [oldest, kept] of this.#room < 0 ? this.#items : []) {
      if (this.#room >= this.#spare) break;
      this.#items.delete(oldest);
      // One that has been used since it was shelved goes to the back instead.
      if (kept.used) this.#items.set(oldest, { ...kept, used: false });
      else this.#room += kept.bytes;
    }
    this.#items.set(key, { item, bytes, used: false });
    return item;
  }
}
