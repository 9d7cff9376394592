import { REST } from "discord.js";
import type { Config } from "../host/config.ts";
import { fetchApplication } from "./application.ts";
import { restOptions } from "./gateway.ts";

export async function isTokenAccepted(token: string, config: Config): Promise<boolean> {
  return (await fetchApplication(new REST(restOptions(config)).setToken(token))) !== undefined;
}
