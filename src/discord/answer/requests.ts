import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmission,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import { DIRECT } from "../../app/records/keys.ts";
import type { Actor } from "../../app/records/server-records.ts";
import { cleanName, type Options, type Request } from "../../interaction/command.ts";

const MANAGERS = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;
/** Without this, Discord makes private every answer of an application that only the member has installed. */
const MAY_SHOW_VISITORS = PermissionFlagsBits.UseExternalApps | PermissionFlagsBits.Administrator;

function nameOf(user: APIUser | undefined, nickname: string | null | undefined): string {
  return cleanName(nickname ?? user?.global_name ?? user?.username ?? "");
}

function optionsOf(
  given: APIApplicationCommandInteractionDataOption[],
  resolved?: APIInteractionDataResolved,
): Options {
  const options: Options = {};
  for (const option of given) {
    if (option.type === ApplicationCommandOptionType.User) {
      const id = option.value;
      options[option.name] = { id, name: nameOf(resolved?.users?.[id], resolved?.members?.[id]?.nick) };
    } else if ("value" in option) {
      options[option.name] = option.value;
    }
  }
  return options;
}

/** A field that was left empty is left out. */
function fieldsOf({ components }: APIModalSubmission): Options {
  const inputs = components.flatMap((label) => ("component" in label ? label.component : []));
  return Object.fromEntries(
    inputs.flatMap((input) => ("value" in input && input.value ? [[input.custom_id, input.value]] : [])),
  );
}

/** Undefined for a kind of interaction that this bot never asks for. */
export function requestOf(interaction: APIInteraction): Request | undefined {
  const { id, member, guild_id: server = DIRECT } = interaction;
  const user = member?.user ?? interaction.user;
  const channel = interaction.channel?.id ?? interaction.channel_id;
  if (!user || !channel) return undefined;
  const permissions = BigInt(member?.permissions ?? 0);
  const owners = interaction.authorizing_integration_owners ?? {};
  const visiting =
    ApplicationIntegrationType.UserInstall in owners && !(ApplicationIntegrationType.GuildInstall in owners);
  const locale = "locale" in interaction ? interaction.locale : undefined;
  const actor: Actor = {
    id,
    user: user.id,
    name: nameOf(user, member?.nick),
    server,
    channel,
    locale,
    sharedLocale: server === DIRECT ? locale : interaction.guild_locale,
    language: undefined,
    forcedPrivate: visiting && server !== DIRECT && (permissions & MAY_SHOW_VISITORS) === 0n,
  };
  const admin = !visiting && (permissions & MANAGERS) !== 0n;

  if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
    const { data, message } = interaction;
    const onPrivate = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    const value = "values" in data ? data.values[0] : undefined;
    const fields = "components" in data ? fieldsOf(data) : undefined;
    return { actor, admin, kind: "control", id: data.custom_id, value, fields, message: message?.id, onPrivate };
  }
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const [first] = interaction.data.options ?? [];
    const sub = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
    const given = (sub ? sub.options : interaction.data.options) ?? [];
    const focused = given.find((option) => "focused" in option && option.focused);
    const typed = focused && "value" in focused ? String(focused.value) : "";
    return {
      actor,
      admin,
      kind: "suggest",
      command: interaction.data.name,
      subcommand: sub?.name,
      typed,
      options: optionsOf(given as APIApplicationCommandInteractionDataOption[]),
    };
  }
  if (
    interaction.type === InteractionType.ApplicationCommand &&
    interaction.data.type === ApplicationCommandType.ChatInput
  ) {
    const { name, options = [], resolved } = interaction.data;
    const sub = options[0]?.type === ApplicationCommandOptionType.Subcommand ? options[0] : undefined;
    const given = sub ? (sub.options ?? []) : options;
    return { actor, admin, kind: "command", command: name, subcommand: sub?.name, options: optionsOf(given, resolved) };
  }
  return undefined;
}
