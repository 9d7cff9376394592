// Settings as shells, platforms and Docker really pass them.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseConfig } from "../../src/host/settings/config.ts";
import { readVariables } from "../../src/host/settings/env-file.ts";
import { craps } from "../support/process.ts";
import { scratchFolder, world } from "../support/world.ts";

const braced = (name) => `$\{${name}}`;

test.each([
  ["STORE_URL", "sqlite://$HOME/craps.sqlite", "$HOME"],
  ["STORE_URL", `sqlite:///srv/${braced("APP")}/craps.sqlite`, braced("APP")],
  ["STORE_URL", "sqlite://%APPDATA%\\craps.sqlite", "%APPDATA%"],
  ["STORE_URL", "sqlite://$env:APPDATA\\craps.sqlite", "$env:APPDATA"],
  ["STORE_URL", "sqlite://$(pwd)/craps.sqlite", "$(pwd)"],
  ["STORE_URL", "sqlite://~ann/craps.sqlite", "~ann"],
  ["STORE_URL", "sqlite:///~/craps.sqlite", "~"],
  ["STORE_URL", "postgres://u:$secret@$DB_HOST/d", "$DB_HOST"],
  ["DATABASE_URL", braced("{Postgres.DATABASE_URL}"), braced("{Postgres.DATABASE_URL}")],
  ["DISCORD_TOKEN", "$TOKEN", "$TOKEN"],
  ["DISCORD_TOKEN_FILE", "$CREDENTIALS_DIRECTORY/token", "$CREDENTIALS_DIRECTORY"],
  ["PRIVACY_CONTACT", "Write to $EMAIL", "$EMAIL"],
  ["PORT", "$PORT", "$PORT"],
])("%s=%s is refused", (name, value, variable) => {
  expect(() => parseConfig({ [name]: value })).toThrow(`${name} holds ${variable}, which was not expanded`);
});

test.each([`$ecret${braced("X")}`, "pa$$WORD", "%ABC%", "a@$HOME"])("the password %s is kept", (password) => {
  const url = `postgres://u:${password}@h/caf%C3%A9s%C3%A9`;
  expect(parseConfig({ STORE_URL: url, PGPASSWORD: password }).store.url).toBe(url);
});

test("~/ is the home folder", () => {
  expect(parseConfig({ STORE_URL: "sqlite://~/a.db" }).store.path).toBe(join(homedir(), "a.db"));
});

test("no store is begun in a folder named $HOME, but one that is there is used, and its place is logged", async () => {
  const { folder, start } = await world();
  const env = { STORE_URL: "sqlite://$HOME/craps.sqlite" };
  expect([craps(["chat"], { cwd: folder, env }).status, readdirSync(folder)]).toEqual([78, []]);
  mkdirSync(join(folder, "$HOME"));
  writeFileSync(join(folder, "$HOME/craps.sqlite"), "");
  expect((await start(env)).output).toContain(`${folder}/$HOME/craps.sqlite ($HOME in STORE_URL was not expanded`);
});

test.each([
  ["BETTING", '"off"', "off"],
  ["BETTING", "'off' # for now \r", "off"],
  ["BETTING", "off #for now", "off"],
  ["BETTING", '""', undefined],
  ["BETTING", " # on or off", undefined],
  ["STORE_URL", "sqlite://games #2/a.db", "sqlite://games #2/a.db"],
  ["PRIVACY_CONTACT", "ask in #help # shown to all", "ask in #help"],
  ["PGSSLMODE", '"Require"\r', "require"],
  ["PGPASSWORD", "#a$b#c", "#a$b#c"],
  ["PGPASSWORD", `'"a # b"'`, '"a # b"'],
])("%s=%j in the environment is %j", (name, passed, value) => {
  vi.stubEnv(name, passed);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(readVariables()[name]).toBe(value);
  if (name.startsWith("PG")) expect(process.env[name]).toBe(value);
});

test("a contact in .env keeps its #", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".env"), "PRIVACY_CONTACT=ann#1234, or #help # a comment\r\n");
  expect(craps(["chat"], { cwd, input: "/privacy about\n" }).stdout).toMatch(/ann#1234, or #help$/m);
});

test("the token and the store's URL are read from files", async () => {
  const { discord, folder, start } = await world();
  writeFileSync(join(folder, "token"), `\ufeff${discord.token}\r\n`);
  writeFileSync(join(folder, "store"), "sqlite://mine.db\n");
  await start({ DISCORD_TOKEN: "", DISCORD_TOKEN_FILE: "token", STORE_URL_FILE: "store" });
  expect(existsSync(join(folder, "mine.db"))).toBe(true);
});

test.each(["DISCORD_TOKEN", "STORE_URL", "DATABASE_URL"])("a wrong %s_FILE names its cause, and no secret", (name) => {
  const folder = scratchFolder();
  const holding = (text) => {
    const path = join(scratchFolder(), "file");
    writeFileSync(path, text);
    return path;
  };
  for (const [path, cause, value] of [
    [holding("secret"), "are both set", "secret"],
    ["postgres://u:$secret@h/d", "does not exist"],
    [folder, "is a folder"],
    [holding("\n"), "is empty"],
    [holding("secret\nsecret"), "more than one line"],
    [holding(`${name}=secret`), "begins with"],
    [holding(Buffer.from("\ufeffsecret", "utf16le")), "not UTF-8"],
  ]) {
    const read = () => parseConfig({ [`${name}_FILE`]: path, [name]: value });
    expect(read).toThrow(new RegExp(`^(?!.*secret).*${name}_FILE .*${cause}`, "s"));
  }
});
