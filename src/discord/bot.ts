import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationIntegrationType, type Client, Events } from "discord.js";
import { type Config, rejectedToken } from "../host/config.ts";
import { serveHealth } from "../host/health.ts";
import type { Logger } from "../host/log.ts";
import { EXIT, Stop } from "../host/stop.ts";
import type { Router } from "../interaction/router.ts";
import { messageOf } from "../store/errors.ts";
import { diceEmojis, fetchApplication, inviteLink, registerCommands } from "./application.ts";
import { createClient, isConnected, onInteraction, watchGateway } from "./gateway.ts";
import { Responder } from "./responder.ts";

const FINISH_WITHIN_MS = 20_000;
const PORTAL = "https://discord.com/developers/applications";

/** The id of an application that can run this bot. */
async function checkApplication({ rest }: Client): Promise<string> {
  const application = await fetchApplication(rest);
  if (!application) throw rejectedToken();
  const { id, interactions_endpoint_url: endpoint, integration_types_config: installs } = application;
  const unfit = (problem: string): Stop =>
    new Stop(EXIT.badSetting, `The application of this DISCORD_TOKEN ${problem}`);
  if (endpoint) {
    const fix = `Clear its Interactions Endpoint URL at ${PORTAL}/${id}/information.`;
    throw unfit(`sends its interactions to an HTTP endpoint, so none would reach this bot.\n${fix}`);
  }
  if (installs?.[ApplicationIntegrationType.UserInstall] && !installs[ApplicationIntegrationType.GuildInstall]) {
    throw unfit(`cannot be added to servers.\nTick Guild Install at ${PORTAL}/${id}/installation.`);
  }
  return id;
}

async function connect(client: Client, token: string, router: Router, log: Logger): Promise<void> {
  const { rest } = client;
  rest.setToken(token);
  const application = await checkApplication(client);
  await registerCommands(rest, application, router.definitions);
  log.info(`Invite the bot with ${inviteLink(application)}`);
  diceEmojis(rest, application).then(
    (faces) => {
      router.services.faces = faces;
    },
    (error: unknown) => log.warn(`The dice emojis were not uploaded, so games show Unicode dice: ${messageOf(error)}`),
  );

  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  log.info({ shards: [...client.ws.shards.keys()] }, "Ready to play");
}

/** Serves players until a signal asks it to stop, or throws the reason why it cannot go on. */
export async function runBot(token: string, config: Config, router: Router, log: Logger): Promise<void> {
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise was rejected unhandled"));
  const client = createClient(config, log);
  const responder = new Responder(client.rest, router, log, config.rateLimit);
  const { down, fatal } = watchGateway(client, log);
  const stopListening = onInteraction(client, (interaction, shard) => responder.receive(interaction, down.has(shard)));
  const store = (): Promise<void> => router.services.casino.store.adapter.probe();
  const health = config.health && (await serveHealth(config.health, { gateway: () => isConnected(client), store }));

  const stop = await new Promise<Stop | undefined>((resolve) => {
    // A terminal and npm can each send the signal, so a second one must not cut the stop short.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
    void fatal.then(resolve);
    connect(client, token, router, log).catch((error: unknown) => {
      const at = config.apiUrl ? " through DISCORD_API_URL" : "";
      resolve(
        error instanceof Stop
          ? error
          : new Stop(EXIT.unavailable, `Could not connect to Discord${at}: ${messageOf(error)}`),
      );
    });
  });

  if (!stop) log.info("Stopping");
  health?.close();
  // A dead connection would hold up the closing handshake for half a minute. Answers need no gateway.
  await Promise.race([client.destroy(), sleep(1_000)]);
  stopListening();
  await Promise.race([responder.finish(), sleep(FINISH_WITHIN_MS)]);
  if (stop) throw stop;
}
