import { expect, test } from "vitest";
import { needs } from "../../support/needs";
import { courseFolder, eventually, head, openEngine } from "./rig";

const setsChecks = `${head}tasks: [{ path: week1, checks: node t.js }]`;

async function session(course: string) {
  const folders = courseFolder(course);
  folders.write("week1/t.js", "");
  folders.write("week1/vowels.cases.yaml", "cases: []");
  const engine = await openEngine(folders);
  engine.host.configure({ ...engine.host.settings, trusted: true });
  await engine.start();
  const { checks } = engine.host.current!;
  async function approve(source, typed?: string) {
    const [{ fingerprint, given }] = await checks.list(typed, source);
    return (await checks.use({ fingerprint, command: given }))?.message;
  }
  return { ...engine, ...folders, checks, approve };
}

test("where the course sets checks, only those verify the task", async () => {
  const { checks, approve, view, host } = await session(setsChecks);
  const { record } = host.current!.session;
  const [{ unavailable }] = await checks.list(undefined, "cases");
  expect(unavailable).toContain("Your course sets the checks");
  expect([await approve("cases"), view().checks.on]).toEqual([unavailable, false]);

  await approve("command", "node --version");
  await eventually(() => record.checks?.report).toMatchObject({
    outcome: "passed",
    conclusive: false,
  });
  await approve("command");
  await eventually(() => record.completion).toBe("verified");
});

test("a learner's case file is switched off when the course comes to set checks", async () => {
  needs("python3");
  const { approve, view, write, reread } = await session(head);
  expect([await approve("cases"), view().checks.on]).toEqual([undefined, true]);
  write("socratic.course.yaml", setsChecks);
  reread();
  await eventually(() => view().checks.on).toBe(false);
});
