import pg from "pg";
import { DATABASE_TIMEOUT_MS, type Database, type Query } from "./database.ts";
import { messageOf, OutcomeUnknown, StoreDown } from "./errors.ts";
import { Connections } from "./postgres-connections.ts";
import { columnsOf, createIndexes, createTable, indexNames, orUpdate, type Schema, valuesOf } from "./schema.ts";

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
/** Keeps copies that start together from setting it up at once. */
const SCHEMA_LOCK = 244_495;

/** Throws at what would otherwise fail every action. Says whether the store has all that it needs. */
async function inspect(connections: Connections, schema: Schema, create: boolean): Promise<boolean> {
  const { table } = schema;
  const [found] = await connections.run<{
    complete: boolean;
    encoding: string;
    frozen: string;
    allowed: boolean | null;
  }>(
    `SELECT (SELECT bool_and(to_regclass(name) IS NOT NULL) FROM unnest($1::text[]) AS name) AS complete,
      current_setting('server_encoding') AS encoding, current_setting('transaction_read_only') AS frozen,
      (SELECT bool_and(has_table_privilege(to_regclass('${table}'), name)) FROM unnest($2::text[]) AS name) AS allowed`,
    [create ? indexNames(schema) : [table], create ? ["SELECT", "INSERT", "UPDATE", "DELETE"] : ["SELECT"]],
  );
  // SQL_ASCII stores any bytes. Other encodings would refuse some players' names.
  if (!["UTF8", "SQL_ASCII"].includes(found?.encoding ?? "")) throw new Error("its encoding must be UTF8");
  if (create && found?.frozen === "on") throw new Error("it is read-only");
  if (found?.allowed === false) throw new Error(`this user lacks a right on the table ${table}`);
  return found?.complete === true;
}

/** Adds what the store lacks. */
async function prepare(
  connections: Connections,
  config: pg.ClientConfig,
  schema: Schema,
  create: boolean,
): Promise<void> {
  const { table, scores } = schema;
  // Creating an index locks out writers even if it exists, so a store that is set up is left alone.
  if (await inspect(connections, schema, create)) return;
  if (!create) throw new Error(`it holds no table ${table}`);
  // An index of a large table may take longer than play's time limit.
  await inSession(config, "BEGIN", async (query) => {
    await query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
    // Other copies' play queues behind this wait, so it is short.
    await query("SET LOCAL lock_timeout = '3s'");
    await query(createTable(schema));
    for (const score of scores) await query(`ALTER TABLE ${table} ADD COLUMN IF NOT EXISTS ${score} BIGINT`);
    await query(createIndexes(schema));
  });
}

/** One transaction on a connection of its own, with no limit on its length. */
async function inSession<T>(config: pg.ClientConfig, begin: string, work: (query: Query) => Promise<T>): Promise<T> {
  const client = new pg.Client(config).on("error", () => {});
  const fail = (error: unknown): never => {
    throw new StoreDown(messageOf(error), { cause: error });
  };
  const query: Query = async (sql, parameters) => (await client.query(sql, parameters).catch(fail)).rows;
  await client.connect().catch(fail);
  try {
    await query(begin);
    await query("SET LOCAL lock_timeout = '30s'");
    const result = await work(query);
    await query("COMMIT");
    return result;
  } finally {
    await client.end();
  }
}

function configOf(connectionString: string): pg.ClientConfig {
  return { connectionString, connectionTimeoutMillis: DATABASE_TIMEOUT_MS, keepAlive: true };
}

/** Throws if the store could not be opened for play, and changes nothing. Says whether it has been set up. */
export async function checkPostgres(url: string, schema: Schema): Promise<boolean> {
  const connections = new Connections(configOf(url));
  try {
    if (await inspect(connections, schema, true)) return true;
    const sql = "SELECT has_schema_privilege(current_schema(), 'CREATE') AS allowed";
    const [found] = await connections.run<{ allowed: boolean | null }>(sql);
    if (!found?.allowed) throw new Error("this user may not create a table in its schema");
    return false;
  } finally {
    await connections.close();
  }
}

export async function openPostgres(url: string, schema: Schema, create: boolean): Promise<Database> {
  const config = configOf(url);
  // Play has connections of its own, so that a run of leaderboards cannot hold it up.
  const [play, lookUps] = [new Connections(config), new Connections(config)];
  const close = async (): Promise<void> => void (await Promise.all([play.close(), lookUps.close()]));

  try {
    await prepare(play, config, schema, create);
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
          if (mode === "exclusive") await query(`LOCK TABLE ${table} IN EXCLUSIVE MODE`);
          return work(query);
        },
      ),
    close,
  };
}
