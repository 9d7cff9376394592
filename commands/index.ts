import type { Command } from "../src/interaction/command.ts";
import { bet } from "./bet.ts";
import { takeABreak } from "./break.ts";
import { chips } from "./chips.ts";
import { craps } from "./craps.ts";
import { crapsAdmin } from "./craps-admin.ts";
import { daily } from "./daily.ts";
import { fair } from "./fair.ts";
import { help } from "./help.ts";
import { leaderboard } from "./leaderboard.ts";
import { leave } from "./leave.ts";
import { plan } from "./plan.ts";
import { privacy } from "./privacy.ts";
import { roll } from "./roll.ts";
import { rules } from "./rules.ts";
import { simulate } from "./simulate.ts";
import { stats } from "./stats.ts";
import { table } from "./table.ts";
import { takedown } from "./takedown.ts";
import { tournament } from "./tournament.ts";

/** In the order in which `/rules` lists them. */
export const commands: readonly Command[] = [
  craps,
  roll,
  table,
  bet,
  takedown,
  leave,
  plan,
  simulate,
  tournament,
  chips,
  daily,
  stats,
  leaderboard,
  fair,
  help,
  rules,
  takeABreak,
  privacy,
  crapsAdmin,
];
