import { type Roll, sumOf } from "../../game/rules.ts";
import { ENGLISH as t } from "../../text/catalogue.ts";
import { type Box, box, disc, drawDie, INK, type Pen, tile, write } from "./brush.ts";
import type { Sprite } from "./sprites.ts";
import { EARLIER_TOP, WIDTH, type Zones } from "./zones.ts";

/** The dice are 40 pixels wide on a phone. */
const [TOP, ROW] = [13, 116];
const EARLIER = { left: 386, count: 8, width: 49 };

/** A sprite on its own patch of felt. `draw` is given the middle of it. */
function patch(look: string, place: Box, draw: (pen: Pen, x: number, y: number) => void): Sprite {
  const { x, y, width, height } = place;
  return {
    x,
    y,
    width,
    height,
    look,
    draw(pen) {
      tile(pen, box(0, 0, width, height), 0, INK.felt);
      draw(pen, width / 2, height / 2);
    },
  };
}

function words(text: string, place: Box, size: number, colour: string): Sprite {
  return patch(`${text} ${size}`, place, (pen, x, y) => write(pen, text, x, y, size, colour, place.width));
}

function die(face: number, index: number): Sprite {
  return patch(`die ${face}`, box(20 + index * (ROW + 6), TOP, ROW, ROW), (pen, x, y) =>
    drawDie(pen, face, x, y, ROW - 2),
  );
}

function pastRoll(total: number, index: number): Sprite {
  return patch(`past ${total}`, box(EARLIER.left + index * EARLIER.width, EARLIER_TOP, 46, 44), (pen, x, y) => {
    tile(pen, box(0, 0, 46, 44), 8, total === 7 ? INK.red : INK.shade);
    write(pen, String(total), x, y, 32);
  });
}

/** The dice as they last fell, then the totals before, newest first. */
export function rollSprites(recent: readonly Roll[]): Sprite[] {
  const last = recent.at(-1);
  if (!last) return [words(t("felt-welcome"), box(100, TOP, WIDTH - 200, ROW), 64, INK.gold)];
  const earlier = recent
    .slice(-EARLIER.count - 1, -1)
    .reverse()
    .map(sumOf);
  return [
    ...last.map(die),
    words(String(sumOf(last)), box(262, TOP, 116, ROW), 112, INK.gold),
    ...(earlier.length > 0
      ? [words(t("felt-earlier"), box(EARLIER.left, EARLIER_TOP - 40, 200, 38), 30, INK.white)]
      : []),
    ...earlier.map(pastRoll),
  ];
}

export function puckSprite({ numbers, rest }: Zones, point: number | null): Sprite {
  const room = (point && numbers.get(point)?.room) || box(rest.x, rest.y - 4, rest.width - 2, rest.height + 8);
  const { width, height } = room;
  return patch(`puck ${point} ${width} ${height}`, room, (pen, x, y) => {
    const radius = Math.min(y, point ? width / 4 + 1 : x) - 1;
    if (point === null) {
      disc(pen, x, y, radius - 1, INK.black, INK.white);
      write(pen, t("felt-off"), x, y, 21, INK.white, radius * 1.6);
      return;
    }
    tile(pen, box(0, 0, width, height), 0, INK.gold);
    disc(pen, width * 0.28, y, radius, INK.white, INK.black);
    write(pen, t("felt-on"), width * 0.28, y, 22, INK.black, radius * 1.6);
    write(pen, String(point), width * 0.74, y, 42, INK.black, width * 0.42);
  });
}
