import { type Plan, stopsOf } from "../engine/plans/plan.ts";
import type { Rules } from "../engine/rules.ts";
import { BATCH, SessionDice } from "./dice.ts";
import { splitIntoParts } from "./parts.ts";
import type { Trial } from "./trial.ts";

const PERCENTILES = [5, 25, 50, 75, 95] as const;

/** Nets count bets that are still up at their stake. */
export interface Simulation {
  sessions: number;
  /** All that were played. */
  rolls: number;
  seed: number;
  /** The shares of sessions that ended ahead, and that ran too short of chips to follow the plan. */
  ahead: number;
  broke: number;
  meanNet: number;
  /** Of `meanNet`, at 95% confidence. */
  marginOfError: number;
  medianNet: number;
  worstNet: number;
  bestNet: number;
  /** A session's chips at each of `PERCENTILES`, as the rolls go by. */
  bands: { roll: number; chips: number[] }[];
}

const MOST_STEPS = 40;
const REPORT_EVERY = 200_000;
/** Enough for smooth bands. */
const SESSIONS_CHARTED = 10_000;

function at(sorted: Float64Array, percentile: number): number {
  return sorted[Math.floor(((sorted.length - 1) * percentile) / 100)] as number;
}

/** `onProgress` is told the share that is done, now and then. It may throw to give up. */
export function playSessions(plan: Plan, rules: Rules, trial: Trial, onProgress?: (done: number) => void): Simulation {
  const { sessions, rolls, chips, seed } = trial;
  const parts = splitIntoParts(plan, rules);
  const [loss, win] = stopsOf(plan);
  const dice = new SessionDice();
  const [nets, stakes] = [new Float64Array(BATCH), new Float64Array(BATCH)];
  const steps = Math.min(rolls, MOST_STEPS);
  const marks = Array.from({ length: steps }, (_, step) => Math.round((rolls * (step + 1)) / steps));
  const charted = marks.map(() => new Float64Array(Math.min(sessions, SESSIONS_CHARTED)));
  const finals = new Float64Array(sessions);
  let played = 0;
  let broke = 0;
  let reported = 0;

  for (let session = 0; session < sessions; session++) {
    dice.start(seed, session);
    for (const part of parts) part.restart();
    let net = 0;
    let made = 0;
    let ended = false;
    let step = session < SESSIONS_CHARTED ? 0 : steps;
    let mark = step < steps ? (marks[step] as number) : -1;
    // Batches are as long as the average session, so that those which end early waste few rolls.
    const size = Math.min(BATCH, 2 + Math.ceil(played / (session + 1)) + (session === 0 ? BATCH : 0));
    while (made < rolls && !ended) {
      const count = Math.min(size, rolls - made);
      dice.draw(count);
      for (let roll = 0; roll < count; roll++) nets[roll] = stakes[roll] = 0;
      for (const part of parts) part.play(dice.rolls, 0, count, nets, stakes);
      for (let roll = 0; roll < count && !ended; roll++) {
        if ((stakes[roll] as number) > chips + net) {
          broke++;
          ended = true;
          break;
        }
        net += nets[roll] as number;
        ended = net <= loss || net >= win;
        if (++made !== mark) continue;
        (charted[step++] as Float64Array)[session] = chips + net;
        mark = step < steps ? (marks[step] as number) : -1;
      }
      if (played + made - reported > REPORT_EVERY) {
        reported = played + made;
        onProgress?.((session + made / rolls) / sessions);
      }
    }
    while (step < steps) (charted[step++] as Float64Array)[session] = chips + net;
    finals[session] = net;
    played += made;
  }

  finals.sort();
  const meanNet = finals.reduce((sum, net) => sum + net, 0) / sessions;
  const variance = finals.reduce((sum, net) => sum + (net - meanNet) ** 2, 0) / Math.max(1, sessions - 1);
  const bands = marks.map((roll, step) => {
    const sorted = (charted[step] as Float64Array).sort();
    return { roll, chips: PERCENTILES.map((percentile) => at(sorted, percentile)) };
  });
  return {
    sessions,
    rolls: played,
    seed,
    ahead: (sessions - 1 - finals.findLastIndex((net) => net <= 0)) / sessions,
    broke: broke / sessions,
    meanNet,
    marginOfError: 1.96 * Math.sqrt(variance / sessions),
    medianNet: at(finals, 50),
    worstNet: at(finals, 0),
    bestNet: at(finals, 100),
    bands: [{ roll: 0, chips: PERCENTILES.map(() => chips) }, ...bands],
  };
}
