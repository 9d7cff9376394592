import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import {
  type APIApplicationCommand,
  type APIEmoji,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  chatInputApplicationCommandMention,
  formatEmoji,
  RequestMethod,
  Routes,
} from "discord.js";
import { FACES } from "../game/rules.ts";
import { addCommandLink } from "../text/command-links.ts";
import type { Api } from "./http/api.ts";
import { codeOf } from "./http/errors.ts";

const { Get, Post, Put } = RequestMethod;
/** An application with Activities has an Entry Point command, and Discord refuses a list without it. */
const ENTRY_POINT_LEFT_OUT = 50240;

/** It asks for no permissions, because answers to interactions need none. */
export function inviteLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=0`;
}

export function userInstallLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=applications.commands&integration_type=1`;
}

/** Sending the same list again does not count towards Discord's daily limit on new commands. */
async function replaceCommands(api: Api, application: string, body: object[]): Promise<APIApplicationCommand[]> {
  const fullRoute = Routes.applicationCommands(application);
  try {
    return await api.send({ method: Put, fullRoute, body });
  } catch (error) {
    if (codeOf(error) !== ENTRY_POINT_LEFT_OUT) throw error;
    const query = new URLSearchParams({ with_localizations: "true" });
    const present = await api.send<APIApplicationCommand[]>({ method: Get, fullRoute, query });
    const kept = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    return api.send({ method: Put, fullRoute, body: [...body, ...kept] });
  }
}

/** Replaces the global list of commands, and has every message link to them from now on. */
export async function registerCommands(api: Api, application: string, body: object[]): Promise<void> {
  for (const { id, name, options = [] } of await replaceCommands(api, application, body)) {
    const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    // A command that has subcommands cannot be run by itself, so it has no link.
    if (subcommands.length === 0) addCommandLink(name, chatInputApplicationCommandMention(name, id));
    for (const sub of subcommands)
      addCommandLink(`${name} ${sub.name}`, chatInputApplicationCommandMention(name, sub.name, id));
  }
}

/** The six dice as the application's emojis, uploading those that it lacks. */
export async function diceEmojis(api: Api, application: string): Promise<string[]> {
  const fullRoute = Routes.applicationEmojis(application);
  const list = async (): Promise<APIEmoji[]> =>
    (await api.send<{ items: APIEmoji[] }>({ method: Get, fullRoute })).items;
  const upload = async (name: string, face: number): Promise<APIEmoji> => {
    const png = await readFile(createRequire(import.meta.url).resolve(`#assets/die-${face}.png`), "base64");
    try {
      return await api.send({ method: Post, fullRoute, body: { name, image: `data:image/png;base64,${png}` } });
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
    faces.push(formatEmoji({ id: String(id), name }));
  }
  return faces;
}
