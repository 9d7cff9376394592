import { openWallet } from "../src/app/play/chips.ts";
import { type Answer, type Call, type Command, on, show } from "../src/interaction/command.ts";
import { walletView } from "../src/views/chips.ts";
import { REFILL } from "../src/views/controls.ts";

export function showWallet({ casino, actor, t }: Call, action: Parameters<typeof openWallet>[1]): Promise<Answer> {
  return show(
    casino.act(actor, (records) => openWallet(records, action)),
    // A refill's button stands on other messages, which it must not replace.
    (wallet) => ({ ...walletView(t, wallet), mode: action === "claimRefill" ? "private" : undefined }),
  );
}

export const chips: Command = {
  name: "chips",
  description: "command-chips",
  betting: true,
  run: (call) => showWallet(call, "seeChips"),
  controls: [on(REFILL, (call) => showWallet(call, "claimRefill"))],
};
