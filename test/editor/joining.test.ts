import { afterAll, expect, test } from "vitest";
import { startGateway } from "../integration/course/gateway";
import { reply } from "../support/decisions";
import { startModelServer } from "../support/modelServer";
import { needs } from "../support/needs";
import { eventually, useTutoredEditor } from "../support/tutoredEditor";

needs("python3");

// The tests of this file are one student's first week, in order. They have changed no setting.
const school = await startModelServer(() => ({
  json: reply("I see."),
}));
const [gateway, moved] = [await startGateway(school, "sk-ana"), await startGateway(school)];
afterAll(() => (gateway.close(), moved.close(), school.close()));
const course = (server: string) => `version: 1
name: Introduction to Python
model:
  server: ${server}
  name: scripted
  keyHelp: Your key is in the course's grade book, under “Tutor key”.
providers: [${server}]
tasks:
  - path: half.py
    task: Write half(n), which halves a number.
    checks: python test_half.py
`;
const tutor = useTutoredEditor({
  files: {
    "socratic.course.yaml": course(gateway.url),
    "half.py": "def half(n):\n    pass\n",
    "test_half.py": "from half import half\nassert half(86) == 43\n",
  },
});
const { editor } = tutor;

test("a student joins in three actions: start, accept, key", async () => {
  await editor().openFile("half.py");
  await editor().code.codeLens("Start Socratic session: set by Introduction to Python").click();
  await eventually(tutor.viewText).toContain("Join Introduction to Python?");
  const card = await tutor.viewText();
  expect(card).toContain(gateway.host);
  expect(card).toMatch(/python3? test_half\.py/);
  expect(card).not.toContain("not allowed");
  for (const theme of ["light", "high contrast", "dark"] as const) {
    await editor().setTheme(theme);
    await eventually(() => editor().axe("#tutor")).toEqual([]);
    await editor().screenshot(`join ${theme}`);
  }
  await editor().resizeSideBar(180);
  const top = () => document.querySelector("#invitation")!.getBoundingClientRect().top;
  expect(await (await tutor.view()).evaluate(top)).toBeGreaterThanOrEqual(0);
  await editor().screenshot("join narrow");
  await editor().resizeSideBar(320);
  expect([gateway.keys, tutor.server().requests]).toEqual([[], []]);

  await tutor.press("Accept and join");
  const key = (await tutor.view()).getByLabel("Your key", { exact: true });
  await key.fill("sk-ana");
  await editor().screenshot("join key");
  await key.press("Enter");

  await eventually(tutor.viewText).not.toContain("Enter your key");
  await tutor.say("Where do I begin?");
  await eventually(tutor.viewText).toContain("I see.");
  await eventually(tutor.viewText).toMatch(/Checks: (?:not passing|0 of)/);
  await editor().screenshot("joined");
  expect(tutor.server().requests).toEqual([]);
});

test("the answer, the key and the approval outlive a reload", async () => {
  await editor().reload();
  await eventually(tutor.viewText).toContain("Checks:");
  const before = school.requests.length;
  await tutor.say("And next?");
  await eventually(() => school.requests.length).toBeGreaterThan(before);
  expect(await tutor.viewText()).not.toMatch(/Join |your key/);
});

test("Choose model lists only what the course allows", async () => {
  await editor().command("Socratic: Choose model");
  await eventually(() => editor().quickInput.labels()).toEqual([
    "Your course's model: scripted",
    "Built-in tutor",
  ]);
  await editor().quickInput.pick("Your course's model");
});

test("a changed address asks again", async () => {
  editor().writeFile("socratic.course.yaml", course(moved.url));
  await editor().openFile("half.py");
  await editor().code.replace("def half(n):\n    return n\n");
  await eventually(tutor.viewText).toContain(moved.host);
  expect(moved.keys).toEqual([]);
});
