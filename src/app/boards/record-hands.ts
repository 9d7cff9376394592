import type { Adapter } from "../../store/adapter.ts";
import { BEST } from "../records/community-schemas.ts";
import { bestKey, boardOf, DIRECT, playerKey } from "../records/keys.ts";
import { FORMAT } from "../records/schemas.ts";
import type { ServerRecords } from "../records/server-records.ts";

/** Marks each hand that an action has ended, if it is the longest that the server has seen in this season. */
export async function markRecordHands(records: ServerRecords, adapter: Adapter): Promise<void> {
  const { transaction, actor, settings, touched } = records;
  const [{ server }, { season }] = [actor, settings];
  // The players of direct messages are strangers to each other.
  for (const { endedHand, personalBest } of server === DIRECT ? [] : touched) {
    if (!endedHand || !personalBest) continue;
    const { user, rolls } = personalBest;
    // The leaderboard also knows of hands that had no seven-out, and of those from before records were kept.
    const [top] = await Promise.all([
      adapter.ranking(boardOf(server, season), "hand", 0, 2),
      transaction.load([bestKey(server)]),
    ]);
    const [rival, best] = [
      top.find(({ key }) => key !== playerKey(server, user)),
      transaction.getIfSound(BEST, bestKey(server)),
    ];
    const before = Math.max(personalBest.before, rival?.score ?? 0, best?.season === season ? best.rolls : 0);
    if (rolls <= before) continue;
    transaction.put(BEST, bestKey(server), { format: FORMAT, season, rolls });
    // A whole hand has at least two rolls, so with less than that there was no record to break.
    if (before > 1) endedHand.record = { rolls, before };
  }
}
