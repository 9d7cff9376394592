import { describe, expect, test } from "vitest";
import { contest, places } from "../support/tournament.ts";

/** An entrant who has lost all but `left` of a stack of 500, under minimums of 10 and 2. */
async function downTo(left) {
  const { admin, ann } = await contest(["Ann"]);
  await admin.set({ "min-bet": "10", "min-prop": "2" });
  await ann.bet("field", 500 - left);
  return [ann, (await ann.shoot(5)).text];
}

describe("with two minimums, an entry", () => {
  test.each([9, 2])("goes on with a stack of %i, which buys only the cheaper bets", async (left) => {
    const [ann, table] = await downTo(left);
    expect(table).toContain(`🏆 ${left} (2 left)`);
    await ann.bet("any seven", 2);
    await ann.shoot(7);
    expect([await places(ann), await ann.chips()]).toEqual([[`1 Ann ${left + 8}`], [1000, 0]]);
  });

  test("is over once the stack is below both", async () => {
    const [ann, table] = await downTo(1);
    expect(table).toContain("🏁 1");
    expect((await ann.bet("any seven", 2)).text).toContain("your tournament is over");
    await ann.bet("any seven", 2);
    expect([await places(ann), await ann.chips()]).toEqual([["1 Ann 1"], [998, 2]]);
  });
});
