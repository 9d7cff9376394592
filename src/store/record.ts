import { randomUUID } from "node:crypto";
import { type Index, NO_INDEX, type Row } from "./database.ts";
import { UnreadableRecord } from "./errors.ts";

/** A kind of record. Every record is a JSON object with a `format` number. */
export interface Kind<T extends object> {
  format: number;
  schema: { safeParse(value: unknown): { data?: T } };
  index?(record: T, key: string): Index;
}

/** Checks a record that has been read as JSON. */
export function check<T extends object>(kind: Kind<T>, key: string, value: unknown): T {
  const format = (value as { format?: unknown } | null | undefined)?.format;
  const record = format === kind.format && kind.schema.safeParse(value).data;
  if (!record) throw new UnreadableRecord(key, typeof format === "number" && format > kind.format);
  return record;
}

export function decode<T extends object>(kind: Kind<T>, key: string, text: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new UnreadableRecord(key);
  }
  return check(kind, key, value);
}

/** Checked on the way in too, so that a bug fails one action instead of damaging a record. */
export function encode<T extends object>(kind: Kind<T>, key: string, record: T): Row {
  const checked = kind.schema.safeParse(record).data;
  if (!checked) throw new Error(`The record ${key} was not saved: it would break its schema.`);
  return { key, revision: randomUUID(), value: JSON.stringify(checked), ...(kind.index?.(record, key) ?? NO_INDEX) };
}
