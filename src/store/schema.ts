import { bandIndex } from "./bands.ts";
import type { Row } from "./database.ts";

/** The names that an app gives its store. They go into SQL as they are, so each is a plain lower-case word. */
export interface Schema {
  table: string;
  indexPrefix: string;
  /** One that a store lacks is added at the start. A record has no value for it until it is next saved. */
  scores: readonly string[];
}

export function columnsOf({ scores }: Schema): string[] {
  return ["key", "revision", "value", "owner", "board", "name", ...scores];
}

/** In the order of `columnsOf`. */
export function valuesOf(schema: Schema, { key, revision, value, owner, board, name, scores }: Row): unknown[] {
  return [key, revision, value, owner, board, name, ...schema.scores.map((score) => scores[score] ?? null)];
}

/** Updates a row that an INSERT finds in its way. */
export function orUpdate(schema: Schema): string {
  const [, ...others] = columnsOf(schema);
  return `ON CONFLICT (key) DO UPDATE SET ${others.map((name) => `${name} = excluded.${name}`)}`;
}

/** A store that has all of these has every column and trigger too, and needs no setting up. */
export function indexNames(schema: Schema): string[] {
  const { indexPrefix, scores } = schema;
  const ofRecords = ["owner", ...scores].map((column) => `${indexPrefix}${column}`);
  return [...ofRecords, ...scores.map((score) => bandIndex(schema, score))];
}

export function createTable({ table, scores }: Schema): string {
  return `CREATE TABLE IF NOT EXISTS ${table} (
    key TEXT PRIMARY KEY, revision TEXT NOT NULL, owner TEXT, board TEXT, name TEXT,
    ${[...scores.map((score) => `${score} BIGINT`), " value TEXT NOT NULL"]}
  )`;
}

export function createIndexes({ table, indexPrefix, scores }: Schema): string {
  const index = (column: string, on: string): string =>
    `CREATE INDEX IF NOT EXISTS ${indexPrefix}${column} ON ${table} (${on}) WHERE ${column} IS NOT NULL`;
  return [index("owner", "owner"), ...scores.map((score) => index(score, `board, ${score} DESC, key`))].join(";");
}
