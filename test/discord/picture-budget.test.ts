import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PictureBudget } from "../../src/discord/answer/picture-budget.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const taking =
  (ms, outcome = "sent") =>
  () =>
    new Promise((resolve) => setTimeout(resolve, ms, outcome));

/** Offers `together` pictures at each of `rounds` moments, and gives their outcomes. */
async function offer(budget, { rounds, everyMs, together = 1 }, upload) {
  const outcomes = [];
  for (let round = 0; round < rounds; round++) {
    outcomes.push(...Array.from({ length: together }, () => budget.spend(upload)));
    await vi.advanceTimersByTimeAsync(everyMs);
  }
  await vi.runAllTimersAsync();
  return Promise.all(outcomes);
}

test.each([800, 1_200])("three tables keep their pictures when uploads come to take %i ms", async (ms) => {
  const budget = new PictureBudget();
  await offer(budget, { rounds: 5, everyMs: 100 }, taking(20));
  const together = await offer(budget, { rounds: 14, everyMs: 1_500, together: 3 }, taking(ms));
  const inTurn = await offer(budget, { rounds: 42, everyMs: 450 }, taking(ms));
  expect(new Set([...together, ...inTurn])).toEqual(new Set(["sent"]));
});

test("a host whose uploads always take 1.2 seconds can have many under way", async () => {
  const budget = new PictureBudget();
  await offer(budget, { rounds: 10, everyMs: 500 }, taking(1_200));
  expect(await offer(budget, { rounds: 100, everyMs: 100 }, taking(1_200))).not.toContain("skipped");
});

test("a link that backs up sheds pictures, so that the rest do not wait ever longer", async () => {
  let [freeAt, longest] = [0, 0];
  const queued = () => {
    freeAt = Math.max(freeAt, performance.now()) + 300;
    longest = Math.max(longest, freeAt - performance.now());
    return taking(freeAt - performance.now())();
  };
  const outcomes = await offer(new PictureBudget(), { rounds: 300, everyMs: 100 }, queued);
  expect(outcomes.filter((outcome) => outcome === "sent").length).toBeGreaterThan(90);
  // With none shed, the last would wait a minute.
  expect(longest).toBeLessThan(2_500);
});

test("a link that cannot carry one picture gets a rest, and is then tried again", async () => {
  const budget = new PictureBudget();
  const outcomes = await offer(budget, { rounds: 5, everyMs: 2_000 }, taking(1_900, "late"));
  expect(outcomes).toEqual(["late", "late", "late", "skipped", "skipped"]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await budget.spend(async () => "sent")).toBe("sent");
});

test("uploads that are refused over and over stop, so that they bring no ban", async () => {
  const budget = new PictureBudget();
  const upload = vi.fn(async () => "forbidden");
  for (let pictures = 0; pictures < 500; pictures++) await budget.spend(upload);
  expect(upload).toHaveBeenCalledTimes(51);
});

test("a link gets more than 32 pictures at once only by carrying many", async () => {
  const budget = new PictureBudget();
  const rush = async (together) =>
    (await offer(budget, { rounds: 1, everyMs: 0, together }, taking(10))).filter((outcome) => outcome === "sent")
      .length;
  for (let alone = 0; alone < 200; alone++) await rush(1);
  expect(await rush(200)).toBe(32);
  for (let rushes = 0; rushes < 10; rushes++) await rush(200);
  expect(await rush(200)).toBe(128);
});
