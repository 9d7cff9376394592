import { createHash } from "node:crypto";
import { cached } from "../../cached.ts";
import { box, disc, INK, type Pen, tile, write } from "./brush.ts";
import type { Sprite } from "./sprites.ts";
import { HEIGHT, type Print, WIDTH, type Zone, type Zones } from "./zones.ts";

function print(pen: Pen, { text, x, y, size, colour, most, rings = 0 }: Print): void {
  for (let ring = 0; ring < rings; ring++)
    disc(pen, x, y, size * 0.6 + (rings - 1) * 2 - ring * 3.5, null, colour, 1.5);
  write(pen, text, x, y, size - 2 * rings, colour, most);
}

function drawZone(pen: Pen, { outline, prints }: Zone, ground: string): void {
  tile(pen, outline, 0, ground, INK.white);
  for (const each of prints) print(pen, each);
}

function drawFelt(pen: Pen, { bySpot, numbers, margin }: Zones): void {
  tile(pen, box(0, 0, WIDTH, HEIGHT), 26, INK.rail);
  tile(pen, box(4, 4, WIDTH - 8, HEIGHT - 8), 22, null, INK.grain);
  tile(pen, box(9, 9, WIDTH - 18, HEIGHT - 18), 16, INK.felt, INK.shade);
  for (const each of margin) print(pen, each);
  for (const zone of new Set([...numbers.values(), ...bySpot.values()])) drawZone(pen, zone, zone.ground);
}

const felts = new WeakMap<Zones, Sprite>();

/** All that never changes: the rail, the felt and the printed layout. */
export function felt(zones: Zones): Sprite {
  return cached(felts, zones, () => {
    const printed = JSON.stringify([zones.margin, [...zones.numbers], [...new Set(zones.bySpot.values())]]);
    const look = createHash("sha256").update(printed).digest("base64url").slice(0, 12);
    return { ...box(0, 0, WIDTH, HEIGHT), look, draw: (pen: Pen) => drawFelt(pen, zones) };
  });
}

/** A zone in the colour of a win or a loss. */
export function litZone(zones: Zones, zone: Zone, fate: "won" | "lost"): Sprite {
  const { x, y } = zone.outline;
  return {
    look: `${felt(zones).look} ${x} ${y} ${fate}`,
    draw(pen) {
      pen.translate(-x, -y);
      // Gold and coral are faint on the bright green.
      drawZone(pen, { ...zone, prints: zone.prints.map((each) => ({ ...each, colour: INK.white })) }, INK[fate]);
    },
    ...zone.outline,
  };
}
