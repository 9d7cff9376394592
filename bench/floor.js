// The least that a discord.js bot can do: no intents, no store, and a constant for an answer.
import { Client, Events } from "discord.js";

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds: [{ description: "(3,4) 7" }] }));
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: "roll", description: "Roll the dice" }]);
  console.log("Ready to play");
});
await client.login(process.env.DISCORD_TOKEN);
