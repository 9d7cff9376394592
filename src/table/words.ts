/** Joins words as a sentence would: "2, 3 or 12". */
export function listOf(items: readonly (string | number)[], last: "or" | "and" = "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
}

export function formatChips(chips: number): string {
  return String(chips).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function signed(chips: number): string {
  return (chips > 0 ? "+" : "") + formatChips(chips);
}

export function counted(count: number, noun: string): string {
  return `${formatChips(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Discord shows this as "in 12 seconds" or "3 hours ago", and keeps it running. */
export function countdown(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** Makes a user's text show as typed: no markdown, link, mention or emoji code. */
export function asText(text: string): string {
  return text.replace(/[\\*_~`|<>#\-[\]():/@]/g, "\\$&").replace(/@(?=everyone|here)/g, "@\u200b");
}

export function nameOf({ name }: { name: string }): string {
  return `**${asText(name)}**`;
}
