import type { TableSnapshot } from "../../app/play/open-table.ts";
import { seatOf } from "../../engine/state.ts";
import { isHolding, isRunning } from "../../engine/table/holds.ts";
import { diceFreeAt, pauseSeconds, throwableAt } from "../../engine/table/turns.ts";
import type { Text } from "../../text/catalogue.ts";
import { countdown } from "../../text/markup.ts";
import { nameAt } from "./story.ts";

const MOST_NAMED = 2;

/** Who is holding the dice. One who has no seat yet is not known by name. */
function holders(t: Text, { table, now }: TableSnapshot): { names: string; count: number } {
  const count = table.holds.filter((hold) => isRunning(hold, now)).length;
  const seated = table.seats.filter(({ user }) => isHolding(table, user, now));
  const named = seated.length === count && count <= MOST_NAMED;
  const names = seated.map((seat) => nameAt(t, table, seat));
  return { names: named ? t.list(names, "and") : t("table-holders", { count }), count };
}

/**
 * Whose throw it is, and what it waits for. The words give the length of each wait, since some clients stop counting
 * down. They stay true when the pause is over, so that takes no edit.
 */
export function turnLine(t: Text, shown: TableSnapshot): string | undefined {
  const { table, now, rules } = shown;
  const seat = seatOf(table, table.shooter);
  if (!seat) return rules.betting ? t("table-open") : undefined;
  const shooter = nameAt(t, table, seat);
  const [held, pause] = [holders(t, shown), table.seats.length > 1 ? pauseSeconds(table, rules) : 0];
  const seconds = held.count > 0 ? rules.bettingSeconds : pause;
  if (table.pressed && held.count > 0) return t("table-pressed-held", { ...held, seconds });
  if (table.pressed && now >= throwableAt(table)) return t("table-throwing", { shooter });
  if (table.pressed) return t("table-pressed", { seconds, when: countdown(throwableAt(table)) });
  if (held.count > 0) return t("table-held", { names: held.names, seconds });
  if (table.seats.length > 1 && now >= diceFreeAt(table)) return t("table-dice-free", { shooter });
  return pause > 0 ? t("table-pause", { shooter, seconds }) : t("table-shooter", { shooter });
}
