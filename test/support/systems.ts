import { seeded } from "./dice.ts";

/** Well-known betting systems, which between them use every form that a plan has. */
export const SYSTEMS = [
  "iron cross for 44 after the point",
  "pass 10, 6 and 8 for 12 unless covered",
  "pass 10, come 10, full odds, up to 2 come, 6 and 8 for 12 unless covered",
  "pass 10, on a win 20 40 and start over",
  "dont pass 30, hard the point for 3 after the point",
  "pass 10, come 10, full odds, up to 2 come, up to 4 come a shooter",
  "inside for 110; after 1 hit: inside for 22",
  "6 and 8 for 12; after 1 hit: 6 and 8 for 6; after 2 hits: 6 and 8 down",
  "6 and 8 for 12, on a win 24 and start over",
  "pass 10, dont pass 10, lay full odds, 6 and 8 for 24; after 1 hit: inside for 44; after 2 hits: inside down",
  "6 and 8 for 6; after 1 hit: 6 and 8 down",
  "inside for 22; after 3 hits: inside down",
  "6 and 8 for 6, on a win 12 18 30 48 78",
  "6 and 8 for 12, on a win 12 18 24",
  "field 10, on a win 20 15 30 25 50 35 70 50 100 75 150",
  "pass 10, across for 64 unless covered",
  "pass 10, any craps 1 on the come-out",
  "pass 10, on a loss 20 40 80 160 320 640 and start over",
  "field 10, on a loss 20 40 80 160",
  "pass 10, on a win 30 20 60 and start over",
  "pass 10, on a loss 20 30 40 50 60 70 80 90 100 back 1 on a win",
  "pass 10, on a loss 20 30 50 80 130 210 340 back 2 on a win",
  "6 and 8 for 12, on a win 18 24 30 36 42 48 54 60",
  "5 and 9 for 5, on a win 15 40 100 and start over, 6 and 8 for 6, on a win 18 42 96 and start over",
  "5 and 9 for 5, on a win 15 and down, 6 and 8 for 6, on a win 18 and down",
  "hop 3-3 for 1, on a win 31 and start over",
  "after the 5 count: 6 and 8 for 12",
  "after 1 point: pass 10, full odds",
  "across for 64; after 3 rolls: across down",
  "5 and 9 for 10, 6 and 8 for 18; after 4 rolls: 5 and 9 down, 6 and 8 for 12",
  "pass 10, come 10, up to 2 pass and come, 6 and 8 for 12 unless covered, 5 for 10, 9 for 10 unless covered, up to 2 place",
  "horn 4 after a horn",
  "pass 10 after a pass, dont pass 10 after a miss",
];

const list = (text) => text.split(/\s*\|\s*/);
const BETS = list(`pass 10 | dont pass 15 | come 10 | dont come 10 | field 10 | 6 and 8 for 12 | 5 and 9 for 10 |
  inside for 44 | across for 64 | place 4 for 10 | buy 10 for 20 | lay 4 for 40 | hard 8 for 6 | horn 8 | yo 6 |
  hard the point for 6 | iron cross for 44`);
const CONDITIONS = list(`on the come-out | after the point | unless covered | except the point | after a horn |
  after a pass | after a miss`);
const LADDERS = list(`on a win 2x 4x | on a loss 2x 3x 5x | on a win 1x 3x and start over | on a win 2x and down |
  on a loss 2x and down | on a loss 2x 3x 4x back 1 on a win | on a win 2x 3x 4x and start over back 2 on a loss |
  on a loss double up to 100 each | on a win up by 1 unit up to 60 each and start over`);
const RULES = list(`full odds | 2x odds | up to 2 come | up to 2 place | up to 2 pass and come |
  up to 3 come a shooter | up to 3 place a shooter`);
const WINS = list("press once | press to 48 | down after 2 hits | collect 6");
const STAGES = list("after 1 hit | after 2 hits | after 3 rolls | after 1 point | after the 5 count");
const CHANGES = list("6 and 8 for 6 | inside for 22 | inside down | field down | field 20 | pass 20 | place 4 for 25");

/** Makes up sentences from the forms of a plan. Some contradict themselves, and are refused. */
export function sentenceMaker(seed, { wins = true } = {}) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (make, counts) => Array.from({ length: pick(counts) }, make);
  const maybe = (before, items) => (random() < 0.35 ? before + pick(items) : "");
  const bet = () => pick(BETS) + maybe(" ", CONDITIONS) + maybe(", ", LADDERS);
  const stage = () => `${pick(STAGES)}: ${random() < 0.3 ? bet() : pick(CHANGES)}`;
  const sentence = () => {
    const own = [...some(bet, [1, 2, 3]), ...some(() => pick(RULES), [0, 0, 1, 2])].join(", ");
    return [own + (wins ? maybe(", ", WINS) : ""), ...some(stage, [0, 0, 1, 2])].join("; ");
  };
  return { random, pick, bet, sentence };
}
