import { expect, test } from "vitest";
import { parse } from "yaml";
import manifest from "../../../package.json";
import assist from "../../../prompts/assist.agent.md";
import learn from "../../../prompts/learn.agent.md";

const headerOf = (profile: string) => parse(profile.split(/^---\r?$/m)[1]);
const ours = (name: string) => {
  const tool = manifest.contributes.languageModelTools.find((it) => it.name === `socratic_${name}`);
  return `${manifest.publisher}.${manifest.name}/${tool?.toolReferenceName}`;
};

/** Single tools only: a whole set, such as `read` or `search`, can gain members in any release. */
const harmless = new Set([
  "read/readFile",
  "read/problems",
  ...["changes", "codebase", "fileSearch", "listDirectory", "textSearch", "usages"].map(
    (name) => `search/${name}`,
  ),
  ...["focus", "point", "clear"].map(ours),
]);
const beyondReading = (profile: string) =>
  headerOf(profile).tools.filter((tool: string) => !harmless.has(tool));

test("these two are the profiles that ship", () => {
  expect(manifest.contributes.chatAgents.map(({ path }) => path)).toEqual([
    "./prompts/learn.agent.md",
    "./prompts/assist.agent.md",
  ]);
});

test("Learn lists nothing that writes or runs", () => {
  expect(headerOf(learn).tools).toContain("read/readFile");
  expect(beyondReading(learn)).toEqual([]);
});

test("Assist's one tool beyond reading is the approved edit", () => {
  expect(beyondReading(assist)).toEqual([ours("proposeEdit")]);
});

test("neither has hooks, hand-offs, subagents or servers, which would be other ways to act", () => {
  for (const profile of [learn, assist]) {
    expect(Object.keys(headerOf(profile))).toEqual([
      "name",
      "description",
      "disable-model-invocation",
      "tools",
    ]);
  }
});
