import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  LabelBuilder,
  MessageFlags,
  ModalBuilder,
  TextInputBuilder,
  TextInputStyle,
} from "discord.js";
import { type Button, type Embed, type Form, isPicture, type Menu, type Reply } from "../../views/reply.ts";

const STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function rowOf(row: Button[] | Menu): APIActionRowComponent<APIComponentInMessageActionRow> {
  return {
    type: ComponentType.ActionRow,
    components: Array.isArray(row)
      ? row.map(({ id, label, style }) => ({
          type: ComponentType.Button,
          custom_id: id,
          label,
          style: style ? STYLES[style] : ButtonStyle.Secondary,
        }))
      : [{ type: ComponentType.StringSelect, custom_id: row.id, placeholder: row.placeholder, options: row.options }],
  };
}

/** It names every field, because V8 is slow to add a field to an object that was copied by spreading. */
function embedOf({ author, title, description, color, fields, footer }: Embed, image?: { url: string }): APIEmbed {
  return {
    author: author ? { name: author } : undefined,
    title,
    description,
    color,
    fields,
    footer: footer ? { text: footer } : undefined,
    image,
  };
}

/**
 * Every part is always given, so that an update leaves nothing of the message that it replaces. The body is a plain
 * object because every roll makes one: that takes under 1 µs, against 100 µs with discord.js's builders.
 */
export function bodyOf(
  { text, embed, rows = [], file, ping }: Reply,
  ephemeral: boolean,
): APIInteractionResponseCallbackData {
  const image = file && isPicture(file) ? { url: `attachment://${file.name}` } : undefined;
  return {
    content: text ?? "",
    embeds: embed ? [embedOf(embed, image)] : [],
    components: rows.map(rowOf),
    // With no list, an edit keeps the files that the message has.
    attachments: file?.kept ? undefined : file ? [{ id: "0", filename: file.name, description: file.description }] : [],
    allowed_mentions: { parse: [], users: ping ? [ping] : undefined },
    flags: ephemeral ? MessageFlags.Ephemeral : undefined,
  };
}

export function modalOf({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  const labels = fields.map(({ name, label, example, value, maxLength, optional }) => {
    const input = new TextInputBuilder({ value })
      .setCustomId(name)
      .setStyle(TextInputStyle.Short)
      .setPlaceholder(example)
      .setMaxLength(maxLength)
      .setRequired(!optional);
    return new LabelBuilder().setLabel(label).setTextInputComponent(input);
  });
  return new ModalBuilder().setCustomId(id).setTitle(title).addLabelComponents(labels).toJSON();
}
