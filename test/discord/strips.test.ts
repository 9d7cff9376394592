import { inflateSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { CRAPLESS, STANDARD } from "../../src/engine/bets/layout.ts";
import { emptyTable, newSeat } from "../../src/engine/state.ts";
import { Shelf } from "../../src/shelf.ts";
import { tablePicture } from "../../src/views/pictures/table.ts";
import { seeded } from "../support/dice.ts";

/** zlib checks the Adler-32, which some decoders of pictures do not. */
function rowsOf(png) {
  const data = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      data.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(data));
}

test("a picture made of kept strips is the same as one painted afresh", async () => {
  const random = seeded(3);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const table = { ...emptyTable("t"), seats: [1, 2, 3].map((n) => newSeat(n, `u${n}`, "Ann", 0)) };
  for (let turn = 0; turn < 60; turn++) {
    const layout = turn < 40 ? STANDARD : CRAPLESS;
    if (turn === 40) for (const seat of table.seats) seat.bets = [];
    const [seat, { id: spot }] = [pick(table.seats), pick(layout.spots)];
    seat.bets = [...seat.bets.slice(-4), { spot, stake: pick([5, 30, 1200]) }];
    seat.results = [{ spot: pick(layout.spots).id, stake: 5, fate: "won", net: pick([0, 5, -5]) }];
    table.hand = { ...table.hand, point: pick([null, 4, 6, 6]) };
    table.recent = [[pick([1, 2]), 3]];
    const rows = rowsOf(await tablePicture(layout, table).load());
    const afresh = vi.spyOn(Shelf.prototype, "get").mockImplementation((_, make) => make());
    const expected = rowsOf(
      await tablePicture(layout, table)
        .load()
        .finally(() => afresh.mockRestore()),
    );
    expect([rows.length, rows.equals(expected)]).toEqual([801 * 572, true]);
  }
});

test("a full shelf drops what has not been used again", () => {
  const shelf = new Shelf(30, () => 9);
  const made = [];
  for (const key of "abcadeab") shelf.get(key, () => made.push(key));
  expect(made.join("")).toBe("abcdeb");
});
