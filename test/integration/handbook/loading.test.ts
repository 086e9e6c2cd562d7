import { join } from "node:path";
import { expect, test } from "vitest";
import { loadHandbook } from "../../../src/library/handbook/loadHandbook";
import { folder } from "../checks/project";

const page = (title: string, more = "") => `---\ntitle: ${title}\n${more}---\n\nSome text.\n`;
const ids = async (language: string) =>
  (await loadHandbook(language)).handbook.pages.map(({ id }) => id);

test.each([
  ["typescript", "javascript"],
  ["javascriptreact", "javascript"],
  ["typescriptreact", "javascript"],
  ["cpp", "c"],
])("%s shares the handbook of %s, which is read once", async (language, source) => {
  expect((await loadHandbook(language)).handbook).toBe((await loadHandbook(source)).handbook);
});

test("another language has only the pages that every language has", async () => {
  const general = await ids("haskell");
  expect(general).toContain("debugger");
  expect(general).not.toContain("variables");
  expect(await ids("python")).toEqual(expect.arrayContaining(general));
});

test("a course adds pages for every language and for one", async () => {
  const course = folder({
    "lab-server.md": page("The lab server", "asks: [how do I log in to the lab machine]\n"),
    "style.md": page("Any style"),
    "python/style.md": page("Python style"),
    "java/beans.md": page("Beans"),
    "haskell/monads.md": page("Monads"),
    "README.md": "Notes for staff",
    "logo.png": "",
  });
  const { handbook, problems } = await loadHandbook("python", course);
  expect(problems).toEqual([]);
  expect(handbook.find("cant log in to the lab machines")?.id).toBe("lab-server");
  expect(handbook.page("style")?.title).toBe("Python style");
  expect(handbook.pages).toHaveLength((await ids("python")).length + 2);
  expect((await loadHandbook("haskell", course)).handbook.page("monads")).toBeDefined();
});

test("a course's page replaces a shipped one, for that course, and is found in its place", async () => {
  const { handbook } = await loadHandbook("python", folder({ "key-error.md": page("Ours") }));
  expect(handbook.forError("KeyError: 1")?.title).toBe("Ours");
  expect(handbook.find("my dict says the key is not there")?.title).toBe("Ours");
  expect((await loadHandbook("python")).handbook.page("key-error")?.title).toBe("KeyError");
});

test("a page reads the same however it was saved", async () => {
  const text = `${page("Café", "asks:\n  - 007\n")}\n---\n\nMore.\n`;
  const course = folder({
    "plain.md": text,
    "windows.MD": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "wide.md": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "loosely typed.md": `\n${text.replace("---\n", "--- \n")}`,
  });
  const { handbook } = await loadHandbook("c", course);
  for (const id of ["plain", "windows", "wide", "loosely typed"]) {
    const body = "Some text.\n\n---\n\nMore.";
    expect(handbook.page(id)).toMatchObject({ title: "Café", asks: ["007"], body });
  }
});

test.each([
  ["# Only a heading\n", /does not start with a title\. Start it with/],
  ["Words first\n" + page("Late"), /does not start with a title/],
  ["---\nkind: setup\n---\nText", /needs "title:"\. Add it/],
  [page("A", "knid: setup\n"), /line 3: "knid" is not a known key/],
  [page("A", "concept: lops\n"), /line 3: .*such as "loops"/],
  [page("Errors: a guide"), /line 2: .*needs quotes/],
  [page("A", "asks:\n  - what does # mean\n"), /line 4: .*Put the text in quotes/],
  [page("A", "errors: [at]\n"), /line 3: .*at least 5 characters/],
  ["---\ntitle: A\n---\n", /has no text\. Write it/],
  [page("A") + "x".repeat(20_000), /too large: the limit is 20 kB/],
])("a mistake costs only its page: %#", async (text, problem) => {
  const course = folder({ "bad.md": text, "good.md": page("Good") });
  const { handbook, problems } = await loadHandbook("java", course);
  expect(problems).toEqual([expect.stringMatching(problem)]);
  expect(problems[0]).toContain(join(course, "bad.md"));
  expect([handbook.page("bad"), handbook.page("good")?.title]).toEqual([undefined, "Good"]);
});

test("a missing folder is reported, and the shipped pages remain", async () => {
  const missing = join(folder(), "pages");
  const { handbook, problems } = await loadHandbook("python", missing);
  expect(problems).toEqual([expect.stringContaining(`Cannot open ${missing}: there is no such`)]);
  expect(handbook.page("loops")).toBeDefined();
});

test("pages past the limit are left out, and the first of them is named", async () => {
  const names = Array.from({ length: 52 }, (_, index) => `week-${index + 10}.md`);
  const course = folder(Object.fromEntries(names.map((name) => [name, page("Week")])));
  const { handbook, problems } = await loadHandbook("python", course);
  expect(problems).toEqual([expect.stringMatching(/52 pages.*limit is 50.*week-60\.md/)]);
  expect(handbook.pages.filter(({ title }) => title === "Week")).toHaveLength(50);
});
