import type { Config } from "../host/settings/config.ts";
import { fetchApplication } from "./application.ts";
import { Api } from "./http/api.ts";

/** The prompt that asks for the token reports a failure itself. */
const SILENT = { info(): void {}, warn(): void {} };

export async function isTokenAccepted(token: string, { apiUrl }: Config): Promise<boolean> {
  return (await fetchApplication(new Api(token, apiUrl, SILENT), performance.now() + 10_000)) !== undefined;
}
