import type { Repeatable, Result } from "../state.ts";
import { type Position, whyClosed } from "./limits.ts";
import { hasTravelled, type Spot, type SpotId } from "./spot.ts";

/** Where a bet is made again: a come bet that has travelled goes back in the come box. */
export function againOn(spot: Spot): SpotId {
  return hasTravelled(spot) ? spot.kind : spot.id;
}

/** What a player can put back after a throw. `before` is how they stood as the dice were thrown. */
export function repeatAfter(
  earlier: readonly Repeatable[],
  before: Omit<Position, "chips">,
  results: readonly Result[],
  sevenOut: boolean,
): readonly Repeatable[] {
  const { layout } = before.rules;
  const down = new Map<SpotId, Repeatable>();
  for (const { spot: id, stake, fate } of results) {
    const spot = layout.spot(id);
    if (fate === "off" || (fate === "won" && spot.stays)) continue;
    const again = againOn(spot);
    if (!down.has(again)) down.set(again, { spot: again, stake, lasting: sevenOut });
  }
  if (down.size === 0) return earlier;
  // An earlier bet stays on offer if its spot was closed before this throw, as the player had no chance to repeat it.
  const kept = sevenOut
    ? []
    : earlier.filter(({ spot, lasting }) => !down.has(spot) && (lasting || whyClosed(layout.spot(spot), before)));
  return [...kept, ...down.values()];
}
