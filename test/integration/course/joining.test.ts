import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { modelsInCourse } from "../../../src/engine/requests/courseRequests";
import { reply } from "../../support/decisions";
import { startModelServer } from "../../support/modelServer";
import { startGateway } from "./gateway";
import { courseFolder, eventually, head, openEngine } from "./rig";

const checks = "tasks: [{ path: week1, checks: node t.js }]\n";

/** `engine.model` is the learner's own, and `school` is behind the course's gateway. */
async function course(
  key?: string,
  text = (url: string) => `model: { server: "${url}" }\n${checks}`,
) {
  const school = await startModelServer(() => ({ json: reply("From school.") }));
  const gateway = await startGateway(school, key);
  onTestFinished(() => (gateway.close(), school.close()));
  const place = courseFolder(head + text(gateway.url));
  place.write("week1/t.js", "process.exit(1)");
  const engine = await openEngine(place);
  const configure = (more) => engine.host.configure({ ...engine.host.settings, ...more });
  configure({ trusted: true });
  const card = () => engine.course().invitation;
  async function start() {
    await engine.start();
    await eventually(() => engine.host.current!.checks.hasLooked).toBe(true);
  }
  const answer = (accepted: boolean, more = {}) =>
    engine.ask("join", { id: card()?.id, accepted, ...more });
  return { ...engine, ...place, school, gateway, configure, card, start, answer };
}

test("nothing is sent or run before one yes, which then holds", async () => {
  const { start, card, say, answer, gateway, model, school, view } = await course();
  await start();
  expect(card()).toMatchObject({
    model: { destination: expect.stringContaining(gateway.host) },
    command: 'cd "week1" && node t.js',
  });
  await say("Where do I begin?");
  expect([gateway.keys, model.requests, view().checks.on]).toEqual([[], [], false]);

  expect(await answer(true)).toBeUndefined();
  expect(card()).toBeUndefined();
  await eventually(() => view().checks.report?.outcome).toBe("failed");
  await say("And now?");
  expect([school.requests.length > 0, model.requests]).toEqual([true, []]);
  await start();
  expect([card()?.model, view().destination]).toEqual([
    undefined,
    expect.stringContaining(gateway.host),
  ]);
});

test("a changed address asks again, and gets neither code nor the old key", async () => {
  const { start, card, say, answer, write, reread, ask, school, configure, gateway } =
    await course("sk-ana");
  const other = await startGateway(school);
  onTestFinished(other.close);
  configure({ keys: { [new URL(gateway.url).origin]: "sk-ana" } });
  await start();
  const read = card()!.id;
  await answer(true);
  await say("Where do I begin?");
  expect(new Set(gateway.keys)).toEqual(new Set(["sk-ana"]));

  write("socratic.course.yaml", `${head}model: { server: "${other.url}" }\n${checks}`);
  reread();
  await eventually(() => card()?.model?.destination).toContain(other.host);
  expect(await ask("join", { id: read, accepted: true })).toHaveProperty("code", "changed");
  await say("And now?");
  expect(other.keys).toEqual([]);
  await answer(true);
  await say("And then?");
  expect(other.keys.length).toBeGreaterThan(0);
  expect(other.keys).not.toContain("sk-ana");
});

test("a key is asked for only when the server wants one, and again if it is wrong", async () => {
  const { start, card, answer, say, school, view, journal } = await course("sk-ana");
  await start();
  await answer(true);
  await eventually(() => card()?.key).toMatchObject({ wasRefused: false });
  expect(await answer(true, { apiKey: "my key is “sk-ana”" })).toHaveProperty("code", "bad-input");
  await answer(true, { apiKey: "sk-ben" });
  await eventually(() => card()?.key).toMatchObject({ wasRefused: true });
  await answer(true, { apiKey: " sk-ana\n" });
  await say("Where do I begin?");
  expect([card(), school.requests.length > 0]).toEqual([undefined, true]);
  expect(JSON.stringify([view(), await journal()])).not.toContain("sk-");
});

test("the key for courses is sent once the learner accepts, and the general one never", async () => {
  vi.stubEnv("SOCRATIC_API_KEY", "sk-private");
  vi.stubEnv("SOCRATIC_COURSE_KEY", "sk-ana");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { start, card, answer, say, gateway } = await course("sk-ana");
  await start();
  expect([card()?.model?.hasKey, gateway.keys]).toEqual([true, []]);
  await answer(true);
  await say("Where do I begin?");
  expect(new Set(gateway.keys)).toEqual(new Set(["sk-ana"]));
});

test("a no, or a later choice of the learner's, keeps code from the course's server", async () => {
  const { start, card, answer, say, gateway, model, view, ask, configure } = await course();
  await start();
  await answer(false);
  await start();
  await say("Where do I begin?");
  expect([card(), gateway.keys, model.requests.length > 0]).toEqual([undefined, [], true]);
  await ask("useCourseModel", { server: gateway.url });
  expect(view().destination).toContain(gateway.host);
  configure({ model: { provider: "builtin" } });
  expect(view().destination).toBeUndefined();
});

test("the one server that a course allows is offered, and nobody is told off for a default", async () => {
  const {
    start,
    card,
    course: shown,
    configure,
    gateway,
    host,
    write,
    answer,
  } = await course(undefined, (url) => `providers: ["${url}"]`);
  configure({ model: { provider: "editor", isDefault: true } });
  await start();
  expect([card()?.model?.destination, shown().modelRefused]).toEqual([
    expect.stringContaining(gateway.host),
    undefined,
  ]);
  const forbidden = { provider: "acp", label: "An agent", destination: "" } as const;
  expect(await modelsInCourse(host, undefined, [forbidden])).toMatchObject([
    { endpoint: gateway.url, isCourses: true },
  ]);
  await answer(false);
  expect(shown().choseNoModel).toBe(true);
  write("socratic.course.yaml", `${head}providers: []`);
  await start();
  expect(shown().modelRefused).toBeUndefined();
});

test("a mistake in another task's entry costs this learner nothing", async () => {
  const engine = await openEngine(
    courseFolder(`${head}tasks:\n  - path: week2\n    notYetTaught: class\n    task: Room #12\n`),
  );
  await engine.start();
  expect(engine.course().problems).toEqual([]);
  expect(engine.view().destination).toContain("this machine");
  expect(engine.host.current!.course.rules.highestRung).toBeUndefined();
});

test("where the course's checks cannot be read, no others verify the task", async () => {
  const place = courseFolder(`${head}tasks:\n  - path: week1\n    chekcs: node t.js\n`);
  place.write("week1/vowels.cases.yaml", "cases: []");
  const { host, start, course: shown } = await openEngine(place);
  host.configure({ ...host.settings, trusted: true });
  await start();
  expect(shown().problems.at(-1)).toContain("no checks can verify this task");
  expect(await host.current!.checks.list(undefined, "cases")).toMatchObject([
    { unavailable: expect.stringContaining("Your course sets the checks") },
  ]);
});

test("a misnamed course file is pointed out", async () => {
  const place = courseFolder();
  place.write("socratic.course.yaml.txt", head);
  const { start, course: shown } = await openEngine(place);
  await start();
  expect(shown().problems).toEqual([expect.stringContaining("Rename it to socratic.course.yaml")]);
});

test("only a task's own programs invite the learner to start", async () => {
  const place = courseFolder(head + checks);
  const { ask } = await openEngine(place);
  const names = ["week1/a.py", "week1/test_a.py", "week1/README.md", "week1/words.txt", "b.py"];
  const courses = names.map((name) => ask("assignedBy", { path: join(place.folder, name) }));
  expect(await Promise.all(courses)).toEqual(["Python", null, null, null, null]);
});
