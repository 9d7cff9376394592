import { entryKey, tableKey } from "../../src/app/records/keys.ts";
import { totalOf } from "../../src/engine/bets/spot.ts";
import { seatOf } from "../../src/engine/state.ts";

/** What each player holds in all, free or staked, but for tournament chips, by the key of their record. `records` is a store's contents. */
export function holdings(records, startingChips = 1000) {
  const held = new Map();
  const add = (key, chips) => held.set(key, (held.get(key) ?? 0) + chips);
  for (const [key, { state }] of records) {
    const [kind, server] = key.split(":");
    if (kind === "player") add(key, (state.chips ?? startingChips) + totalOf(state.game.bets));
    for (const { user, bets, owed, entry } of state?.seats ?? [])
      if (entry !== "playing") add(`player:${server}:${user}`, totalOf(bets) + (owed?.chips ?? 0));
  }
  return held;
}

/** For each player who has entered a tournament: their stack with its bets, and the total by which they are ranked. */
export function stacks(records) {
  return [...records].flatMap(([key, { state }]) => {
    if (!state?.entry) return [];
    const [, server, user] = key.split(":");
    const seat = seatOf(records.get(tableKey(server, state.table))?.state, user);
    const held = state.entry.chips + (seat?.entry === "playing" ? totalOf(seat.bets) : 0);
    return { key, held, ranked: records.get(entryKey(server, user, state.entry.tournament))?.total };
  });
}

/** Every record, parsed, by its key. */
export async function contents(store) {
  const all = new Map();
  await store.adapter.snapshot(async (rows) => {
    for (const { key, value } of rows) all.set(key, JSON.parse(value));
  });
  return all;
}
