import { placeBet } from "../bets/betting.ts";
import { minimumOn, positionAt, removable } from "../bets/limits.ts";
import { againOn } from "../bets/repeat.ts";
import type { TableDraft } from "../draft.ts";
import type { Refusal } from "../refusal.ts";
import type { Seat } from "../state.ts";
import { returnBets } from "../table/seating.ts";
import { endPlan } from "./end.ts";
import { type Plan, type PlanEnd, stopsOf } from "./plan.ts";
import { plannedBets, whyUnfit, winRulesOf } from "./wants.ts";

export function setPlan({ rules }: TableDraft, seat: Seat, plan: Plan): Refusal | undefined {
  const unfit = whyUnfit(plan, rules);
  if (!unfit)
    Object.assign(seat, { following: { plan, netAtStart: seat.net.sitting, hits: {}, down: [] }, planEnded: null });
  return unfit;
}

/** Before a throw: tops up all that a plan asks for, as typed bets would, or ends the plan. */
export function followPlan(draft: TableDraft, seat: Seat): undefined {
  const { rules, table } = draft;
  const player = draft.players.get(seat.user);
  if (!seat.following || !player) return;
  const end = (why: PlanEnd): undefined => endPlan(table, seat, why, table.throws + 1);
  const topUps = plannedBets(seat.following, positionAt(rules, table, seat.user, player));
  if (typeof topUps === "string") return end(topUps);
  if (topUps.some(({ spot, chips }) => placeBet(draft, seat, spot, chips))) end("limits");
}

/**
 * After a throw: counts each spot's hits, takes down bets that have had enough, and checks the stop-loss and stop-win.
 */
export function reviewPlan(draft: TableDraft, seat: Seat, sevenOut: boolean): void {
  const { rules, table } = draft;
  const { following } = seat;
  if (!following) return;
  const winRules = winRulesOf(following.plan, rules.layout);
  const [hits, down] = [{ ...following.hits }, [...following.down]];
  for (const { spot: settled, fate } of seat.results) {
    const spot = rules.layout.spot(againOn(rules.layout.spot(settled)));
    const { press, downAfter } = winRules.get(spot.id) ?? {};
    const count = hits[spot.id] ?? 0;
    if (fate === "lost") delete hits[spot.id];
    // Hits that can change nothing more are not counted, which keeps the simulator's states few.
    const counts = downAfter
      ? count < downAfter
      : press === "once"
        ? count < 1
        : minimumOn(spot, rules) * 2 ** count < Math.min(press ?? 0, rules.maxBet);
    if (fate !== "won" || !counts) continue;
    hits[spot.id] = count + 1;
    if (count + 1 !== downAfter) continue;
    down.push(spot.id);
    returnBets(draft, seat, removable({ rules, hand: table.hand, bets: seat.bets }, spot));
  }
  // Hits towards a press survive a seven-out, or a bet that wins on the seven-out could never be pressed.
  if (sevenOut) for (const [id, { downAfter }] of winRules) if (downAfter) delete hits[id];
  seat.following = { ...following, hits, down: sevenOut ? [] : down };
  const [net, [loss, win]] = [seat.net.sitting - following.netAtStart, stopsOf(following.plan)];
  if (net <= loss || net >= win) endPlan(table, seat, net <= loss ? "stop-loss" : "stop-win");
}
