import { Craps } from "../../src/index.ts";
import { totalOf } from "../../src/table/layout.ts";

/** What each player holds in all, free or staked, by the key of their record. `records` is a store's contents. */
export function holdings(records) {
  const held = new Map();
  const add = (key, chips) => held.set(key, (held.get(key) ?? 0) + chips);
  for (const [key, record] of records) {
    const [kind, server] = key.split(":");
    if (kind === "player")
      add(key, record.chips + (new Craps(undefined, record.game.rolls).getResult() ? 0 : record.game.stake));
    for (const { user, bets, owed } of record.seats ?? [])
      add(`player:${server}:${user}`, totalOf(bets) + (owed?.chips ?? 0));
  }
  return held;
}

/** Every record, parsed, by its key. */
export async function contents(store) {
  const all = new Map();
  await store.adapter.snapshot(async (rows) => {
    for (const { key, value } of rows) all.set(key, JSON.parse(value));
  });
  return all;
}
