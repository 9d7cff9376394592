import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import pg from "pg";
import { expect, test } from "vitest";
import { contents } from "../support/audit.ts";
import { casino } from "../support/casino.ts";
import { Bot, craps, MAIN, until } from "../support/process.ts";
import { DURABLE_KINDS, open, overwrite, POOLED_KINDS, textOf, useStores, WITH_POSTGRES } from "../support/stores.ts";
import { scratchFolder } from "../support/world.ts";

const stores = useStores();
const SAMPLE = resolve("test/fixtures/backup-format-1.jsonl");
const sample = readFileSync(SAMPLE, "utf8");

test.each([
  ...DURABLE_KINDS.flatMap((from) => DURABLE_KINDS.map((to) => [from, to])),
  ...POOLED_KINDS.map((kind) => [kind, kind]),
])("a store in use moves from %s to %s", async (from, to) => {
  const [source, target, cwd] = [await stores.newUrl(from), await stores.newUrl(to), scratchFolder()];
  const house = await casino({ url: source });
  const [ann, bob] = [house.player('Ann \u2028 "🎲"'), house.player("Bob")];
  await Promise.all([ann.bet("pass", 10), bob.run("roll")]);
  const whole = await textOf(house.store, bob.key);
  await overwrite(house.store, bob.key, `{${whole}`);
  const run = (command, STORE_URL) => craps([command, "copy.jsonl"], { cwd, env: { STORE_URL } });

  expect(run("backup", source).stdout).toContain("3 records (1 of them damaged");
  expect([readdirSync(cwd), statSync(join(cwd, "copy.jsonl")).mode & 0o777]).toEqual([["copy.jsonl"], 0o600]);
  expect(readFileSync(join(cwd, "copy.jsonl"), "utf8")).not.toContain("\u2028");
  expect(run("backup", source).stderr).toContain("exists already");
  expect(craps(["backup", "lost/x"], { cwd, env: { STORE_URL: source } }).stderr).toMatch(/^There is no folder/);
  expect(run("restore", source).stderr).toContain("not empty");
  expect(run("restore", target).status).toBe(0);
  const moved = await casino({ url: target });
  expect(await moved.player("Ann", { id: ann.id }).chips()).toEqual([990, 10]);
  const [before, repaired] = [whole, (await textOf(moved.store, bob.key)).slice(1)].map((text) => JSON.parse(text));
  expect(repaired.state).toEqual(before.state);
  expect(JSON.stringify(repaired)).not.toMatch(new RegExp(`${before.seeds.server}|${before.seeds.next}`));
});

test.each([
  ["cut short", sample.replace(/[^\n]*\n$/, ""), "cut short"],
  ["short of a line", sample.replace(/\n[^\n]*/, ""), "should hold"],
  ["garbled", sample.replace('"table:', '"table:"'), "is damaged"],
  ["with a broken record", sample.replace(/"chips":\d+/, '"chips":-1'), "is damaged"],
  ["with a newer record", sample.replace(/("key":"table[^{]*{"format":)1/, "$199"), "newer format"],
  ["of a newer format", sample.replace('"format":1', '"format":99'), "newer format"],
  ["with a key twice", sample.replace(/(\n.*)\n.*/, "$1$1"), "twice"],
  ["of something else", "Dear Ann,\nhello", "not a craps backup"],
  ["that is empty", "", "It is empty"],
  ["with no header", sample.replace(/.*\n/, ""), "header is missing"],
  ["with a damaged header", sample.replace(/.{12}/, "\0".repeat(12)), "header is damaged"],
  ["that is gzipped", gzipSync(sample), "with gzip. Unpack it"],
  ["in zstd", Buffer.from("28b52ffd0458", "hex"), "with zstd"],
  ["in a zip", "PK\x03\x04\x14\0", "zip archive"],
  ["in UTF-16", Buffer.from(`\ufeff${sample}`, "utf16le"), "UTF-16"],
  ["that is a store", "SQLite format 3\0\x10", "a SQLite store"],
  ["from pg_dump", "--\n-- PostgreSQL database dump\n", "pg_dump"],
  ["from pg_dump -Fc", "PGDMP\x01\x0e", "pg_restore"],
])("a backup %s restores nothing", async (_name, text, reason) => {
  const [cwd, url] = [scratchFolder(), await stores.newUrl("sqlite")];
  writeFileSync(join(cwd, "bad.jsonl"), text);
  expect(craps(["restore", "bad.jsonl"], { cwd, env: { STORE_URL: url } })).toMatchObject({
    status: 65,
    stderr: expect.stringContaining(reason),
  });
  expect((await contents(await open(url))).size).toBe(0);
});

test.runIf(WITH_POSTGRES)("a file that appears at the backup's path while it runs is kept", async () => {
  const [cwd, STORE_URL] = [scratchFolder(), await stores.newUrl("postgres")];
  await open(STORE_URL);
  const holder = new pg.Client(STORE_URL);
  await holder.connect();
  await holder.query("BEGIN; LOCK TABLE craps_records");
  const nowhere = { token: "", apiUrl: "http://127.0.0.1:9/api" };
  const backup = new Bot(nowhere, cwd, { STORE_URL }, [process.execPath, MAIN, "backup", "copy.jsonl"]);
  await until(
    () => readdirSync(cwd).length > 0,
    () => `the backup to begin: ${backup.output}`,
  );
  writeFileSync(join(cwd, "copy.jsonl"), "mine");
  await holder.end();
  expect([await backup.exited, backup.output]).toEqual([64, expect.stringContaining("exists already")]);
  expect([readdirSync(cwd), readFileSync(join(cwd, "copy.jsonl"), "utf8")]).toEqual([["copy.jsonl"], "mine"]);
});

test("a backup that has been through Windows still restores", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "copy.jsonl"), `\ufeff${sample.replaceAll("\n", "\r\n")}\r\n`);
  expect(craps(["restore", "copy.jsonl"], { cwd }).status).toBe(0);
});

test.each(DURABLE_KINDS)("a backup of the wrong %s store does not pass for an empty one", async (kind) => {
  const [cwd, STORE_URL] = [scratchFolder(), await stores.newUrl(kind)];
  for (const _try of [1, 2])
    expect([craps(["backup"], { cwd, env: { STORE_URL } }).status, readdirSync(cwd)]).toEqual([78, []]);
});

test.each(DURABLE_KINDS)("on %s, - is standard output and standard input", async (kind) => {
  const [source, target, cwd] = [await stores.newUrl(kind), await stores.newUrl(kind), scratchFolder()];
  const ann = (await casino({ url: source })).player("Änn 🎲");
  await ann.bet("pass", 10);
  const { stdout: input, stderr } = craps(["backup", "-"], { cwd, env: { STORE_URL: source } });
  expect([input.split("\n").length, stderr, readdirSync(cwd)]).toEqual([5, "Backed up 2 records\n", []]);
  const restoring = (input) => craps(["restore", "-"], { cwd, env: { STORE_URL: target }, input });
  expect(restoring(input.replace(/[^\n]*\n$/, ""))).toMatchObject({
    status: 65,
    stderr: expect.stringContaining("cut short"),
  });
  expect(restoring("")).toMatchObject({ status: 65, stderr: expect.stringContaining("It is empty") });
  expect(restoring(input).stdout).toContain("Restored 2 records from standard input");
  expect((await contents(await open(target))).get(ann.key).name).toBe("Änn 🎲");
});

test("a backup to a pipe that closes early fails", async () => {
  const [cwd, STORE_URL] = [scratchFolder(), await stores.newUrl("sqlite")];
  await open(STORE_URL);
  const backup = new Bot({ token: "", apiUrl: "http://127.0.0.1:9/api" }, cwd, { STORE_URL }, [
    process.execPath,
    MAIN,
    "backup",
    "-",
  ]);
  backup.child.stdout.destroy();
  expect([await backup.exited, backup.output]).toEqual([1, expect.stringContaining("The backup is not whole")]);
});
