import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationIntegrationType } from "discord.js";
import type { Casino } from "../app/casino.ts";
import { serveHealth } from "../host/health.ts";
import type { Logger } from "../host/log.ts";
import { type Config, rejectedToken } from "../host/settings/config.ts";
import { EXIT, Stop } from "../host/stop.ts";
import type { Router } from "../interaction/router.ts";
import { messageOf } from "../store/errors.ts";
import { Responder } from "./answer/responder.ts";
import { diceEmojis, fetchApplication, inviteLink, registerCommands, userInstallLink } from "./application.ts";
import { commandList } from "./command-list.ts";
import { Gateway } from "./gateway/gateway.ts";
import { Api } from "./http/api.ts";
import type { DiscordClock } from "./http/clock.ts";

const FINISH_WITHIN_MS = 20_000;
const REGISTER_AGAIN_MS = { first: 2_000, most: 30 * 60_000 };
const SWEEP_EVERY_MS = 10 * 60_000;
const PORTAL = "https://discord.com/developers/applications";

/** Throws if the application's settings keep the bot from working, and logs those that only hinder invitations. */
async function checkApplication(api: Api, log: Logger): Promise<{ id: string; userInstalls: boolean }> {
  const application = await fetchApplication(api);
  if (!application) throw rejectedToken();
  const { id, interactions_endpoint_url: endpoint, integration_types_config: installs } = application;
  const unfit = (problem: string): Stop =>
    new Stop(EXIT.badSetting, `The application of this DISCORD_TOKEN ${problem}`);
  if (endpoint) {
    const fix = `Clear its Interactions Endpoint URL at ${PORTAL}/${id}/information.`;
    throw unfit(`sends its interactions to an HTTP endpoint, so none would reach this bot.\n${fix}`);
  }
  const userInstalls = Boolean(installs?.[ApplicationIntegrationType.UserInstall]);
  if (userInstalls && !installs?.[ApplicationIntegrationType.GuildInstall]) {
    throw unfit(`cannot be added to servers.\nTick Guild Install at ${PORTAL}/${id}/installation.`);
  }
  if (application.bot_require_code_grant) {
    const fix = `Turn off Requires OAuth2 Code Grant at ${PORTAL}/${id}/bot.`;
    log.warn(`The application requires a code grant, so the invite link will fail. ${fix}`);
  }
  if (application.bot_public === false) {
    const fix = `To let others use it, turn on Public Bot at ${PORTAL}/${id}/bot.`;
    log.info(`The bot is not public, so the invite link works only for the application's owner. ${fix}`);
  }
  return { id, userInstalls };
}

/** Resolves after the first try. If that failed it goes on trying, while players use the commands registered earlier. */
async function keepRegistering(
  register: () => Promise<void>,
  log: Logger,
  pause: number = REGISTER_AGAIN_MS.first,
): Promise<void> {
  try {
    await register();
    if (pause > REGISTER_AGAIN_MS.first) log.info("The commands are registered");
  } catch (error) {
    log.warn(`The commands were not registered; trying again in ${pause / 1000} seconds: ${messageOf(error)}`);
    setTimeout(() => keepRegistering(register, log, Math.min(pause * 2, REGISTER_AGAIN_MS.most)), pause);
  }
}

/** Removes expired markers now and from time to time. It waits for the first sweep only briefly. */
async function keepSweeping({ markers }: Casino, log: Logger): Promise<void> {
  const sweep = (): Promise<void> =>
    markers.sweep().catch((error) => log.warn(`Expired markers were not removed: ${messageOf(error)}`));
  setInterval(sweep, SWEEP_EVERY_MS).unref();
  await Promise.race([sweep(), sleep(1_000)]);
}

/** Serves players until a signal asks it to stop, or throws the reason why it cannot go on. */
export async function runBot(
  token: string,
  config: Config,
  router: Router,
  log: Logger,
  clock: DiscordClock,
): Promise<void> {
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise was rejected unhandled"));
  const api = new Api(token, config.apiUrl, log, clock);
  const responder = new Responder(api, router, log, config);
  const gateway = new Gateway(log, (interaction) => responder.receive(interaction));
  const health =
    config.health &&
    (await serveHealth(
      config.health,
      {
        gateway: () => gateway.connected,
        bannedUntil: () => api.bannedUntil,
        store: () => router.services.casino.store.adapter.probe(),
      },
      (message) => log.warn(message),
    ));

  const serve = async (): Promise<Stop> => {
    const { id: application, userInstalls } = await checkApplication(api, log);
    // This comes after the first request, which has told the time, so that a host's wrong clock ends nobody's break.
    await keepSweeping(router.services.casino, log);
    log.info(`Invite the bot with ${inviteLink(application)}`);
    if (userInstalls) log.info(`Players can add it to their own account with ${userInstallLink(application)}`);
    const registered = keepRegistering(
      () =>
        registerCommands(
          api,
          application,
          commandList(router.definitions, { ageRestricted: config.ageRestricted, userInstalls }),
        ),
      log,
    );
    diceEmojis(api, application).then(
      (faces) => {
        router.services.faces = faces;
      },
      (error: unknown) =>
        log.warn(`The dice emojis were not uploaded, so games show Unicode dice: ${messageOf(error)}`),
    );
    return gateway.run(api, token, config.shards, async (shards) => {
      await Promise.race([registered, sleep(5_000)]);
      log.info({ shards }, "Ready to play");
    });
  };
  const stop = await new Promise<Stop | undefined>((resolve) => {
    // A terminal and npm can each send the signal, so a second one must not cut the stop short.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
    serve().then(resolve, (error: unknown) => resolve(error instanceof Stop ? error : unreachable(config, error)));
  });

  if (!stop) log.info("Stopping");
  health?.close();
  await gateway.close(1_000);
  const unanswered = await responder.finish(FINISH_WITHIN_MS);
  if (unanswered > 0) log.warn(`${unanswered} actions were still unanswered at the stop`);
  if (stop) throw stop;
}

function unreachable({ apiUrl }: Config, error: unknown): Stop {
  const problem = `Could not connect to Discord${apiUrl ? " through DISCORD_API_URL" : ""}: ${messageOf(error)}`;
  // A certificate that is not trusted now will not be after a restart either.
  return /CERT|_SSL_|UNABLE_TO_VERIFY/.test(String((error as NodeJS.ErrnoException).code))
    ? new Stop(
        EXIT.badSetting,
        `${problem}\nCheck this machine's date. Behind a proxy, name its certificate in NODE_EXTRA_CA_CERTS.`,
      )
    : new Stop(EXIT.unavailable, `${problem}\nCheck this machine's network, then start the bot again.`);
}
