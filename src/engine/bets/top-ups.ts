import type { Refusal } from "../refusal.ts";
import { afterAdding, type Position, whyRefused } from "./limits.ts";
import { heldOn, type Spot, type SpotId } from "./spot.ts";

/** A spot, and the total to reach on it. The total can depend on the goals before it, as odds do on their flat bet. */
export type Goal = [spot: Spot, totalAt: (position: Position) => number];

/** The chips that would bring one spot up to its goal, and why they cannot be added, if they cannot. */
export interface Addition {
  spot: SpotId;
  chips: number;
  refusal?: Refusal;
}

/** Works out in order what each goal would add, and the position after. A goal that is met already adds nothing. */
export function additionsFor(goals: Goal[], start: Position): { additions: Addition[]; after: Position } {
  const additions: Addition[] = [];
  let position = start;
  for (const [spot, totalAt] of goals) {
    const chips = totalAt(position) - heldOn(position.bets, spot);
    if (chips <= 0) continue;
    const refusal = whyRefused(spot, chips, position);
    additions.push({ spot: spot.id, chips, refusal });
    if (!refusal) position = afterAdding(position, spot, chips);
  }
  return { additions, after: position };
}
