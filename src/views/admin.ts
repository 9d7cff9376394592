import type { Settings } from "../casino/records.ts";
import { formatChips } from "../table/words.ts";
import { controlId } from "./controls.ts";
import { COLOURS, lines, type Reply } from "./reply.ts";

export function settingsView(settings: Settings, changed: boolean): Reply {
  return {
    embed: {
      title: changed ? "Settings saved" : "Settings",
      description: lines(
        `\`betting\`: ${settings.betting ? "on" : "off"}`,
        `\`starting-chips\`: ${formatChips(settings.startingChips)}`,
        `\`daily-chips\`: ${formatChips(settings.dailyChips)}`,
        `\`min-bet\`: ${formatChips(settings.minBet)}`,
        `\`max-bet\`: ${formatChips(settings.maxBet)} a spot`,
        `\`betting-seconds\`: ${settings.bettingSeconds}`,
      ),
      color: COLOURS.felt,
      footer: `Season ${settings.season} · change a setting with this command's options`,
    },
  };
}

export function confirmResetView({ season, betting }: Settings): Reply {
  const what = betting ? "chips, bets and records" : "records";
  return {
    text: `Start season ${season + 1}? Everyone's ${what} in this server begin again. This cannot be undone.`,
    rows: [
      [
        { id: controlId("craps-admin", "reset", season), label: "Yes, start a new season", style: "danger" },
        { id: controlId("craps-admin", "cancel"), label: "Cancel" },
      ],
    ],
  };
}
