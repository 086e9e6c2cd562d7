import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { otherEditor } from "../../../scripts/testing/tools.mjs";
import * as vowels from "../../support/vowels";
import { answer, eventually, root, terminal, workbench } from "../terminal/workbench";
import { needs } from "../../support/needs";

/** The manual's own set-ups, so that what it tells people to paste is what is tested. */
function snippets(language: string) {
  const manual = readFileSync(join(root, "docs", "terminal-and-editors.md"), "utf8");
  return [...manual.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)]
    .filter(([, name]) => name === language)
    .map(([, , text]) => text);
}

needs("other-editors", "tmux");

test("a journey in Neovim", async () => {
  const bench = await workbench(vowels.begun);
  bench.write("../config/nvim/init.lua", snippets("lua")[0]);
  const pane = terminal(bench, { XDG_CONFIG_HOME: join(bench.scratch, "config") });
  const attached = `--cmd 'autocmd LspAttach * echo "server" "attached"'`;
  pane.enter(`"${otherEditor("nvim")}" ${attached} vowels.py`);
  await pane.shows("server attached");
  pane.enter(":Socratic start");
  await pane.shows("Watching vowels.py.");

  pane.type("Go");
  await pane.shows("-- INSERT --");
  pane.press("Escape");
  // Pasted while still inserting, the first line would get the automatic indentation too.
  await eventually(() => pane.screen()).not.toContain("-- INSERT --");
  pane.tmux("set-buffer", vowels.buggy.slice(vowels.begun.length).trimEnd());
  pane.tmux("paste-buffer", "-p");
  await pane.shows(vowels.goodQuestion);
  expect(pane.screen()).toMatch(/return count\n.*For "banana"/);
  pane.keep("neovim-question");

  pane.enter(':Reply only the "first" one, I think');
  await pane.shows(`Socratic: ${answer}`);
  expect(bench.sent()).toContain('only the \\"first\\" one, I think');
  pane.keep("neovim-reply");

  // These keys reach the code only if nothing has taken the focus.
  pane.type("G04x");
  await pane.shows("Judged complete.");
  expect(pane.screen()).not.toContain("banana");
  pane.type("gra");
  await pane.shows("1: Socratic: I'm not done");
  pane.enter("1");
  await eventually(() => bench.journal().map(({ type }) => type)).toContain("reopened");
  pane.enter(":Socratic end");
  await pane.shows("Ended.");
  pane.enter(":wqa");
  await eventually(() => readFileSync(bench.file, "utf8")).toBe(vowels.fixed);
  await eventually(() => bench.processes().join("\n")).not.toMatch(/codex|socratic\.cjs/);
});

test("a question and a reply in Helix", async () => {
  const bench = await workbench(vowels.buggy);
  const [languages, config] = snippets("toml");
  bench.write("../config/helix/languages.toml", languages);
  bench.write("../config/helix/config.toml", config);
  const pane = terminal(bench, { XDG_CONFIG_HOME: join(bench.scratch, "config") });
  pane.enter(`"${otherEditor("hx")}" vowels.py`);
  await pane.shows("return count");
  await eventually(() => bench.processes().join("\n")).toContain("socratic.cjs");
  // Helix gives no sign that its server is ready, so the menu is opened until it has something.
  await eventually(() => {
    pane.type(" a");
    return vi.waitUntil(() => pane.screen().includes("Socratic: start"), 10_000).catch(() => false);
  }).toBe(true);
  pane.press("Enter");
  await pane.shows("Watching vowels.py.");
  pane.type(" a");
  await pane.shows("Socratic: give me a nudge");
  pane.press("Enter");
  await pane.shows('For "banana", how many letters');
  pane.keep("helix-question");
  pane.enter(':lsp-workspace-command socratic.reply "only the first one"');
  await pane.shows(answer);
  pane.keep("helix-reply");
  expect(bench.sent()).toContain("only the first one");
  pane.enter(":q!");
  await eventually(() => bench.processes().join("\n")).not.toMatch(/codex|socratic\.cjs/);
  expect(bench.journal().at(-1).type).toBe("ended");
});
