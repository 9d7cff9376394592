import { POINTS } from "../game/rules.ts";
import { prospectsOf } from "../table/edge.ts";
import { newHand } from "../table/hand.ts";
import { describePays, type Spot } from "../table/spot.ts";
import { listOf } from "../table/words.ts";
import { COLOURS, type Field, lines, percent, present, type Reply } from "./reply.ts";

const GAME = lines(
  "Roll two dice and add them up.",
  "• On the first roll, **7** or **11** wins, and **2**, **3** or **12** loses.",
  "• Any other sum is your **point**. Keep rolling: the point again wins, and a **7** loses.",
);

const TABLE: Field = {
  name: "At the table",
  value: lines(
    "Everyone bets play chips on the same dice, and any bet takes a seat. One player, the **shooter**, throws.",
    "• Start with **Pass**. It wins whenever the shooter wins the game above, whose first roll is the **come-out**.",
    "• Once there is a point, add **Full odds**: it wins with Pass and has no house edge.",
    "• Press **Ready** when you have bet. The shooter throws once all are ready or the countdown ends.",
    "• A 7 while a point is on is a **seven-out**: most bets lose, and the dice move on.",
    "• **Leave** returns your bets, and plays out at once any that must stay up.",
    "A pay of 7:6 wins 7 for every 6 that you bet, and you keep the stake.",
  ),
};

export function rulesView(betting: boolean, commands: { name: string; description: string }[]): Reply {
  const help = lines(...commands.map(({ name, description }) => `\`/${name}\` ${description}`));
  return {
    embed: {
      title: "How to play craps",
      description: GAME,
      color: COLOURS.felt,
      fields: present(betting && TABLE, help && { name: "Commands", value: help }),
    },
  };
}

/** The figures of a bet made while `point` is on. */
function figures(spot: Spot, point: number | null): string {
  const { winChance, houseEdge } = prospectsOf(spot, point);
  return `Pays ${describePays(spot, point)} · chance ${percent(winChance)} · house edge ${percent(houseEdge)}`;
}

function figuresOf(spot: Spot): string {
  if (spot.odds && !spot.number) return lines(...POINTS.map((point) => `On ${point}: ${figures(spot, point)}`));
  const needsPoint = spot.closed?.(newHand());
  return figures(spot, spot.number ?? (needsPoint ? 6 : null));
}

/** One bet, or a family such as all the place bets. */
export function betRulesView(spots: Spot[]): Reply {
  const [first] = spots as [Spot];
  const underWay = { point: 6, rolls: 1, made: [], totals: [6] };
  const when = first.closed?.(newHand()) || first.closed?.(underWay);
  const notes = lines(
    first.odds ? "It can be made once its flat bet has a number." : `It can be made ${when || "at any time"}.`,
    first.odds &&
      `It can be up to ${listOf([...new Set(POINTS.map(first.odds.multiple))].map((times) => `${times}x`))} that bet.`,
    first.offOnComeOut && "It is off on a come-out roll: it neither wins nor loses.",
    first.stays && "It stays up after a win.",
    first.locked?.(underWay) && "Once it is under way, it cannot be taken down.",
  );
  const single = spots.length === 1;
  return {
    embed: {
      title: single ? first.label : "Bets by that name",
      description: single ? `${first.wins}.\n${figuresOf(first)}\n\n${notes}` : "Name one of them for its full rules.",
      color: COLOURS.felt,
      fields: single ? [] : spots.map((spot) => ({ name: spot.label, value: `${spot.wins}.\n${figuresOf(spot)}` })),
      footer: "The house edge is the share of the stake that a bet loses on average.",
    },
  };
}
