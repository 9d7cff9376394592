import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/app/records/schemas.ts";
import { BackupFolder, dayOf } from "../../src/host/backups/folder.ts";
import { freeBytes } from "../../src/host/disk.ts";
import { DAY_MS } from "../../src/time.ts";
import { casino } from "../support/casino.ts";
import { samplesOf } from "../support/formats.ts";
import { craps } from "../support/process.ts";
import { open, sqlOn, useStores, WITH_POSTGRES } from "../support/stores.ts";
import { scratchFolder, world } from "../support/world.ts";

const stores = useStores();
const NOW = Date.UTC(2027, 0, 10, 12);
const pathOf = (url) => url.slice("sqlite://".length);
const backupsBeside = (store) => join(dirname(store), "backups");
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** A store in use, and its folder of backups. */
async function inUse() {
  const url = await stores.newUrl("sqlite");
  const house = await casino({ url });
  await house.player("Ann").run("roll");
  return { url, store: house.store, folder: new BackupFolder(pathOf(url)) };
}

/** A file that claims this size, and takes none of the disk. */
function sparse(path, bytes) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "");
  truncateSync(path, Math.round(bytes));
}

describe("the folder of backups", () => {
  test("keeps the last few, and nothing of the host's or of another store is touched", async () => {
    const { store, folder } = await inUse();
    const others = [
      "craps-2-auto-2020-01-01.jsonl",
      "craps-2020-01-01.jsonl",
      "craps-20200101T000000Z.jsonl",
      "notes.txt",
    ];
    for (const name of [...others, "craps-auto-2031-01-01.jsonl"]) sparse(join(folder.path, name), 1);
    for (let day = -4; day <= 0; day++) await folder.add(store, 3, NOW + day * DAY_MS);
    expect(await folder.add(store, 3, NOW)).toBeUndefined();
    const kept = ["08", "09", "10"].map((day) => `craps-auto-2027-01-${day}.jsonl`);
    expect(namesIn(folder.path)).toEqual([...others, ...kept].sort());
    expect(statSync(join(folder.path, kept[0])).mode & 0o777).toBe(0o600);
  });

  test("gets one backup from two copies of the bot, and loses what a killed one left", async () => {
    const { url, store, folder } = await inUse();
    for (const name of ["craps-auto-2027-01-10.jsonl", "craps-auto-2027-01-09.jsonl.77.partial"]) {
      sparse(join(folder.path, name), name.endsWith("partial") ? 9 : 0);
      utimesSync(join(folder.path, name), 0, 0);
    }
    const twin = await casino({ url });
    // The other copy's backup lands while this one is being written.
    store.adapter.snapshot = async () => {
      const made = craps(["backup", join(folder.path, "craps-auto-2027-01-10.jsonl")], { env: { STORE_URL: url } });
      expect(made.status).toBe(0);
    };
    expect(await folder.add(store, 7, NOW)).toBeUndefined();
    expect(namesIn(folder.path)).toEqual(["craps-auto-2027-01-10.jsonl"]);
    expect(await folder.add(twin.store, 7, NOW)).toBeUndefined();
  });

  test.each([
    ["an empty file of the day's name", "craps-auto-2027-01-10.jsonl", 0],
    ["an unfinished file with this process's id", `craps-auto-2027-01-10.jsonl.${process.pid}.partial`, 9],
  ])("gets its backup straight after a crash that left %s", async (_, name, bytes) => {
    const { store, folder } = await inUse();
    await folder.add(store, 1, NOW - DAY_MS);
    sparse(join(folder.path, name), bytes);
    expect(await folder.add(store, 1, NOW)).toContain("Backed up 1 record");
    expect(folder.list(NOW).map(({ day }) => day)).toEqual(["2027-01-10"]);
  });

  test("is shared by stores whose names differ only in their endings", async () => {
    const [{ store }, beside] = [await inUse(), scratchFolder()];
    for (const name of ["craps.sqlite", "craps.db"]) await new BackupFolder(join(beside, name)).add(store, 1, NOW);
    expect(namesIn(join(beside, "backups"))).toEqual(["craps-auto-2027-01-10.jsonl", "craps.db-auto-2027-01-10.jsonl"]);
  });

  test("keeps no backup that does not read back, and loses no older one for it", async () => {
    const { store, folder } = await inUse();
    await folder.add(store, 1, NOW - DAY_MS);
    const snapshot = store.adapter.snapshot.bind(store.adapter);
    store.adapter.snapshot = async (take) => {
      await snapshot(take);
      truncateSync(join(folder.path, namesIn(folder.path).at(-1)), 40);
    };
    await expect(folder.add(store, 1, NOW)).rejects.toThrow("is damaged");
    expect(namesIn(folder.path)).toEqual(["craps-auto-2027-01-09.jsonl"]);
  });

  test("never fills the disk: old backups make room if that is enough, but the newest always stays", async () => {
    const { store } = await inUse();
    const huge = join(scratchFolder(), "craps.sqlite");
    const folder = new BackupFolder(huge);
    const old = ["07", "08", "09"].map((day) => `craps-auto-2027-01-${day}.jsonl`);
    for (const name of old) sparse(join(folder.path, name), 4e9);
    sparse(huge, freeBytes(huge) + 10e9);
    await expect(folder.add(store, 7, NOW)).rejects.toThrow(/The disk has [\d,]+ MB free/);
    expect(namesIn(folder.path)).toEqual(old);
    sparse(huge, freeBytes(huge) + 2e9);
    expect(await folder.add(store, 7, NOW)).toContain(`and deleted ${old[0]}`);
    expect(namesIn(folder.path)).toEqual([...old.slice(1), "craps-auto-2027-01-10.jsonl"]);
  });
});

describe("a running bot", () => {
  async function played(options) {
    const stage = await world(options);
    const first = await stage.start();
    await stage.member("Ann", { id: "7" }).run("craps", { bet: "100" });
    await first.stop("SIGTERM");
    return { ...stage, backups: backupsBeside(stage.storePath) };
  }

  test("backs up once a day by Discord's clock, while it plays, and that backup restores", async () => {
    const { discord, start, member, folder, backups } = await played({ clockAheadMs: 3 * DAY_MS });
    expect(namesIn(backups)).toEqual([]);
    const bot = await start();
    expect((await member("Bob").run("roll")).rolls).toHaveLength(1);
    await bot.says("Backed up");
    const name = `craps-auto-${dayOf(discord.now())}.jsonl`;
    expect([namesIn(backups), statSync(backups).mode & 0o777]).toEqual([[name], 0o700]);
    const STORE_URL = await stores.newUrl("sqlite");
    expect(craps(["restore", join(backups, name)], { cwd: folder, env: { STORE_URL } }).status).toBe(0);
    const ann = (await casino({ url: STORE_URL })).player("Ann", { id: "7", server: member("Ann").server });
    ann.house.now = discord.now();
    expect(await ann.chips()).toEqual([900, 100]);
  });

  test("says that the backups of a store that has been emptied stay", async () => {
    const { start, storePath } = await world();
    sparse(join(backupsBeside(storePath), "craps-auto-2020-01-01.jsonl"), 9);
    await (await start({ BACKUPS: "1" })).says("The store is empty");
    expect(namesIn(backupsBeside(storePath))).toEqual(["craps-auto-2020-01-01.jsonl"]);
  });

  test("logs a backup that fails, and plays on", async () => {
    const { start, member, backups } = await played();
    writeFileSync(backups, "A file is in the way.");
    await (await start()).says("Today's backup was not made, and is tried again in an hour");
    expect((await member("Bob").run("roll")).rolls).toHaveLength(1);
  });

  test.each([
    [{}, "up to 7 more days, not counting days when none is made"],
    [{ BACKUPS: " 30 " }, "up to 30 more days"],
    [{ BACKUPS: "Off" }, "until the host deletes it"],
  ])("with %j tells players how long a backup holds erased data", async (env, said) => {
    const { start, member } = await world();
    await start(env);
    const ann = member("Ann");
    const question = await ann.run("privacy delete");
    expect([question.text, (await ann.run("privacy about")).text]).toEqual(
      Array(2).fill(expect.stringContaining(said)),
    );
    expect((await ann.press(question, "Yes")).text).toContain(said);
  });

  test.runIf(WITH_POSTGRES)("on PostgreSQL says once that backups are the host's", async () => {
    const { start, folder } = await world();
    const { output } = await start({ STORE_URL: await stores.newUrl("postgres") });
    expect([output.match(/backups are the host's/g).length, namesIn(folder)]).toEqual([1, []]);
  });
});

describe("before an upgrade", () => {
  const chat = (STORE_URL, env) =>
    craps(["chat"], { cwd: scratchFolder(), env: { STORE_URL, ...env }, input: "/roll\n" });

  test.each([1, 2, 3])("a store of format %i is backed up once, as its own version wrote it", async (format) => {
    const url = samplesOf(format, stores).copyOfStore();
    const stored = await (await sqlOn(url))("SELECT key, value FROM craps_records ORDER BY key");
    expect([chat(url).stderr, chat(url).stderr]).toEqual([expect.stringContaining("Backed up"), ""]);
    const [name, ...others] = namesIn(backupsBeside(pathOf(url)));
    expect([name, others]).toEqual([expect.stringMatching(`^craps-auto-[\\dTZ-]+-format-${format}.jsonl$`), []]);
    const lines = readFileSync(join(backupsBeside(pathOf(url)), name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const records = stored.map(({ key, value }) => ({ key, record: JSON.parse(value) }));
    expect(lines).toEqual([{ backup: "craps", format }, ...records, { end: records.length }]);
  });

  test("each start backs the store up as it then is, unless nothing has changed since the last backup", async () => {
    const url = samplesOf(3, stores).copyOfStore();
    const [store, folder] = [await open(url), new BackupFolder(pathOf(url))];
    for (const seconds of [0, 1]) await folder.add(store, 7, NOW + seconds * 1_000, 3);
    await (await sqlOn(url))("DELETE FROM craps_records WHERE key LIKE 'log:%'");
    await folder.add(store, 7, NOW + 2_000, 3);
    expect(namesIn(folder.path)).toEqual(
      [0, 2].map((second) => `craps-auto-2027-01-10T12000${second}Z-format-3.jsonl`),
    );
  });

  test("two copies that start together leave a backup, even if only one is kept", async () => {
    const url = samplesOf(3, stores).copyOfStore();
    const [copies, folder] = [[await open(url), await open(url)], new BackupFolder(pathOf(url))];
    await Promise.all(copies.map((store, seconds) => folder.add(store, 1, NOW + seconds * 1_000, 3)));
    expect(namesIn(folder.path)).toEqual(["craps-auto-2027-01-10T120001Z-format-3.jsonl"]);
  });

  test("nothing is written until that backup is made, or backups are off", async () => {
    const url = samplesOf(2, stores).copyOfStore();
    const upgraded = async () =>
      (await (await sqlOn(url))(`SELECT key FROM craps_records WHERE value LIKE '{"format":${FORMAT}%'`)).length;
    writeFileSync(backupsBeside(pathOf(url)), "A file is in the way.");
    expect(chat(url)).toMatchObject({ status: 78, stderr: expect.stringContaining("BACKUPS=off") });
    expect(await upgraded()).toBe(0);
    expect([chat(url, { BACKUPS: "0" }).status, await upgraded()]).toEqual([0, 1]);
  });
});
