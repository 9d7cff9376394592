import { badSetting } from "./env-file.ts";
import { requireExpanded } from "./unexpanded.ts";

/** As undici's `EnvHttpProxyAgent` takes them. One that is not set is empty, or undici would look for it itself. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

export const GATEWAY_IS_DIRECT =
  "Requests to Discord follow HTTPS_PROXY, HTTP_PROXY and NO_PROXY, but the gateway does not: discord.js cannot send it " +
  "through a proxy. This machine must reach *.discord.gg on port 443 directly.";

/** Undefined if no proxy is set. As with other programs, a name in lower case wins over the same one in capitals. */
export function readProxies(variables: Record<string, string>): Proxies | undefined {
  const textOf = (name: string): string => variables[name.toLowerCase()] ?? variables[name] ?? "";
  const urlOf = (name: string): string => {
    const text = textOf(name);
    requireExpanded(name, text);
    const url = text.includes("://") ? text : `http://${text}`;
    if (!text || (URL.canParse(url) && /^https?:\/\/[^/?#]*\/?$/i.test(url))) return text && url;
    const fix = "Write it as http://<host>:<port>, with any <user>:<password>@ before the host, or set it to nothing.";
    throw badSetting(name, "is not the address of an HTTP proxy", `${fix} In a password, write # as %23 and / as %2F.`);
  };
  const [httpProxy, httpsProxy] = [urlOf("HTTP_PROXY"), urlOf("HTTPS_PROXY")];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: textOf("NO_PROXY") } : undefined;
}
