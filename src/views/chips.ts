import type { Wallet } from "../casino/chips.ts";
import type { Left } from "../casino/leaving.ts";
import { countdown, formatChips, nameOf } from "../table/words.ts";
import { controlId, LEAVE_BUTTON, refillButton } from "./controls.ts";
import { revealLine } from "./fairness.ts";
import { type Button, COLOURS, lines, present, type Reply } from "./reply.ts";
import { betList, departureLines } from "./stakes.ts";

export function walletView(wallet: Wallet): Reply {
  const { chips, staked, granted, seat, departure, daily, refill } = wallet;
  const paragraphs = present(
    granted && `Here are **${formatChips(granted)}** chips.`,
    lines(`Chips: ${formatChips(chips)}`, `On the table: ${formatChips(staked)}`),
    seat && `Your bets in <#${seat.channel}>: ${betList(seat.bets) || "none"}`,
    !granted && departure && lines(`You left a table ${countdown(departure.at)}.`, departureLines(departure)),
    typeof daily === "number" && `Your next daily chips are ready ${countdown(daily)}.`,
  );
  const buttons = present<Button>(
    refillButton(refill),
    daily === "ready" && { id: controlId("daily", "claim"), label: "Get daily chips", style: "primary" },
    seat && LEAVE_BUTTON,
  );
  return { embed: { title: "Your chips", description: paragraphs.join("\n\n"), color: COLOURS.felt }, rows: [buttons] };
}

export function leftView({ departure, chips, refill, betting, shooter, revealed }: Left): Reply {
  const settled = departureLines(departure);
  return {
    embed: {
      title: "You left the table",
      description: present(
        settled,
        (betting || settled) && `Chips: ${formatChips(chips)}`,
        shooter ? `${nameOf(shooter)} has the dice.` : "The table is empty now.",
      ).join("\n\n"),
      color: COLOURS.felt,
      footer: revealed && revealLine(revealed),
    },
    rows: [present(refillButton(refill))],
  };
}
