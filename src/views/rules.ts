import type { Rules } from "../engine/rules.ts";
import type { Phrase, Text } from "../text/catalogue.ts";
import { commandLink } from "../text/command-links.ts";
import { startButtons } from "./help.ts";
import { fitParts, roomInEmbed } from "./phone.ts";
import { COLOURS, lines, type Reply } from "./reply.ts";

interface Listed {
  name: string;
  description: Phrase;
  subcommands?: { name: string }[];
}

/** Discord links only to something that can be run, so a command with subcommands is listed by its first. */
function linkTo({ name, subcommands }: Listed): string {
  return commandLink(subcommands?.[0] ? `${name} ${subcommands[0].name}` : name);
}

export function rulesView(t: Text, rules: Rules, commands: Listed[]): Reply {
  const { betting, layout, minBet, maxBet, minProp } = rules;
  const [title, rows] = [t("rules-title"), [startButtons(t, betting)]];
  const description = fitParts(
    [
      [[0, t("rules-game")]],
      [[0, betting && `**${t("rules-table-title")}**\n${t("rules-table", { game: layout.house.game })}`]],
      [[1, betting && t("rules-controls")]],
      [[0, betting && t("rules-house", { ...layout.house, minBet, maxBet, minProp })]],
      // Discord describes each command as it is typed, so the descriptions are shown only if they fit.
      [
        [0, commands.map(linkTo).join(" ") || undefined],
        [2, lines(...commands.map((command) => `${linkTo(command)} ${t(command.description)}`)) || undefined],
      ],
    ],
    roomInEmbed(title, rows),
  );
  return { embed: { title, description, color: COLOURS.felt }, rows };
}
