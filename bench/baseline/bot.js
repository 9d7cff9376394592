// The plain game as the discord.js guide teaches: a default client, the Guilds intent, builders, and get-then-set.
import KeyvSqlite from "@keyv/sqlite";
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  EmbedBuilder,
  Events,
  GatewayIntentBits,
  SlashCommandBuilder,
} from "discord.js";
import Keyv from "keyv";

const games = new Keyv(new KeyvSqlite("sqlite://baseline.sqlite"));
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
const die = () => Math.floor(Math.random() * 6) + 1;

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const key = `${interaction.guildId}:${interaction.user.id}`;
  const rolls = (await games.get(key)) ?? [];
  const [a, b] = [die(), die()];
  rolls.push([a, b]);
  const [sum, point, first] = [a + b, rolls[0][0] + rolls[0][1], rolls.length === 1];
  const won = first ? sum === 7 || sum === 11 : sum === point;
  const lost = first ? sum === 2 || sum === 3 || sum === 12 : sum === 7;
  await games.set(key, won || lost ? [] : rolls);

  const lines = rolls.map(([x, y]) => `(${x},${y}) ${x + y}`).toSpliced(1, 0, `Initial sum: ${point}`);
  if (won || lost) lines.push(won ? "Congratulations! You won." : "Sorry! You lost.", `Total rolls: ${rolls.length}`);
  const embed = new EmbedBuilder()
    .setTitle(`${interaction.user.displayName}'s game of craps`)
    .setDescription(lines.join("\n"))
    .addFields(
      { name: "Die 1", value: String(a), inline: true },
      { name: "Die 2", value: String(b), inline: true },
      { name: "First roll", value: String(point), inline: true },
      { name: "Result", value: won ? "You won" : lost ? "You lost" : "Roll again" },
    );
  const button = new ButtonBuilder().setCustomId("roll").setLabel("Roll the dice!").setStyle(ButtonStyle.Primary);
  await interaction.reply({ embeds: [embed], components: [new ActionRowBuilder().addComponents(button)] });
});

client.once(Events.ClientReady, async () => {
  await client.application.commands.set([new SlashCommandBuilder().setName("roll").setDescription("Roll the dice")]);
  console.log("Ready to play");
});
await client.login(process.env.DISCORD_TOKEN);
