// `npm run messages` runs this file to rewrite the messages' types and the list of tested catalogues.
import { readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";
import { expect, test } from "vitest";
import { referencesOf } from "../../src/text/checks/check.ts";

const sourceOf = (language) => readFileSync(`src/text/locales/${language}.ftl`, "utf8");
const english = new Map(
  parse(sourceOf("en"), {}).body.flatMap((entry) => (entry.type === "Message" ? [[entry.id.name, entry]] : [])),
);

/** With those of the messages that it refers to. */
function argumentsOf(id) {
  const found = referencesOf(english.get(id)).flatMap((name) =>
    english.has(name) ? argumentsOf(name) : (/^\$(.*)/.exec(name)?.[1] ?? []),
  );
  return [...new Set(found)].sort();
}

// With these types in step, tsc refuses any missing message or argument.
test("the messages' types are those of the catalogue (`npm run messages` rewrites them)", async () => {
  const lines = [...english.keys()].sort().map((id) => {
    const names = argumentsOf(id).map((name) => `"${name}"`);
    return `  ${id.includes("-") ? `"${id}"` : id}: [${names.join(", ")}],\n`;
  });
  const header = "/** The arguments of each message. `npm run messages` makes this from locales/en.ftl. */\n";
  const footer = "export type Messages = { [Id in keyof typeof MESSAGES]: (typeof MESSAGES)[Id][number] };\n";
  const types = `${header}export const MESSAGES = {\n${lines.join("")}} as const;\n\n${footer}`;
  await expect(types).toMatchFileSnapshot("../../src/text/messages.ts");
});

test("no catalogue has a fault, and each is listed as tested (`npm run messages` rewrites the list)", async () => {
  // These load the catalogue, which fails while the types are out of date, so they are not imported at the top.
  const { faultsIn } = await import("../../src/text/checks/check.ts");
  const { LANGUAGES, textIn } = await import("../../src/text/catalogue.ts");
  const { hashOf } = await import("../../src/text/checks/sources.ts");
  const { misreadingsIn } = await import("../../src/text/checks/misreadings.ts");
  const { reviewCatalogues } = await import("../../src/text/checks/review.ts");
  expect(await reviewCatalogues()).toEqual([]);
  // The review trusts the list, so its checks are also made here.
  for (const language of LANGUAGES)
    expect([...faultsIn(sourceOf(language)), ...misreadingsIn(textIn(language))], language).toEqual([]);
  const lines = LANGUAGES.map((language) => `${hashOf(sourceOf(language))}  ${language}.ftl\n`);
  await expect(lines.join("")).toMatchFileSnapshot("../../src/text/locales/tested.txt");
});
