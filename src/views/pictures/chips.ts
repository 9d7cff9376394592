import { ENGLISH, type Text } from "../../text/catalogue.ts";
import { SEAT_COLOURS } from "../table/colours.ts";
import { type Box, box, INK, type Pen, tile, write } from "./brush.ts";
import { isNearlyBlack, lightnessOf } from "./palette.ts";
import type { Sprite } from "./sprites.ts";

/** All that one seat has in one zone, and what the last throw paid them there. */
export interface Pile {
  seat: number;
  flat: number;
  odds: number;
  net: number;
  /** Whether some of it has been called off. */
  off: boolean;
}

interface Chip {
  seat: number;
  label: string;
  /** "won" and "lost" are tags that show what a bet paid after it came down. Tags and bets that are off are dark. */
  kind: "stake" | "off" | "won" | "lost";
}

/** The heights to try for chips with labels, largest first. Below 22 pixels, a phone would show only a smudge. */
const LABELLED = [40, 36, 32, 27, 22];
const BLANK = [22, 16, 13, 10];
const LIGHT = 135;
const UNITS = [
  ["felt-trillions", 1e12],
  ["felt-billions", 1e9],
  ["felt-millions", 1e6],
  ["felt-thousands", 1e3],
] as const;

/** Such as 950, 1.2k or 35k. It is rounded down, so a chip never claims more than is there. */
export function shortAmount(chips: number, t: Text = ENGLISH): string {
  const [id, unit] = UNITS.find(([, least]) => chips >= least) ?? [];
  if (!id || !unit) return String(chips);
  const tenths = Math.floor(chips / (unit / 10));
  return t(id, { count: tenths < 100 ? tenths / 10 : Math.floor(tenths / 10) });
}

const sizeOf = (height: number): number => Math.min(height + 1, Math.round(height * 0.45 + 14));

/** A chip's width is estimated from its label, so that no canvas is needed to tell whether a picture has changed. */
function widthOf({ label }: Chip, height: number): number {
  const letters = label.length - (label.includes(".") ? 0.5 : 0);
  return Math.max(height, Math.round(letters * sizeOf(height) * 0.45 + height * 0.36));
}

function drawChip(pen: Pen, { seat, label, kind }: Chip, width: number, height: number): void {
  const { fill, square } = SEAT_COLOURS[seat - 1] ?? { fill: INK.white };
  const inset = (by: number): [Box, number] => [
    box(by, by, width - 2 * by, height - 2 * by),
    square ? 0 : height / 2 - by,
  ];
  const rim = height > 27 ? 2 : 1;
  // Half-transparent edge pixels are dropped later, so the outermost rim is dark to hide the jagged edge.
  tile(pen, ...inset(0), INK.black);
  tile(pen, ...inset(rim), fill, isNearlyBlack(fill) ? INK.white : undefined, 1);
  if (kind !== "stake") tile(pen, ...inset(rim * 2 + 1), INK.black);
  const onFill = lightnessOf(fill) > LIGHT ? INK.black : INK.white;
  const ink = { stake: onFill, off: INK.white, won: INK.gold, lost: INK.coral }[kind];
  const shrink = kind === "stake" ? 0 : 4;
  write(pen, label, width / 2, height / 2, sizeOf(height) - shrink, ink, width - height * 0.24 - shrink);
}

/** Lays chips out in centred rows of equal count, if they fit. */
function arrange(room: Box, chips: Chip[], height: number): Sprite[] | undefined {
  const widths = chips.map((chip) => widthOf(chip, height));
  for (let rows = 1; rows * height <= room.height && rows <= chips.length; rows++) {
    const each = Math.ceil(chips.length / rows);
    const top = room.y + ((room.height - rows * height) >> 1);
    const sprites: Sprite[] = [];
    for (let first = 0; first < chips.length; first += each) {
      const row = widths.slice(first, first + each);
      const spare = room.width - row.reduce((total, width) => total + width, 0);
      if (spare < 0) break;
      const gap = Math.min(6, Math.floor(spare / row.length));
      let x = room.x + ((spare - gap * (row.length - 1)) >> 1);
      for (const [index, width] of row.entries()) {
        const chip = chips[first + index] as Chip;
        const look = `${chip.seat} ${chip.kind} ${chip.label} ${height}`;
        sprites.push({
          x,
          y: top + (first / each) * height,
          width,
          height,
          look,
          draw: (pen) => drawChip(pen, chip, width, height),
        });
        x += width + gap;
      }
    }
    if (sprites.length === chips.length) return sprites;
  }
  return undefined;
}

function chipOf({ seat, flat, odds, net, off }: Pile): Chip {
  const label = shortAmount(flat) + (odds > 0 ? `+${shortAmount(odds)}` : "");
  if (off) return { seat, kind: "off", label: `${label} ${ENGLISH("felt-off")}` };
  if (flat + odds > 0) return { seat, kind: "stake", label };
  return { seat, kind: net > 0 ? "won" : "lost", label: (net > 0 ? "+" : "−") + shortAmount(Math.abs(net)) };
}

/**
 * The chips of one zone. As it fills they shrink, then the tags are dropped, then odds are added into their flat bet,
 * and finally the labels are dropped.
 */
export function chipSprites(room: Box, piles: Pile[]): Sprite[] {
  const fit = (chips: Chip[], heights: number[]): Sprite[] | undefined => {
    for (const height of heights) {
      const sprites = arrange(room, chips, height);
      if (sprites) return sprites;
    }
    return undefined;
  };
  const staked = piles.filter(({ flat, odds }) => flat + odds > 0);
  return (
    fit(piles.map(chipOf), LABELLED) ??
    fit(staked.map(chipOf), LABELLED) ??
    fit(
      staked.map(({ seat, flat, odds, off }) => ({
        seat,
        kind: off ? "off" : "stake",
        label: off ? ENGLISH("felt-off") : shortAmount(flat + odds),
      })),
      LABELLED,
    ) ??
    fit(
      staked.map(({ seat, off }) => ({ seat, kind: off ? "off" : "stake", label: "" })),
      BLANK,
    ) ??
    []
  );
}
