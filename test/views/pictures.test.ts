import { createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";
import { expect, test, vi } from "vitest";
import { CRAPLESS, layoutOf, STANDARD } from "../../src/engine/bets/layout.ts";
import { emptyTable, newSeat } from "../../src/engine/state.ts";
import { textIn } from "../../src/text/catalogue.ts";
import { INK } from "../../src/views/pictures/brush.ts";
import { chipSprites, shortAmount } from "../../src/views/pictures/chips.ts";
import { PALETTE } from "../../src/views/pictures/palette.ts";
import { tablePicture } from "../../src/views/pictures/table.ts";
import { zonesOf } from "../../src/views/pictures/zones.ts";
import { SEAT_COLOURS } from "../../src/views/table/colours.ts";
import { seeded } from "../support/dice.ts";

/** Each seat is its stakes by spot, and what the last throw paid by spot. */
function tableWith(...seats) {
  const table = { ...emptyTable("t"), recent: Array.from({ length: 10 }, (_, i) => [1 + (i % 6), 6 - (i % 5)]) };
  table.seats = seats.map(([stakes, paid = {}], index) => ({
    ...newSeat(index + 1, `u${index}`, "Ann", 0),
    bets: Object.entries(stakes).map(([spot, stake]) => ({ spot, stake })),
    results: Object.entries(paid).map(([spot, net]) => ({ spot, net, stake: 5, fate: net > 0 ? "won" : "lost" })),
  }));
  return table;
}

/** Decodes the picture, and gives a way to list the colours in a box. */
async function look(table, layout = STANDARD) {
  const image = await loadImage(await tablePicture(layout, table).load());
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return ({ x, y, width, height }) => {
    const pixels = Buffer.from(pen.getImageData(x, y, width, height).data).toString("hex");
    return [...new Set(pixels.match(/.{8}/g))].map((pixel) => `#${pixel.slice(0, 6)}`);
  };
}

const roomOf = (spot, layout = STANDARD) => zonesOf(layout).bySpot.get(spot).room;

test("a first picture that fails is tried again", async () => {
  vi.spyOn(GlobalFonts, "registerFromPath").mockReturnValueOnce(null);
  const { load } = tablePicture(STANDARD, tableWith());
  await expect(load()).rejects.toThrow("font");
  expect(await loadImage(await load())).toMatchObject({ width: 800, height: 572 });
  expect(PALETTE.length / 3).toBeLessThanOrEqual(256);
});

test("five players' usual bets take under 35 kB", async () => {
  const bets = (n) => ({
    pass: 5 * n,
    "pass-odds": 25 * n,
    "place 6": 6 * n,
    "place 8": 12,
    [`hard ${4 + 2 * (n % 4)}`]: n,
  });
  const table = tableWith(...[1, 2, 3, 4, 5].map((n) => [bets(n), { field: 5 * n }]));
  expect((await tablePicture(STANDARD, table).load()).length).toBeLessThan(35_000);
});

test.each([0.1, 0.2, 0.35, 0.65, 1])("twelve players on %f of the layout all show, in under 60 kB", async (share) => {
  const random = seeded(7);
  const stakes = () => STANDARD.spots.filter(() => random() < share).map(({ id }) => [id, Math.ceil(1e4 ** random())]);
  const table = tableWith(...Array.from({ length: 12 }, () => [Object.fromEntries(stakes())]));
  expect((await tablePicture(STANDARD, table).load()).length).toBeLessThan(60_000);
  const coloursIn = await look(table);
  for (const { id } of STANDARD.spots) {
    const seats = table.seats.filter(({ bets }) => bets.some(({ spot }) => spot === id));
    expect(coloursIn(roomOf(id)), id).toEqual(
      expect.arrayContaining(seats.map(({ number }) => SEAT_COLOURS[number - 1].fill)),
    );
  }
});

test.each([
  ["standard", STANDARD],
  ["ten-number", CRAPLESS],
])("on the %s layout, a bet shows in its seat's colour in its own zone, and twelve fit there", async (_, layout) => {
  const twelve = SEAT_COLOURS.map((_, index) => ({ seat: index + 1, flat: 1e12, odds: 999, net: 0 }));
  for (const { id } of layout.spots) {
    const room = roomOf(id, layout);
    expect((await look(tableWith([{}], [{ [id]: 5 }]), layout))(room), id).toContain(SEAT_COLOURS[1].fill);
    const inside = chipSprites(room, twelve).filter(
      ({ x, y, width, height }) =>
        x >= room.x && y >= room.y && x + width <= room.x + room.width && y + height <= room.y + room.height,
    );
    expect(inside, id).toHaveLength(12);
  }
});

test("what just won and lost is lit, and nothing of it stays in the next picture", async () => {
  const lit = (coloursIn) =>
    ["field", "yo", "pass"].map((spot) =>
      coloursIn(roomOf(spot)).filter((colour) => colour === INK.won || colour === INK.lost),
    );
  const before = await tablePicture(STANDARD, tableWith()).load();
  expect(lit(await look(tableWith([{}], [{ pass: 5 }, { field: 5, yo: -5 }])))).toEqual([[INK.won], [INK.lost], []]);
  expect((await tablePicture(STANDARD, tableWith()).load()).equals(before)).toBe(true);
});

test("keys are equal exactly when pictures are", async () => {
  const base = tableWith([{ pass: 1200 }]);
  const tables = [
    base,
    { ...base, throws: 9, shooter: "u0" },
    { ...base, recent: [[2, 5], ...base.recent.slice(1)] },
    { ...base, recent: [...base.recent.slice(0, -1), base.recent.at(-1).toReversed()] },
    { ...base, recent: [] },
    { ...base, hand: { ...base.hand, point: 6 } },
    ...[{ pass: 1250 }, { pass: 1300 }, { pass: 1200, "pass-odds": 5 }, { "place 4": 5 }, { "buy 4": 5 }].map((bets) =>
      tableWith([bets]),
    ),
    ...[{ pass: 5 }, { pass: 10 }, { pass: -5 }, { field: 5 }, { field: 10 }, { field: 0 }].map((paid) =>
      tableWith([{ pass: 1200 }, paid]),
    ),
    tableWith([{}], [{ pass: 1200 }]),
    tableWith([{ pass: 1200 }], [{}]),
  ];
  const pictures = [STANDARD, layoutOf({ ...STANDARD.house, odds: "2x" }), CRAPLESS].flatMap((layout) =>
    tables.map((table) => tablePicture(layout, table)),
  );
  const keys = pictures.map(({ key }) => key);
  const files = await Promise.all(pictures.map(async ({ load }) => (await load()).toString("base64")));
  expect(keys.map((key) => keys.indexOf(key))).toEqual(files.map((file) => files.indexOf(file)));
  expect(new Set(keys).size).toBe(24);
});

test("stakes are shortened downwards", () => {
  const stakes = [5, 999, 1000, 1299, 9999, 35_900, 999_999, 1_100_000, 2e9, 1e12];
  expect(stakes.map((chips) => shortAmount(chips)).join(" ")).toBe("5 999 1k 1.2k 9.9k 35k 999k 1.1M 2B 1T");
  expect(shortAmount(1299, textIn("de"))).toBe("1,2k");
});

test("a bet that is called off looks different, and so does a double field", async () => {
  const table = tableWith([{ "place 6": 12 }]);
  const [working, room] = [await look(table), roomOf("place 6")];
  const double = await look(table, layoutOf({ ...STANDARD.house, field: "double" }));
  table.seats[0].bets[0].call = "off";
  expect(working(room)).not.toEqual((await look(table))(room));
  expect(tablePicture(STANDARD, table).key).toContain("12 OFF");
  expect(double(room)).toEqual(working(room));
  const ringsOf = (layout) =>
    zonesOf(layout)
      .bySpot.get("field")
      .prints.map(({ rings }) => rings ?? 0);
  expect(ringsOf(STANDARD)).toEqual([0, 1, 0, 0, 0, 0, 0, 2]);
  expect(ringsOf(layoutOf({ ...STANDARD.house, field: "double" }))).toEqual([0, 1, 0, 0, 0, 0, 0, 1]);
});
