import { cached } from "../../cached.ts";
import type { Layout } from "../../engine/bets/layout.ts";
import type { Kind, Spot, SpotId } from "../../engine/bets/spot.ts";
import { ENGLISH as t } from "../../text/catalogue.ts";
import { labelOf } from "../../text/spots.ts";
import { type Box, box, INK } from "./brush.ts";

// The picture's size in pixels. A phone shows it at about a third of this.
export const WIDTH = 800;
export const HEIGHT = 572;

/** Lettering, centred on a point and squeezed into `most` pixels. */
export interface Print {
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
  most: number;
  rings?: number;
}

/** An outlined part of the felt. */
export interface Zone {
  outline: Box;
  ground: string;
  prints: Print[];
  /** Where its chips lie. */
  room: Box;
}

/** Where everything is on one layout's felt. */
export interface Zones {
  /** The zone of every spot. Odds lie with their flat bet, and a few rarer bets share a zone. */
  bySpot: Map<SpotId, Zone>;
  numbers: Map<number, Zone>;
  /** The names of the rows of numbers, printed beside them. */
  margin: Print[];
  /** Where the puck rests while there is no point. */
  rest: Box;
  /**
   * The rows of pixels at which the PNG is cut into strips, starting with 0. They pass between the zones that change
   * most.
   */
  cuts: number[];
}

const [LEFT, RIGHT, BOTTOM] = [18, 782, 556];
const [NUMBERS_LEFT, NUMBERS_TOP, LINES_TOP, PROPS_LEFT] = [74, 132, 302, 490];
/** Where the row of earlier rolls begins. All above it depends on the last roll alone, so that strip is seldom painted. */
export const EARLIER_TOP = 80;

/** The rows above and below the numbers, with a zone for each number. A row that a game lacks leaves its height to the rest. */
const NUMBER_ROWS = [
  { kind: "dont-come", name: "felt-dont", share: 36 },
  { share: 40 },
  { kind: "come", name: "felt-come", share: 48 },
  { kind: "place", name: "felt-place", share: 48 },
] as const;
/** The rows of zones at the bottom left. */
const LINES = [
  { ids: ["dont-come", "come"], share: 62 },
  { ids: ["field"], share: 66 },
  { ids: ["big 6", "big 8", "dont-pass"], share: 60 },
  { ids: ["pass"], share: 70 },
] as const;
/** The rows of zones at the bottom right. */
const PROPS = [
  { ids: ["hard 4", "hard 6", "hard 8", "hard 10"], share: 1 },
  { ids: ["two", "three", "yo", "twelve"], share: 1 },
  { ids: ["any-seven", "any-craps", "ce"], share: 1 },
  { ids: ["horn", "world", "hop"], share: 1 },
  { ids: ["fire", "small", "tall", "all"], share: 1 },
] as const;

type Row = (typeof LINES | typeof PROPS)[number];
type WithoutNumber<Id> = Id extends `${infer Name} ${number}` ? Name : Id;
/** The kinds of bet that the rows above give a zone. */
type DrawnKind = WithoutNumber<Row["ids"][number]> | Extract<(typeof NUMBER_ROWS)[number], { kind: Kind }>["kind"];

/** Every other kind must be listed here, with the kind whose zone it shares. So a bet with no zone does not compile. */
const SHARED: Record<Exclude<Kind, DrawnKind>, DrawnKind> & Partial<Record<Kind, DrawnKind>> = {
  "pass-odds": "pass",
  "dont-pass-odds": "dont-pass",
  "come-odds": "come",
  "dont-come-odds": "dont-come",
  put: "come",
  buy: "place",
  lay: "dont-come",
};

const PLAIN = { share: 70, size: 18, colour: INK.white as string };
const STYLES: Partial<Record<Kind, Partial<typeof PLAIN>>> = {
  "dont-come": { share: 140, size: 20 },
  come: { share: 330, size: 26, colour: INK.coral },
  field: { size: 28, colour: INK.gold },
  big: { size: 20, colour: INK.coral },
  "dont-pass": { share: 330, size: 22 },
  pass: { size: 28 },
  ...Object.fromEntries(["hard", "fire", "small", "tall", "all"].map((kind) => [kind, { colour: INK.gold }])),
};

/** Divides a stretch among items by their shares, on whole pixels. */
function divide<T>(
  from: number,
  to: number,
  items: readonly T[],
  shareOf: (item: T) => number,
): [item: T, start: number, length: number][] {
  const unit = (to - from) / items.reduce((total, item) => total + shareOf(item), 0);
  let edge = from;
  return items.map((item) => {
    const start = Math.round(edge);
    edge += shareOf(item) * unit;
    return [item, start, Math.round(edge) - start];
  });
}

function zoneName({ kind, number }: Spot): string {
  const drawn = SHARED[kind] ?? kind;
  return number ? `${drawn} ${number}` : drawn;
}

function printedName(spot: Spot): string {
  const { kind } = spot;
  if (kind === "any-seven" || kind === "any-craps" || kind === "ce" || kind === "pass" || kind === "dont-pass")
    return t(`felt-${kind}`);
  return (kind === "hop" ? t("spot-hop") : labelOf(t, spot)).toUpperCase();
}

function centred(text: string, { x, y, width, height }: Box, size: number, colour: string): Print {
  return { text, x: x + width / 2, y: y + height / 2, size, colour, most: width - 6 };
}

/** The field's name, then its totals. One that pays double has a ring, and one that pays triple has two. */
function fieldPrints(spot: Spot, { x, y, width, height }: Box, size: number, colour: string): Print[] {
  const totals = divide(x + 120, x + width - 12, spot.totals ?? [], () => 1).map(([total, left, across]) => ({
    ...centred(String(total), box(left, y, across, height), size - 4, colour),
    rings: Math.max(0, ...spot.pays(null).map(({ on, win, per }) => (on?.includes(total) ? win / per - 1 : 0))),
  }));
  return [centred(printedName(spot), box(x, y, 120, height), size, colour), ...totals];
}

/** A zone with its bet's name at the top, and room for chips below. */
function namedZone(spot: Spot, outline: Box, ground: string): Zone {
  const { size, colour } = { ...PLAIN, ...STYLES[spot.kind] };
  const { x, y, width, height } = outline;
  const head = box(x, y + 2, width, size);
  const prints =
    spot.kind === "field"
      ? fieldPrints(spot, { ...head, height: size + 4 }, size, colour)
      : [centred(printedName(spot), head, size, colour)];
  const taken = spot.kind === "field" ? size + 4 : size;
  return { outline, ground, prints, room: box(x + 2, y + taken, width - 4, height - taken - 1) };
}

function layOut(layout: Layout): Zones {
  const spots = new Map(layout.spots.toReversed().map((spot) => [zoneName(spot), spot]));
  const numbers = layout.spots.flatMap(({ kind, number }) => (kind === "place" && number ? [number] : []));
  const named = new Map<string, Zone>();
  const zones: Zones = {
    bySpot: new Map(),
    numbers: new Map(),
    margin: [],
    rest: box(0, 0, 0, 0),
    cuts: [0, EARLIER_TOP],
  };

  const numberRows = NUMBER_ROWS.filter((row) => !("kind" in row) || spots.has(`${row.kind} ${numbers[0]}`));
  for (const [row, y, height] of divide(NUMBERS_TOP, LINES_TOP - 2, numberRows, ({ share }) => share)) {
    zones.cuts.push(y);
    const beside = box(LEFT - 4, y, NUMBERS_LEFT - LEFT + 4, height);
    if ("kind" in row) zones.margin.push(centred(t(row.name), beside, 20, INK.white));
    else zones.rest = beside;
    for (const [number, x, width] of divide(
      NUMBERS_LEFT,
      RIGHT,
      numbers.toSorted((a, b) => a - b),
      () => 1,
    )) {
      const outline = box(x, y, width, height);
      const zone = { outline, ground: INK.felt, prints: [], room: box(x + 1, y + 1, width - 2, height - 2) };
      if ("kind" in row) named.set(`${row.kind} ${number}`, zone);
      else
        zones.numbers.set(number, {
          ...zone,
          ground: INK.panel,
          prints: [centred(t("felt-number", { number }), outline, 42, INK.gold)],
        });
    }
  }

  const fill = (rows: readonly Row[], left: number, right: number, ground: string): void => {
    const held = rows.filter(({ ids }) => ids.some((id) => spots.has(id)));
    for (const [{ ids }, y, height] of divide(LINES_TOP + 2, BOTTOM, held, ({ share }) => share)) {
      if (rows === LINES) zones.cuts.push(y);
      const row = ids.flatMap((id) => spots.get(id) ?? []);
      for (const [spot, x, width] of divide(left, right, row, ({ kind }) => STYLES[kind]?.share ?? PLAIN.share)) {
        named.set(zoneName(spot), namedZone(spot, box(x, y, width, height), ground));
      }
    }
  };
  fill(LINES, LEFT, PROPS_LEFT - 6, INK.felt);
  fill(PROPS, PROPS_LEFT, RIGHT, INK.panel);

  for (const spot of layout.spots) {
    const zone = named.get(zoneName(spot));
    if (!zone) throw new Error(`The picture has no place for ${spot.id}.`);
    zones.bySpot.set(spot.id, zone);
  }
  return zones;
}

const laidOut = new WeakMap<Layout, Zones>();

export function zonesOf(layout: Layout): Zones {
  return cached(laidOut, layout, () => layOut(layout));
}
