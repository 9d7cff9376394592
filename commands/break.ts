import { BREAKS, takeBreak } from "../src/app/privacy/stepping-away.ts";
import { type Command, on } from "../src/interaction/command.ts";
import { countdown } from "../src/text/markup.ts";
import { refusal } from "../src/text/refusals.ts";
import { CANCEL_BREAK, TAKE_BREAK } from "../src/views/controls.ts";
import { confirmBreakView } from "../src/views/privacy.ts";
import { lines } from "../src/views/reply.ts";

export const takeABreak: Command = {
  name: "break",
  description: "command-break",
  betting: true,
  options: [
    {
      name: "length",
      description: "option-break-length",
      type: "text",
      required: true,
      choices: BREAKS.map((value) => ({ name: `break-${value}`, value })),
    },
  ],
  async run({ t, options }) {
    const length = BREAKS.find((length) => length === options.length);
    return length ? confirmBreakView(t, length) : refusal("choice", { option: "length", choices: { either: BREAKS } });
  },
  controls: [
    on(TAKE_BREAK, async ({ casino, actor, t }, { length }) => {
      const { until, unfinished } = await takeBreak(casino, actor, length);
      return { text: lines(t("break-begun", { until: countdown(until) }), unfinished && t("partly-done")) };
    }),
    on(CANCEL_BREAK, ({ t }) => ({ text: t("break-cancelled") })),
  ],
};
