import { playerNamed, searchPlayers, showBans } from "../src/app/admin/known-players.ts";
import { LOG_PAGES, showLog } from "../src/app/admin/log.ts";
import {
  changeSettings,
  MAX_BETTING_SECONDS,
  removePlayer,
  SERVERS_OWN,
  type SettingsChange,
  setBan,
  setChips,
} from "../src/app/admin/players.ts";
import { endSeason } from "../src/app/boards/seasons.ts";
import { endTournament, MOST_HOURS, MOST_THROWS, openTournament } from "../src/app/tournaments/opening.ts";
import { FIELDS, GAMES, ODDS } from "../src/engine/house.ts";
import { Refusal } from "../src/engine/refusal.ts";
import {
  type Answer,
  type Call,
  type Command,
  MAX_SUGGESTIONS,
  type Option,
  on,
  personOption,
  sharedText,
  show,
  textOption,
} from "../src/interaction/command.ts";
import { MAX_AMOUNT_LENGTH, parseAmount } from "../src/text/amounts.ts";
import { LANGUAGE_CHOICES, type Phrase } from "../src/text/catalogue.ts";
import { nameOf } from "../src/text/markup.ts";
import { refusal } from "../src/text/refusals.ts";
import { bansView, confirmResetView, logView, playerSuggestion, settingsView } from "../src/views/admin.ts";
import { seasonEndView } from "../src/views/boards.ts";
import { BANS_PAGE, CANCEL_RESET, LIFT_BAN, LOG_PAGE, RESET } from "../src/views/controls.ts";
import { endedView, openingView } from "../src/views/tournament.ts";

const AMOUNTS = [
  ["starting-chips", "startingChips"],
  ["daily-chips", "dailyChips"],
  ["min-bet", "minBet"],
  ["min-prop", "minProp"],
  ["max-bet", "maxBet"],
] as const;
const CHOICES = { game: GAMES, odds: ODDS, field: FIELDS, language: [SERVERS_OWN, ...LANGUAGE_CHOICES] };
const PLAYER: Option = { name: "player", description: "option-admin-player", type: "user" };
const PLAYER_OR_NAME: Option[] = [
  PLAYER,
  { name: "name", description: "option-admin-name", type: "text", suggests: true, maxLength: 100 },
];

function named(value: (typeof GAMES | typeof FIELDS)[number]): { name: Phrase; value: string } {
  return { name: `choice-${value}`, value };
}

function amountOption(name: (typeof AMOUNTS)[number][0] | "amount" | "stack"): Option {
  return { name, description: `option-admin-${name}`, type: "text", maxLength: MAX_AMOUNT_LENGTH };
}

const BETTING_OPTIONS: Option[] = [
  { name: "betting", description: "option-admin-betting", type: "boolean" },
  ...AMOUNTS.map(([name]) => amountOption(name)),
  { name: "game", description: "option-admin-game", type: "text", choices: GAMES.map(named) },
  { name: "odds", description: "option-admin-odds", type: "text", choices: ODDS.map((value) => ({ value })) },
  { name: "field", description: "option-admin-field", type: "text", choices: FIELDS.map(named) },
  {
    name: "betting-seconds",
    description: "option-admin-betting-seconds",
    type: "integer",
    range: [0, MAX_BETTING_SECONDS],
  },
];

async function settings(call: Call): Promise<Answer> {
  const { casino, actor, t, options } = call;
  const change: SettingsChange = {};
  if (typeof options.betting === "boolean") change.betting = options.betting;
  if (options["betting-seconds"] !== undefined) change.bettingSeconds = Number(options["betting-seconds"]);
  for (const [option, choices] of Object.entries(CHOICES)) {
    const choice = choices.find((choice) => choice === options[option]);
    if (choice) Object.assign(change, { [option]: choice === SERVERS_OWN ? null : choice });
    else if (options[option] !== undefined) return refusal("choice", { option, choices: { either: choices } });
  }
  for (const [option, setting] of AMOUNTS) {
    const typed = textOption(call, option);
    const amount = typed === undefined ? undefined : parseAmount(typed);
    if (amount instanceof Refusal) return refusal("option", { option, reason: amount });
    if (amount !== undefined) change[setting] = amount;
  }
  if (Object.keys(change).length === 0)
    return casino.look(actor, ({ settings }) => settingsView(t, settings, false, casino.betting));
  return show(
    casino.act(actor, (records) => changeSettings(records, change)),
    (saved) => settingsView(t, saved, true, casino.betting),
  );
}

async function tournament(call: Call): Promise<Answer> {
  const { casino, actor, options } = call;
  const stack = parseAmount(textOption(call, "stack") ?? "");
  if (stack instanceof Refusal) return refusal("option", { option: "stack", reason: stack });
  const terms = { hours: Number(options.hours), stack, throws: Number(options.throws) };
  return show(
    casino.act(actor, (records) => openTournament(records, terms)),
    (opened) => openingView(sharedText(actor), opened),
  );
}

async function endEarly({ casino, actor, t }: Call): Promise<Answer> {
  const ended = await casino.act(actor, endTournament);
  if (ended instanceof Refusal) return ended;
  casino.resultsDue.add(actor.server);
  return endedView(t, ended, actor.channel);
}

function log({ casino, actor, t }: Call, { page }: { page: number }): Promise<Answer> {
  return show(
    casino.look(actor, (records) => showLog(records, page)),
    (found) => logView(t, found),
  );
}

function bans({ casino, actor, t }: Call, { page }: { page: number }): Promise<Answer> {
  return show(
    casino.look(actor, (records) => showBans(records, casino.store.adapter, page)),
    (found) => bansView(t, found),
  );
}

async function moderate(call: Call, action: "ban" | "unban" | "remove"): Promise<Answer> {
  const { casino, actor, t, options } = call;
  const picked = personOption(call, "player");
  if (!picked === (options.name === undefined)) return refusal("which-player");
  const player =
    picked ?? (await casino.look(actor, (records) => playerNamed(records, casino.store.adapter, String(options.name))));
  if (player instanceof Refusal) return player;
  return show(
    casino.act(actor, (records) =>
      action === "remove" ? removePlayer(records, player) : setBan(records, player, action === "ban"),
    ),
    () => ({ text: t(action === "remove" ? "admin-removed" : `admin-${action}`, { name: nameOf(t, player.name) }) }),
  );
}

export const crapsAdmin: Command = {
  name: "craps-admin",
  description: "command-admin",
  access: "admin",
  subcommands: [
    {
      name: "settings",
      description: "command-admin-settings",
      options: [
        ...BETTING_OPTIONS.map((option) => ({ ...option, betting: true })),
        {
          name: "language",
          description: "option-admin-language",
          type: "text",
          choices: [
            { name: "choice-server", value: SERVERS_OWN },
            ...LANGUAGE_CHOICES.map((value) => ({ name: "language-name" as const, value, inItsOwnLanguage: true })),
          ],
        },
      ],
    },
    {
      name: "chips",
      description: "command-admin-chips",
      betting: true,
      options: [
        { ...PLAYER, required: true },
        { ...amountOption("amount"), required: true },
      ],
    },
    {
      name: "tournament",
      description: "command-admin-tournament",
      betting: true,
      options: [
        { name: "hours", description: "option-admin-hours", type: "integer", range: [1, MOST_HOURS], required: true },
        { ...amountOption("stack"), required: true },
        {
          name: "throws",
          description: "option-admin-throws",
          type: "integer",
          range: [1, MOST_THROWS],
          required: true,
        },
      ],
    },
    { name: "end-tournament", description: "command-admin-end-tournament", betting: true },
    { name: "ban", description: "command-admin-ban", options: PLAYER_OR_NAME },
    { name: "unban", description: "command-admin-unban", options: PLAYER_OR_NAME },
    { name: "bans", description: "command-admin-bans" },
    {
      name: "log",
      description: "command-admin-log",
      options: [{ name: "page", description: "option-leaderboard-page", type: "integer", range: [1, LOG_PAGES] }],
    },
    { name: "remove", description: "command-admin-remove", options: PLAYER_OR_NAME },
    { name: "reset", description: "command-admin-reset" },
  ],
  isPublic: (_, subcommand) => subcommand === "tournament",
  async run(call) {
    const { casino, actor, t, subcommand } = call;
    const player = personOption(call, "player");
    if (subcommand === "settings") return settings(call);
    if (subcommand === "tournament") return tournament(call);
    if (subcommand === "end-tournament") return endEarly(call);
    if (subcommand === "log") return log(call, { page: Number(call.options.page ?? 1) });
    if (subcommand === "reset")
      return casino.look(actor, ({ settings, rules }) => confirmResetView(t, settings.season, rules.betting));
    if (subcommand === "bans") return bans(call, { page: 1 });
    if (subcommand === "ban" || subcommand === "unban" || subcommand === "remove") return moderate(call, subcommand);
    if (!player) return refusal("obsolete");
    const name = nameOf(t, player.name);
    return show(
      casino.act(actor, (records) => setChips(records, player, textOption(call, "amount") ?? "")),
      (chips) => ({ text: t("admin-chips-set", { name, chips }) }),
    );
  },
  async suggest({ casino, actor, t, subcommand }, typed) {
    const wanted = { typed, banned: subcommand === "unban", most: MAX_SUGGESTIONS };
    const players = await casino.look(actor, (records) => searchPlayers(records, casino.store.adapter, wanted));
    return players.map((player) => playerSuggestion(t, player));
  },
  controls: [
    on(BANS_PAGE, bans),
    on(LIFT_BAN, (call, { chosen }) => moderate({ ...call, options: { name: chosen } }, "unban")),
    on(RESET, ({ casino, actor }, { season }) =>
      show(
        casino.act(actor, (records) => endSeason(records, casino.store.adapter, season)),
        (ended) => seasonEndView(sharedText(actor), ended),
      ),
    ),
    on(LOG_PAGE, log),
    on(CANCEL_RESET, ({ t }) => ({ text: t("reset-cancelled") })),
  ],
};
