import type { Adapter } from "../../store/adapter.ts";
import { boardOf, DIRECT, playerKey } from "../records/keys.ts";
import { scoresOf } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";

/** Marks each hand that an action has ended, if it is longer than any on the server's leaderboard. */
export async function markRecordHands(records: ServerRecords, adapter: Adapter): Promise<void> {
  const { actor, settings, touched } = records;
  for (const { endedHand, personalBest } of touched) {
    const shooter = personalBest && records.playerIfSound(personalBest.user);
    // The players of direct messages are strangers, with no leaderboard.
    if (!endedHand || !shooter || scoresOf(shooter).hand !== personalBest.rolls || actor.server === DIRECT) continue;
    const top = await adapter.ranking(boardOf(actor.server, settings.season), "hand", 0, 2);
    const rival = top.find(({ key }) => key !== playerKey(actor.server, personalBest.user));
    const before = Math.max(personalBest.before, rival?.score ?? 0);
    // A whole hand has at least two rolls, so with less than that there was no record to break.
    if (before > 1 && personalBest.rolls > before) endedHand.record = { rolls: personalBest.rolls, before };
  }
}
