// `craps doctor`: the checks of a start, and some more, with no login and no change.
import { arch, platform } from "node:os";
import { type Application, checkApplication, PATIENCE_MS, unreachable } from "../discord/checks.ts";
import { fetchGateway, loginDelay } from "../discord/gateway/logins.ts";
import { Api } from "../discord/http/api.ts";
import { checkHealthPort } from "../host/health.ts";
import { type Config, loadConfig, missingToken } from "../host/settings/config.ts";
import { GATEWAY_IS_DIRECT } from "../host/settings/proxies.ts";
import { checkSqliteBuild } from "../host/sqlite-build.ts";
import { messageOf } from "../store/errors.ts";
import { VERSION } from "../version.ts";
import { picture } from "../views/pictures/brush.ts";
import { type Finding, note, ok, Report } from "./report.ts";
import { checkBackups, checkDisk, checkStore } from "./storage.ts";

async function checkInstall(config: Config | undefined): Promise<Finding[]> {
  if (config?.store.kind !== "postgres") await checkSqliteBuild();
  const noPictures = await picture(1, 1, () => {}).then(
    () => [],
    (error) => [
      note(`No picture can be drawn, so tables are text (${messageOf(error).split("\n")[0]}). Install craps again.`),
    ],
  );
  return [ok(`craps ${VERSION}, Node ${process.versions.node}, ${platform()} ${arch()}`), ...noPictures];
}

async function checkSettings({
  betting,
  ageRestricted,
  keepDays,
  contact,
  shards,
  proxies,
  health,
}: Config): Promise<Finding[]> {
  const chosen = [
    `betting is ${betting ? (ageRestricted ? "age-restricted" : "on") : "off"}`,
    keepDays ? `idle players are erased after ${keepDays} days` : "nothing expires",
    shards && `${shards.ids.length} of ${shards.count} shards`,
    health && (await checkHealthPort(health)),
  ];
  return [
    ok(chosen.filter(Boolean).join("; ")),
    ...(contact ? [] : [note("Players have no way to reach you, which Discord requires. Set PRIVACY_CONTACT.")]),
    ...(proxies ? [note(GATEWAY_IS_DIRECT)] : []),
  ];
}

async function checkCatalogues(): Promise<Finding[]> {
  // These throw as they load if the English catalogue is faulty.
  const { reviewCatalogues } = await import("../text/checks/review.ts");
  const { LANGUAGES } = await import("../text/catalogue.ts");
  const faults = await reviewCatalogues();
  return faults.length > 0 ? faults.map((fault) => note(`${fault} Correct the file.`)) : [ok(LANGUAGES.join(", "))];
}

async function checkLogins(api: Api, { shards }: Config): Promise<Finding> {
  const gateway = await fetchGateway(api, performance.now() + PATIENCE_MS);
  const { remaining, total } = gateway.session_start_limit;
  const seconds = Math.ceil(loginDelay(gateway.session_start_limit, shards?.count ?? gateway.shards) / 1000);
  const left = `Discord accepts it, and ${remaining} of today's ${total} logins are left`;
  return seconds > 0
    ? note(`${left}, so a start waits ${seconds} seconds. Find out what keeps restarting the bot.`)
    : ok(left);
}

function checkClock(api: Api): Finding {
  const ahead = Math.round((Date.now() - api.clock.now()) / 1000);
  if (ahead === 0) return ok("It agrees with Discord's");
  const error = `It is ${Math.abs(ahead)} seconds ${ahead > 0 ? "ahead of" : "behind"} Discord's`;
  return note(
    `${error}. The bot goes by Discord's, but craps erase does not. Turn on this machine's time synchronisation.`,
  );
}

async function checkDiscord(report: Report, config: Config): Promise<void> {
  const api = config.token ? new Api(config.token, config) : undefined;
  const explained = (error: unknown): Promise<never> => Promise.reject(unreachable(config, error));
  let application: Application | undefined;
  await report.check("Discord", async () => {
    if (!api) throw missingToken();
    application = await checkApplication(api, performance.now() + PATIENCE_MS).catch(explained);
    const installs = application.userInstalls ? "servers and users" : "servers";
    return [ok(`The application can be added by ${installs}`), ...application.hindrances.map(({ text }) => note(text))];
  });
  if (!api || !application) return;
  await report.check("Token", async () => [await checkLogins(api, config).catch(explained)]);
  await report.check("Clock", () => [checkClock(api)]);
}

export async function runDoctor(): Promise<Report> {
  const report = new Report();
  const config = await Promise.resolve()
    .then(loadConfig)
    .catch(() => undefined);
  await report.check("Install", () => checkInstall(config));
  // Settings that are wrong throw again here, and so become the finding.
  await report.check("Settings", () => checkSettings(config ?? loadConfig()));
  await report.check("Catalogues", checkCatalogues);
  if (!config) return report;
  const { token, store, proxies, apiUrl } = config;
  const { PGPASSWORD, PGHOST, PGUSER, PGDATABASE } = process.env;
  report.hide(token, proxies?.httpProxy, proxies?.httpsProxy, apiUrl && new URL(apiUrl).origin);
  if (store.kind === "postgres") report.hide(store.url, PGPASSWORD, PGHOST, PGUSER, PGDATABASE);
  let format: number | undefined;
  await report.check("Store", async () => {
    const checked = await checkStore(store);
    format = checked.format;
    return checked.findings;
  });
  await report.check("Backups", () => checkBackups(config, format, Date.now()));
  await report.check("Disk", () => checkDisk(config, format));
  await checkDiscord(report, config);
  return report;
}
