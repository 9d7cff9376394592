import pg from "pg";
import { PAUSE_BANDS } from "./bands.ts";
import type { Database } from "./database.ts";
import { OutcomeUnknown } from "./errors.ts";
import { Connections, configOf, inSession } from "./postgres-connections.ts";
import { setUp } from "./postgres-setup.ts";
import { columnsOf, orUpdate, type Schema, valuesOf } from "./schema.ts";

/**
 * One statement, so a commit is one round trip and a process that stalls holds no lock. A row that someone else has
 * locked counts as changed, so it sends one action round again instead of holding up the rest.
 */
function commitStatement(schema: Schema): string {
  const [{ table, scores }, columns] = [schema, columnsOf(schema)];
  return `
  WITH change AS (
    SELECT * FROM unnest($1::int[], $2::text[], ${columns.map((name, i) => `$${i + 3}::${scores.includes(name) ? "bigint" : "text"}[]`)})
      AS change (action, expected, ${columns})
  ), locked AS (
    SELECT key, revision FROM ${table} WHERE key = ANY ($3) ORDER BY key FOR UPDATE SKIP LOCKED
  ), stale AS (
    SELECT action FROM change LEFT JOIN locked USING (key) WHERE locked.revision IS DISTINCT FROM change.expected
  ), accepted AS (
    SELECT * FROM change WHERE action NOT IN (SELECT action FROM stale)
  ), inserted AS (
    INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM accepted WHERE expected IS NULL AND value IS NOT NULL ORDER BY key
  ), updated AS (
    INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM accepted WHERE expected IS NOT NULL AND value IS NOT NULL ${orUpdate(schema)}
  ), erased AS (
    DELETE FROM ${table} WHERE key = ANY (ARRAY(SELECT key FROM accepted WHERE expected IS NOT NULL AND value IS NULL))
  )
  SELECT action FROM stale`;
}

/** A key that another process inserted first, a deadlock, a serialisation failure: all were rolled back. */
const LOST_RACE = ["23505", "40P01", "40001"];

export async function openPostgres(url: string, schema: Schema, create: boolean): Promise<Database> {
  const config = configOf(url);
  // Play has connections of its own, so that a run of leaderboards cannot hold it up.
  const [play, lookUps] = [new Connections(config), new Connections(config)];
  const close = async (): Promise<void> => void (await Promise.all([play.close(), lookUps.close()]));

  try {
    await setUp(play, config, schema, create);
  } catch (error) {
    await close();
    throw error;
  }

  const { host, port, database } = new pg.Client(config);
  const [{ table }, columns, commit] = [schema, columnsOf(schema), commitStatement(schema)];

  return {
    location: `PostgreSQL at ${host}:${port}, database ${database}`,
    schema,
    query: (sql, parameters) => lookUps.run(sql, parameters),
    read: (keys) => play.run(`SELECT key, revision, value FROM ${table} WHERE key = ANY ($1)`, [keys]),
    async commit(actions) {
      const changes = actions.flat();
      const rows = changes.map(({ key, row }) => (row ? valuesOf(schema, row) : [key]));
      const values = [
        actions.flatMap((action, index) => action.map(() => index)),
        changes.map(({ expected }) => expected),
        ...columns.map((_, column) => rows.map((row) => row[column] ?? null)),
      ];
      try {
        const stale = new Set(
          (await play.run<{ action: number }>(commit, values, OutcomeUnknown)).map((row) => row.action),
        );
        return actions.map((_, index) => !stale.has(index));
      } catch (error) {
        const { cause } = error as Error;
        if (cause instanceof pg.DatabaseError && LOST_RACE.includes(cause.code ?? "")) return actions.map(() => false);
        throw error;
      }
    },
    session: (mode, work) =>
      inSession(
        config,
        mode === "snapshot" ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN",
        async (query) => {
          if (mode === "exclusive") await query(`LOCK TABLE ${table} IN EXCLUSIVE MODE; ${PAUSE_BANDS}`);
          return work(query);
        },
      ),
    close,
  };
}
