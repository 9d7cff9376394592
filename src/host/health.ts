import { once } from "node:events";
import { createServer, Server } from "node:http";
import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "./settings/config.ts";
import { badSetting } from "./settings/env-file.ts";

const PROBE_TIMEOUT_MS = 2_000;

export interface Checks {
  gateway(): boolean;
  bannedUntil(): Date | undefined;
  /** Rejects if the store does not work. */
  store(): Promise<void>;
}

/** Gives no server if the port is optional and cannot be opened. */
export async function serveHealth(
  { host, port, optional }: NonNullable<Config["health"]>,
  checks: Checks,
  warn: (message: string) => void = console.warn,
): Promise<Server | undefined> {
  // Requests share a probe, so that they cannot pile up on a frozen store.
  let probe: Promise<boolean> | undefined;
  const storeWorks = (): Promise<boolean> => {
    probe ??= checks
      .store()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        probe = undefined;
      });
    return Promise.race([probe, sleep(PROBE_TIMEOUT_MS, false, { ref: false })]);
  };

  const server = createServer(async (request, response) => {
    if (request.url?.split("?")[0] !== "/healthz") return void response.writeHead(404).end();
    const store = await storeWorks();
    const gateway = checks.gateway();
    const bannedUntil = checks.bannedUntil();
    const ok = gateway && store && !bannedUntil;
    response
      .writeHead(ok ? 200 : 503, { "content-type": "application/json" })
      .end(JSON.stringify({ ok, gateway, store, bannedUntil }));
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (optional) return void warn(`PORT cannot be opened, so /healthz is not served: ${(error as Error).message}`);
    const fix = "Choose a free port, and for HEALTH_HOST an address of this machine.";
    throw badSetting("HEALTH_PORT", `cannot be opened (${(error as Error).message})`, fix);
  }
  return server;
}

/** Says whether the port is free or a bot is serving it, and throws as the start would if it is neither. */
export async function checkHealthPort(health: NonNullable<Config["health"]>): Promise<string> {
  const { host, port } = health;
  const never = { gateway: () => false, bannedUntil: () => undefined, store: async () => {} };
  const server = await serveHealth({ ...health, optional: false }, never).catch((error: unknown) => error);
  if (server instanceof Server) return new Promise((resolve) => server.close(() => resolve(`port ${port} is free`)));
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}/healthz`;
  const answer = await fetch(url, { signal: AbortSignal.timeout(2 * PROBE_TIMEOUT_MS) })
    .then((response) => response.json() as Promise<{ ok?: boolean; gateway?: boolean } | null>)
    .catch(() => null);
  if (answer?.gateway !== undefined)
    return `a bot is running on port ${port}, and is ${answer.ok ? "" : "not "}healthy`;
  if (health.optional) return `port ${port} is taken, so /healthz is not served`;
  throw server;
}
