import type { Call } from "../calls/call.ts";
import { changesFor } from "../calls/changes.ts";
import { positionWithResults } from "../calls/targets.ts";
import type { Draft, TableDraft } from "../draft.ts";
import { fundsFor, move, setCall } from "../ledger.ts";
import { withdrawStake } from "../own-game.ts";
import { Refusal, refuse } from "../refusal.ts";
import { emptyTable, type Seat, type User } from "../state.ts";
import { markPresent, returnBets } from "../table/seating.ts";
import { shortenWait } from "../table/turns.ts";
import { largestStake, type Position, positionAt, roomOn, whyClosed, whyRefused } from "./limits.ts";
import { type Bet, holderOf, roundToFullPay, type SpotId, stakeOn } from "./spot.ts";
import { type Addition, additionsFor, type Goal } from "./top-ups.ts";

/** What a button asks for: a total on some spots, full odds, or the player's last stakes again. */
export type TopUp = { spots: SpotId[]; total: number } | "odds" | "repeat";

function positionOf(draft: TableDraft, { user }: Seat): Position {
  return positionAt(draft.rules, draft.table, user, draft.player(user));
}

/** Adds to what is on the spot. */
export function placeBet(draft: TableDraft, seat: Seat, asked: SpotId, chips: number): Refusal | undefined {
  const { layout } = draft.rules;
  const spot = holderOf(layout.spot(asked));
  const { user } = seat;
  const refusal = whyRefused(layout.spot(asked), chips, positionOf(draft, seat));
  if (refusal) return refusal;
  move(draft, fundsFor(draft, user, "table"), { user, at: "table", spot }, chips);
  if (layout.spot(spot).group === "line") seat.side = layout.spot(spot).side;
  seat.repeat = seat.repeat.filter((bet) => bet.spot !== spot);
  seat.awaited ||= true;
  seat.planEnded = null;
  draft.events.push({ type: "placed", user, spot: asked, chips });
  return undefined;
}

function goalsOf(wanted: TopUp, repeat: readonly Bet[], position: Position): Goal[] {
  const { layout } = position.rules;
  if (wanted === "odds") {
    // If the player can afford no odds, the goal is the full odds, so that the refusal says why.
    return layout.spots
      .filter((spot) => spot.odds && !whyClosed(spot, position))
      .map((spot) => [spot, (now) => stakeOn(now.bets, spot.id) + (largestStake(spot, now) || roomOn(spot, now))]);
  }
  if (wanted !== "repeat") return wanted.spots.map((id) => [layout.spot(id), () => wanted.total]);
  return repeat.flatMap(({ spot: id, stake }): Goal[] => {
    const spot = layout.spot(id);
    const total = (now: Position): number => {
      const most = Math.min(stake, stakeOn(now.bets, id) + roomOn(spot, now));
      // The point may have changed, and with it the odds that pay in full.
      return spot.odds ? roundToFullPay(most, spot, now.hand.point) || most : most;
    };
    return whyClosed(spot, position) ? [] : [[spot, total]];
  });
}

/** What a tap would add to each spot, in order, with the refusal of any that it could not. */
export function stakesToAdd(wanted: TopUp, repeat: readonly Bet[], position: Position): Addition[] {
  return additionsFor(goalsOf(wanted, repeat, position), position).additions;
}

export function costOf(wanted: TopUp, repeat: readonly Bet[], position: Position): number {
  return stakesToAdd(wanted, repeat, position).reduce((cost, { chips, refusal }) => cost + (refusal ? 0 : chips), 0);
}

/** Brings spots up to a total instead of adding to them, so a double tap bets once. It places what it can. */
export function topUp(draft: TableDraft, seat: Seat, wanted: TopUp, quick: boolean = false): Refusal | undefined {
  const position = positionOf(draft, seat);
  const goals = goalsOf(wanted, seat.repeat, position);
  if (goals.length === 0) return refuse(wanted === "odds" ? "no-odds" : "no-repeat").with("bets");
  const { additions } = additionsFor(goals, position);
  if (additions.every(({ refusal }) => refusal)) return additions[0]?.refusal?.with("bets");
  for (const { spot, chips, refusal } of additions) {
    if (refusal) draft.events.push({ type: "skipped", spot, refusal });
    else placeBet(draft, seat, spot, chips);
  }
  if (quick && additions.every(({ refusal }) => !refusal)) shortenWait(draft, seat);
  return undefined;
}

/** Carries out a whole sentence, or none of it. A player with no seat can only take down the stake on their own game. */
export function makeCalls(draft: Draft, user: User, calls: readonly Call[]): Refusal | undefined {
  const { rules, table = emptyTable("") } = draft;
  const seat = draft.seat(user);
  const changes = changesFor(calls, positionWithResults(rules, table, user, draft.player(user)));
  if (changes instanceof Refusal) return changes;
  for (const change of changes) {
    if (change === "own-stake") withdrawStake(draft, user);
    else if (!seat) return refuse("not-seated");
    else if ("call" in change) {
      setCall(seat, change.spot, change.call);
      draft.events.push({ type: "called", ...change });
    } else if (change.chips > 0) placeBet(draft as TableDraft, seat, change.spot, change.chips);
    else {
      returnBets(draft as TableDraft, seat, [{ spot: change.spot, stake: -change.chips }]);
      // What a player takes down by hand, their plan leaves down.
      if (seat.following)
        seat.following = { ...seat.following, down: [...new Set([...seat.following.down, change.spot])] };
    }
  }
  if (seat) markPresent(draft as TableDraft, seat);
  return undefined;
}
