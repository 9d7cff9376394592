import { STATUS_CODES } from "node:http";
import type { RESTOptions } from "discord.js";
import { type Dispatcher, errors, getGlobalDispatcher, Response } from "undici";

const TIMEOUT_MS = 15_000;
/** discord.js would spend all its retries of a 5xx at once. Those of a callback must still fit in three seconds. */
const PAUSE_AFTER_5XX_MS = { callback: 250, other: 1_500 };
/** Having no body, it can be read any number of times. */
const NO_CONTENT = new Response(null, { status: 204 });

/**
 * How discord.js's requests reach the network; its queues, retries and errors stay in charge. Its own way builds a
 * stream and parses the headers of every response, yet nearly all are Discord's empty answer to a callback.
 */
export const makeRequest: RESTOptions["makeRequest"] = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    const { origin, pathname, search } = new URL(url);
    const timeouts = { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS };
    const request = { origin, path: pathname + search, method, headers, body, ...timeouts };
    const chunks: Buffer[] = [];
    let status = 0;
    let pairs: [string, string][] = [];
    getGlobalDispatcher().dispatch(request as Dispatcher.DispatchOptions, {
      onConnect() {},
      // discord.js retries a timeout, and knows one by this name.
      onError: (error) =>
        reject(error instanceof errors.HeadersTimeoutError ? new DOMException(error.message, "AbortError") : error),
      onHeaders(code, raw) {
        status = code;
        if (code !== 204) pairs = raw.flatMap((name, at) => (at % 2 ? [] : [[String(name), String(raw[at + 1])]]));
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete() {
        if (status === 204) return resolve(NO_CONTENT);
        const response = new Response(Buffer.concat(chunks), {
          status,
          statusText: STATUS_CODES[status],
          headers: pairs,
        });
        setTimeout(
          resolve,
          status < 500 ? 0 : PAUSE_AFTER_5XX_MS[pathname.endsWith("/callback") ? "callback" : "other"],
          response,
        );
      },
    });
  });
