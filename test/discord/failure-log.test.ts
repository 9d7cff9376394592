import { expect, onTestFinished, test, vi } from "vitest";
import { withFailureLog } from "../../src/discord/http/failure-log.ts";

const HOUR_MS = 3_600_000;

function failing() {
  const lines = [];
  const at = (level) => (details, text) => lines.push({ level, ...details, text });
  const send = withFailureLog({ info: at("info"), warn: at("warn") }, ({ error }) => Promise.reject(error));
  const fail = (method, fullRoute, status, code) => {
    const error = Object.assign(new Error("No"), { status, code });
    return expect(send({ method, fullRoute, error })).rejects.toBe(error);
  };
  return { lines, fail };
}

test("each kind of failure is logged once, without ids or tokens, and expected ones do not alarm", async () => {
  const { lines, fail } = failing();
  for (const id of [11, 22]) {
    await fail("POST", `/interactions/${id}/${id}secret/callback`, 404, 10062);
    await fail("POST", `/interactions/${id}/${id}secret/callback`, 400, 40060);
    await fail("DELETE", `/webhooks/${id}/${id}secret/messages/${id}`, 404, 10008);
    await fail("POST", `/webhooks/${id}/${id}secret`, undefined, "ECONNRESET");
    await fail("PUT", `/applications/${id}/commands`, 503);
  }
  expect(lines.map(({ level, text }) => `${level} ${/\((.*)\)/.exec(text)[1]}`)).toEqual([
    "warn POST /interactions/:id/:token/callback 404 10062",
    "info POST /interactions/:id/:token/callback 400 40060",
    "info DELETE /webhooks/:id/:token/messages/:id 404 10008",
    "warn POST /webhooks/:id/:token ECONNRESET",
    "warn PUT /applications/:id/commands 503",
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/secret|11/);
});

test("a kind is logged again after a quiet hour, but not while it keeps happening", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { lines, fail } = failing();
  const counts = [];
  for (const hours of [0, 0.9, 0.9, 1.1]) {
    vi.advanceTimersByTime(hours * HOUR_MS);
    await fail("GET", "/gateway/bot", 500);
    counts.push(lines.length);
  }
  expect(counts).toEqual([1, 1, 1, 2]);
});

test("only so many kinds are remembered", async () => {
  const { lines, fail } = failing();
  for (let code = 1; code <= 300; code++) await fail("GET", "/gateway/bot", 400, code);
  for (const code of [300, 1]) await fail("GET", "/gateway/bot", 400, code);
  expect(lines.slice(300).map(({ code }) => code)).toEqual([1]);
});
