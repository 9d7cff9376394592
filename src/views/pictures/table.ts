import type { Layout } from "../../engine/bets/layout.ts";
import type { SpotId } from "../../engine/bets/spot.ts";
import { cached } from "../../engine/cached.ts";
import type { Table } from "../../engine/state.ts";
import { chipSprites, type Stack } from "./chips.ts";
import { felt, litZone } from "./felt.ts";
import { type Bitmap, encode, type Strip, stripOf } from "./png.ts";
import { puckSprite, rollSprites } from "./rolls.ts";
import { Shelf } from "./shelf.ts";
import { type Sprite, stamp } from "./sprites.ts";
import { HEIGHT, WIDTH, type Zone, type Zones, zonesOf } from "./zones.ts";

function stacksOf(layout: Layout, zones: Zones, { seats }: Table): Map<Zone, Stack[]> {
  const byZone = new Map<Zone, Stack[]>();
  const stackOn = (spot: SpotId, seat: number): Stack => {
    const zone = zones.bySpot.get(spot) as Zone;
    const stacks = cached(byZone, zone, () => []);
    if (stacks.at(-1)?.seat !== seat) stacks.push({ seat, flat: 0, odds: 0, net: 0, off: false });
    return stacks.at(-1) as Stack;
  };
  for (const { number, bets, results } of seats) {
    for (const { spot, stake, call } of bets) {
      const stack = stackOn(spot, number);
      stack[layout.spot(spot).odds ? "odds" : "flat"] += stake;
      stack.off ||= call === "off";
    }
    // A result can be from before a change of layout.
    for (const { spot, net } of results) if (net !== 0 && layout.find(spot)) stackOn(spot, number).net += net;
  }
  return byZone;
}

/** Everything in the picture, from the bottom up, in an order that depends only on where it lies. */
function spritesOf(layout: Layout, zones: Zones, table: Table): Sprite[] {
  const sprites = [felt(zones), ...rollSprites(table.recent), puckSprite(zones, table.hand.point)];
  const held = [...stacksOf(layout, zones, table)].sort(([{ room: a }], [{ room: b }]) => a.y - b.y || a.x - b.x);
  for (const [zone, stacks] of held) {
    const paid = stacks.filter(({ net }) => net !== 0);
    if (paid.length > 0) sprites.push(litZone(zones, zone, paid.some(({ net }) => net > 0) ? "won" : "lost"));
    sprites.push(
      ...chipSprites(
        zone.room,
        stacks.filter(({ flat, odds, net }) => flat + odds > 0 || net !== 0),
      ),
    );
  }
  return sprites;
}

function keyOf(sprites: Sprite[]): string {
  return sprites.map(({ look, x, y }) => `${look}@${x},${y}`).join();
}

/** Every strip is made here in one go, and starts with the felt, which covers the last. */
let sheet: Bitmap | undefined;
/** A throw leaves most of a table as it was, so only the strips that it changes are painted and compressed. */
const strips = new Shelf<Strip>(3 * 2 ** 20, ({ chunk }) => chunk.length);

function paint({ cuts }: Zones, sprites: Sprite[]): Buffer {
  sheet ??= { width: WIDTH, height: HEIGHT, rows: new Uint8Array((WIDTH + 1) * HEIGHT) };
  const bitmap = sheet;
  const stripAt = (top: number, index: number): Strip => {
    const bottom = cuts[index + 1] ?? HEIGHT;
    const within = sprites.filter(({ y, height }) => y < bottom && y + height > top);
    return strips.get(`${top} ${keyOf(within)}`, () => {
      for (const sprite of within) stamp(bitmap, sprite, top, bottom);
      return stripOf(bitmap, top, bottom);
    });
  };
  return encode(bitmap, cuts.map(stripAt));
}

/** `key` is the same exactly when two tables look the same. Nothing is drawn until `load`. */
export function tablePicture(layout: Layout, table: Table): { key: string; load(): Promise<Buffer> } {
  const zones = zonesOf(layout);
  const sprites = spritesOf(layout, zones, table);
  return { key: keyOf(sprites), load: async () => paint(zones, sprites) };
}
