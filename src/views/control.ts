/** Reads one part of an id. Undefined means that this version never wrote it. */
type Reader<Value> = (text: string) => Value | undefined;
type Shape = Record<string, Reader<string | number | string[]>>;
export type Values<S extends Shape> = { [Name in keyof S]: NonNullable<ReturnType<S[Name]>> };

/** A kind of button or menu. Its id carries all that its handler needs, so it works after any restart. */
export interface Control<V> {
  /** The command that handles it, a colon, and a name of its own. */
  name: string;
  /** A menu's `chosen` comes from the player, so it is no part of the id. */
  id(...values: Record<never, never> extends Omit<V, "chosen"> ? [] : [Omit<V, "chosen">]): string;
  /** `parts` are those after the name, and then the value chosen from a menu. */
  read(parts: string[]): V | undefined;
}

export const word: Reader<string> = (text) => text || undefined;
export const count: Reader<number> = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined);

export function below(limit: number): Reader<number> {
  return (text) => ((count(text) ?? limit) < limit ? Number(text) : undefined);
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (text) => choices.find((choice) => choice === text);
}

export function listOf<T extends string>(reader: Reader<T>): Reader<T[]> {
  return (text) => (text.split(",").every(reader) ? (text.split(",") as T[]) : undefined);
}

export function control<S extends Shape = Record<never, never>>(
  name: `${string}:${string}`,
  shape?: S,
): Control<Values<S>> {
  const readers = Object.entries<Shape[string]>(shape ?? {});
  const written = readers.map(([part]) => part).filter((part) => part !== "chosen");
  return {
    name,
    id: (values?: object) =>
      written.reduce((id, part) => `${id}:${(values as Record<string, unknown>)[part]}`, name as string),
    read(parts) {
      const values = readers.map(([part, reader], index) => [part, reader(parts[index] ?? "")] as const);
      const whole = parts.length === readers.length && values.every(([, value]) => value !== undefined);
      return whole ? (Object.fromEntries(values) as Values<S>) : undefined;
    },
  };
}
