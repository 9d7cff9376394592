import { expect, test } from "vitest";
import { contents } from "../support/audit.ts";
import { casino } from "../support/casino.ts";
import { eventually } from "../support/evening.ts";
import { open } from "../support/stores.ts";
import { world } from "../support/world.ts";

const linesOf = ({ embed }) => embed.description.replace(/\d+ ms/g, "N ms").split("\n");

/** Runs the check as far as its report. `arrange` can first make Discord misbehave. */
async function checked(options, arrange = () => {}) {
  const stage = await world(options);
  await stage.start();
  const [ann, { discord }] = [stage.member("Ann", { admin: true }), stage];
  const channel = discord.channel(ann.channel);
  arrange(discord);
  await ann.run("craps-admin check");
  const report = () => channel.messages.findLast(({ embed }) => embed);
  await eventually(report).toBeDefined();
  const finish = async () => ann.submit(await ann.press(report(), "Try the slip")).answer;
  const left = () => channel.messages.filter(({ hidden, deleted }) => !hidden && !deleted);
  return { ...stage, ann, channel, report: report(), finish, left };
}

test("the check tries all that a table does, cleans up, stores nothing and reports in private", async () => {
  const { channel, report, finish, left, storePath } = await checked();
  const [, , pictured] = channel.messages;
  expect([channel.messages.length, pictured.history.length, pictured.silent, left()]).toEqual([3, 3, true, []]);
  expect([report.hidden, linesOf(report).at(-1)]).toEqual([true, expect.stringContaining("open the slip")]);
  expect(await finish()).toBe(report);
  expect(linesOf(report)).toEqual([
    "✅ A private answer · N ms",
    "✅ A follow-up · N ms",
    "✅ A picture · N ms",
    "✅ An edit that keeps it · N ms",
    "✅ An edit that replaces it · N ms",
    "✅ A delete · N ms",
    "✅ `last_message_id` is sent",
    "✅ The slip, with its ticks",
    "✅ `last_message_id` follows new messages",
    "",
    "Everything that a table needs works here.",
  ]);
  expect([report.embed.footer.text, report.labels]).toEqual([
    expect.stringMatching(/^craps [\d.]+ answer=\d+ms .* slip=ok/),
    [],
  ]);
  expect((await contents(await open(`sqlite://${storePath}`))).size).toBe(0);
});

test("it gives Discord's code for a refused picture, and says what it could not try", async () => {
  const { report, finish, left } = await checked({ forbidUploads: true, tellsLastMessage: false });
  await finish();
  expect([linesOf(report).filter((line) => !line.startsWith("✅")), left()]).toEqual([
    [
      "❌ A picture · Discord's code 400001",
      "➖ An edit that keeps it · could not be tried",
      "➖ An edit that replaces it · could not be tried",
      "❌ `last_message_id` is sent · not so, though Discord gave no error",
      "❌ `last_message_id` follows new messages · not so, though Discord gave no error",
      "",
      "Something did not hold. Please send the line below to whoever hosts the bot.",
    ],
    [],
  ]);
});

test("it still reports when no edit or delete works, and says that its messages are left", async () => {
  const { report, left } = await checked({}, (discord) => {
    for (const method of ["PATCH", "DELETE"]) discord.failAlways(/\/messages\//, 400, { code: 50006, method });
  });
  expect([report.hidden, left().length]).toEqual([true, 2]);
  expect(report.text).toMatch(/keeps it · Discord's code 50006.*A delete · Discord's code 50006.*Please delete any/s);
});

test("it notices an edit that Discord takes but that loses the picture", async () => {
  const { report } = await checked({ editsDropFiles: true });
  expect(linesOf(report)[3]).toMatch(/^❌ An edit that keeps it/);
});

test("it gives Discord's code for a slip that is refused", async () => {
  const { discord, ann, report } = await checked();
  discord.failNext(/callback/, 400, { code: 50035 });
  expect((await ann.press(report, "Try the slip")).text).toContain(
    "❌ The slip, with its ticks · Discord's code 50035",
  );
});

test("it is for admins, and outside Discord says that there is nothing to check", async () => {
  const house = await casino();
  expect((await house.player("Bob", { admin: false }).run("craps-admin check")).text).toContain("Manage Server");
  expect((await house.player("Ann").run("craps-admin check")).text).toContain("nothing to check here");
});
