import { claimRefill, showChips } from "../src/casino/chips.ts";
import { type Command, show } from "../src/interaction/command.ts";
import { walletView } from "../src/views/chips.ts";

export const chips: Command = {
  name: "chips",
  description: "See your chips and bets",
  betting: true,
  run: ({ casino, actor }) => show(casino.act(actor, showChips), walletView),
  controls: {
    refill: ({ casino, actor }) =>
      show(casino.act(actor, claimRefill), (wallet) => ({ ...walletView(wallet), mode: "private" })),
  },
};
