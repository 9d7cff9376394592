import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import {
  type APIApplication,
  type APIEmoji,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from "discord.js";
import { FACES } from "../game/rules.ts";
import { badSetting } from "../host/env-file.ts";
import type { Definition, Option } from "../interaction/command.ts";

const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  boolean: ApplicationCommandOptionType.Boolean,
  integer: ApplicationCommandOptionType.Integer,
  user: ApplicationCommandOptionType.User,
} as const;

/** Undefined if Discord rejects the token. */
export async function fetchApplication(rest: REST): Promise<APIApplication | undefined> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (application.id) return application;
  } catch (error) {
    if (!(error instanceof DiscordAPIError && [401, 404].includes(error.status))) throw error;
    if (error.status === 401) return undefined;
  }
  throw badSetting(
    "DISCORD_API_URL",
    "does not lead to Discord's API",
    "It usually ends in /api. Leave it out to use Discord itself.",
  );
}

export function inviteLink(application: string): string {
  const permissions = PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.AttachFiles;
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}

function optionOf({ name, description, type, required, suggests, choices, maxLength, range }: Option): object {
  const limits = { max_length: maxLength, min_value: range?.[0], max_value: range?.[1] };
  return {
    type: OPTION_TYPES[type],
    name,
    description,
    required,
    autocomplete: suggests,
    choices: choices?.map(({ name, value }) => ({ name, value })),
    ...limits,
  };
}

function outlineOf({ name, description, options, subcommands }: Definition): object {
  const nested = subcommands?.map((sub) => ({ type: ApplicationCommandOptionType.Subcommand, ...outlineOf(sub) }));
  return { name, description, options: nested ?? options?.map(optionOf) };
}

/** Replaces the global list. Sending the same list again costs none of the day's creations. */
export async function registerCommands(rest: REST, application: string, definitions: Definition[]): Promise<void> {
  const body = definitions.map((definition) => ({
    ...outlineOf(definition),
    contexts: [InteractionContextType.Guild, ...(definition.access ? [] : [InteractionContextType.BotDM])],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    default_member_permissions: definition.access === "admin" ? String(PermissionFlagsBits.ManageGuild) : undefined,
  }));
  await rest.put(Routes.applicationCommands(application), { body });
}

/** The six dice as the application's emojis, uploading those that it lacks. */
export async function diceEmojis(rest: REST, application: string): Promise<string[]> {
  const route = Routes.applicationEmojis(application);
  const list = async (): Promise<APIEmoji[]> => ((await rest.get(route)) as RESTGetAPIApplicationEmojisResult).items;
  const upload = async (name: string, face: number): Promise<APIEmoji> => {
    const png = await readFile(createRequire(import.meta.url).resolve(`#assets/die-${face}.png`), "base64");
    try {
      return (await rest.post(route, { body: { name, image: `data:image/png;base64,${png}` } })) as APIEmoji;
    } catch (error) {
      // Another process may have just uploaded it.
      return (await list()).find((emoji) => emoji.name === name) ?? Promise.reject(error);
    }
  };
  const existing = await list();
  const faces: string[] = [];
  for (const face of FACES) {
    const name = `craps_die_${face}`;
    const { id } = existing.find((emoji) => emoji.name === name) ?? (await upload(name, face));
    faces.push(`<:${name}:${id}>`);
  }
  return faces;
}
