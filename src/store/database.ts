export const SCORES = ["net", "streak", "hand"] as const;
export type Score = (typeof SCORES)[number];

/** What can be looked up without a key. A record is ranked on its `board` by each score that is not null. */
export interface Index extends Record<Score, number | null> {
  owner: string | null;
  board: string | null;
  name: string | null;
}

export const NO_INDEX: Index = { owner: null, board: null, name: null, net: null, streak: null, hand: null };

export interface Stored {
  key: string;
  /** Random, so never reused, not even for a record that is erased and made again. */
  revision: string;
  value: string;
}

export type Row = Stored & Index;

export interface Change {
  key: string;
  /** The revision that was read, or null if there was no record. */
  expected: string | null;
  /** Null erases the record. */
  row: Row | null;
}

/** Parameters are $1, $2 and so on, each used once and in order. */
export type Query = <Result>(sql: string, parameters?: unknown[]) => Promise<Result[]>;

/** What SQLite and PostgreSQL each do in their own way. */
export interface Database {
  /** Where it is, with no password. */
  readonly location: string;
  query: Query;
  /** The records that exist, as of one moment, in any order. */
  read(keys: string[]): Promise<Stored[]>;
  /**
   * One durable commit for many actions, no two of which share a key. An action is written whole if all its expected
   * revisions hold, and is otherwise left out. Says which were written.
   */
  commit(actions: Change[][]): Promise<boolean[]>;
  /** A long transaction, for a process that does nothing else: one unchanging view, or the only writer. */
  session<T>(mode: "snapshot" | "exclusive", work: (query: Query) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** How long one call waits on a database. Below five seconds, so that play resumes within five of its return. */
export const DATABASE_TIMEOUT_MS = 4_600;

export const COLUMNS = ["key", "revision", "value", "owner", "board", "name", ...SCORES] as const;

/** Updates a row that an INSERT finds in its way. */
export const OR_UPDATE = `ON CONFLICT (key) DO UPDATE SET ${COLUMNS.slice(1).map((name) => `${name} = excluded.${name}`)}`;

export const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS craps_records (
    key TEXT PRIMARY KEY, revision TEXT NOT NULL, owner TEXT, board TEXT, name TEXT,
    ${SCORES.map((score) => `${score} BIGINT`)}, value TEXT NOT NULL
  )`,
  "CREATE INDEX IF NOT EXISTS craps_owner ON craps_records (owner) WHERE owner IS NOT NULL",
  ...SCORES.map(
    (score) =>
      `CREATE INDEX IF NOT EXISTS craps_${score} ON craps_records (board, ${score} DESC, key) WHERE ${score} IS NOT NULL`,
  ),
].join(";");
