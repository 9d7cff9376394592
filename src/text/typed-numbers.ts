// Numbers as other languages group them, rewritten so that the dealer reads what the player meant.
import type { Text } from "./catalogue.ts";

const digitsOf = (text: string): string => text.replace(/\D/g, "");
const DOTTED = /(?<![\d.]|\d,)[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d)/g;
/** In "place 6 120" and "hop 25 100" the first number is a spot's. In "pass 2 500" and "place 6 1 200" it cannot be. */
const SPACED =
  /(?<![\d.]|\d,)(?:(?<=\b(?:pass|field|horn|world|fire|small|tall|across|inside|for|to|by) )[1-9]\d?|(?<!hop\D*(?:\d\D)?)(?:1|1[3-9]|[2-9]\d)|[1-9]\d\d)(?: \d{3})+(?!\d)/g;
/** Other commas are left to the dealer, for whom "6,8" is a list. */
const DECIMAL = /(?<![\d.]|\d,)(\d+),(\d{3}|0+)(?![.,]?\d)(?= ?([kmb%](?!\p{L}))|)/gu;

/** Rewrites `1.000`, `1 500` and `1,500k` in a form that the dealer reads as the player meant it. */
export function numberReaderFor(t: Text): (text: string) => string {
  const [shown, comma] = [t.number(10_000), t.number(0.5) === "0,5"];
  // Much of Latin America writes 1.000 as Spain does, although Discord's locale for it does not.
  const dots = shown.includes(".") || (10_000).toLocaleString(t("locale")).includes(".");
  return (typed) => {
    // With no words it is an amount, which takes spaces as it is.
    // The rungs of a ladder, as in "on a loss 80 160 320", are apart by spaces too.
    let text =
      /\s/.test(shown) && /\p{L}{2}/u.test(typed) && !/\b(win|los|hit)/.test(typed)
        ? typed.replace(SPACED, digitsOf)
        : typed;
    if (dots)
      text = text.replace(DOTTED, (digits, at: number, all: string) =>
        !comma && /^(?: ?[kmb%](?!\p{L})|,\d)/u.test(all.slice(at + digits.length)) ? digits : digitsOf(digits),
      );
    // Nobody writes one chip as 1,000. As 1.000, it is refused for having two readings.
    return comma
      ? text.replace(DECIMAL, (_, whole, fraction, suffix) =>
          fraction.length === 3 && !suffix ? `${whole}.${fraction}` : `${whole}.${fraction.padEnd(4, "0")}`,
        )
      : text;
  };
}
