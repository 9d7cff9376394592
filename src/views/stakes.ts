import type { Departure } from "../casino/records.ts";
import { formatRoll } from "../game/rules.ts";
import { type Bets, spotOf, stakesOf } from "../table/layout.ts";
import { type Decided, netOf } from "../table/settle.ts";
import { counted, formatChips, signed } from "../table/words.ts";
import { fitted, lines } from "./reply.ts";

/** Room for a player's bets on every spot at once. */
const ALL_OF_THEM = 2_400;

export function betList(bets: Bets, room: number = ALL_OF_THEM): string {
  return fitted(
    stakesOf(bets).map(([{ label }, stake]) => `${label}: ${formatChips(stake)}`),
    room,
  );
}

/** "won 15 (Pass +10, Field +5)" */
export function outcomeOf(decided: Decided[], room: number): string {
  const net = netOf(decided);
  const parts = decided.map((bet) => `${spotOf(bet.spot).label} ${bet.net ? signed(bet.net) : "handed back"}`);
  const total = net === 0 ? "broke even" : `${net > 0 ? "won" : "lost"} ${formatChips(Math.abs(net))}`;
  return `${total} (${fitted(parts, room)})`;
}

export function departureLines({ returned, rolls, decided }: Departure): string {
  return lines(
    returned > 0 && `Bets of ${formatChips(returned)} came down and went back to you.`,
    rolls.length > 0 && `Your locked bets were played out in ${counted(rolls.length, "roll")} of your own dice:`,
    fitted(rolls.map(formatRoll), 400),
    rolls.length > 0 && `You ${outcomeOf(decided, 400)}.`,
  );
}
