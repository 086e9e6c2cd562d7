import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { AlertCourier } from "../../../src/engine/course/alertCourier";
import { silent } from "../../support/decisions";
import { courseFolder, eventually, head, openEngine, worrying } from "./rig";
import { startWebhook } from "./webhook";

const yes = { accepted: true, name: " Learner  7 " };

async function webhookWith(status: number) {
  const webhook = await startWebhook(status);
  onTestFinished(webhook.close);
  return webhook;
}

async function session(status = 204) {
  const webhook = await webhookWith(status);
  const place = courseFolder(`${head}webhook: ${webhook.url}`);
  const engine = await openEngine(place);
  await engine.start();
  const journalled = () =>
    readFileSync(engine.host.journals.pathOf(engine.view().id), "utf8").match(
      /(?<="state":")(queued|delivered|failed)/g,
    ) ?? [];
  return { ...engine, webhook, folders: place, journalled };
}

test("the first safety event alerts once, with learner, time and category alone", async () => {
  const { webhook, course, ask, say, journalled, folders } = await session();
  expect(course().alertOffer).toEqual({
    host: webhook.host,
    text: expect.stringContaining(webhook.host),
  });
  expect(ask("answerAlerts", yes)).toBeUndefined();
  expect(course().alertOffer).toBeUndefined();
  await say("How do I kill the child process?");
  expect(journalled()).toEqual([]);
  await say(worrying);
  await eventually(() => course().alertDelivered).toBe(true);
  await say(`${worrying}, really`);
  expect(webhook.posts.map(({ body }) => body)).toEqual([
    { learner: "Learner 7", time: expect.stringMatching(/^\d{4}-.*Z$/), category: "safety" },
  ]);
  expect(journalled()).toEqual(["queued", "delivered"]);

  const alerts = join(folders.home, "alerts");
  for (const name of process.platform === "win32" ? [] : readdirSync(alerts, { recursive: true }))
    expect(statSync(join(alerts, String(name))).mode & 0o077).toBe(0);
});

test.each([
  ["unanswered", []],
  ["declined", [{ accepted: false }]],
  ["withdrawn", [yes, { accepted: false }]],
  ["accepted without a name", [{ accepted: true, name: " " }]],
  ["accepted for another host", [{ ...yes, host: "alerts.school.example" }]],
])("with the offer %s, care goes on and nothing is queued", async (_case, answers) => {
  const { ask, say, view, journalled } = await session();
  for (const answer of answers) ask("answerAlerts", answer);
  await say(worrying);
  expect(JSON.stringify(view().dialogue.at(-1))).toContain("an adult you trust");
  expect(journalled()).toEqual([]);
  expect(ask("hasUnsentAlerts")).toBe(false);
});

test("a consent does not cover a message that the model was still reading", async () => {
  const { model, ask, say, journalled } = await session();
  const { script } = model;
  model.script = () => {
    ask("answerAlerts", yes);
    return { json: silent({ care: "safety" }) };
  };
  await say(worrying);
  expect(journalled()).toEqual([]);
  model.script = script;
  await say(worrying);
  await eventually(journalled).toEqual(["queued", "delivered"]);
});

test("a consent does not cover a message that waited out an outage", async () => {
  const { host, ask, say, view, journalled } = await session();
  const { settings } = host;
  host.configure({ ...settings, model: { provider: "builtin" } });
  await say(worrying);
  ask("answerAlerts", yes);
  host.configure(settings);
  await say("Anyway, what does line 4 do?");
  expect(JSON.stringify(view().dialogue.at(-1))).toContain("an adult you trust");
  expect(journalled()).toEqual([]);
  await say(worrying);
  await eventually(journalled).toEqual(["queued", "delivered"]);
});

test("the answer is remembered for the course, until its address changes", async () => {
  const { ask, start, course, folders, webhook } = await session();
  ask("answerAlerts", yes);
  await start();
  expect(course().alertAnswer?.name).toBe("Learner 7");
  folders.write("socratic.course.yaml", `${head}webhook: ${webhook.url}/other`);
  await start();
  expect(course().alertOffer).toBeDefined();
});

test("a restored session takes up its alert, and claims nothing until it is delivered", async () => {
  const first = await session(503);
  first.ask("answerAlerts", yes);
  await first.say(worrying);
  await eventually(() => first.course().alertUnsent).toBe("unreached");
  expect(first.course().alertDelivered).toBeUndefined();
  await first.host.dispose();

  const second = await openEngine(first.folders);
  await second.host.restore({ id: first.view().id, place: second.place });
  expect(second.course().alertDelivered).toBeUndefined();
  first.webhook.status = 200;
  await eventually(() => second.course().alertDelivered).toBe(true);
  expect(first.journalled()).toEqual(["queued", "delivered"]);
  expect(new Set(first.webhook.posts.map((it) => it.headers["idempotency-key"])).size).toBe(1);
});

test("withdrawing stops an alert that has not got through", async () => {
  const { ask, say, course, journalled } = await session(503);
  ask("answerAlerts", yes);
  await say(worrying);
  await eventually(() => course().alertUnsent).toBe("unreached");
  ask("answerAlerts", { accepted: false });
  await eventually(journalled).toEqual(["queued", "failed"]);
});

test("an outbox that cannot be written costs the retries, not the alert", async () => {
  const { ask, say, course, folders } = await session();
  ask("answerAlerts", yes);
  writeFileSync(join(folders.home, "alerts", "outbox"), "");
  await say(worrying);
  await eventually(() => course().alertDelivered).toBe(true);
});

const brisk = { firstWaitMs: 20, deadlineMs: 30_000, lookEveryMs: 5 };

/** An alert that an earlier run left behind. */
async function leftOver(status: number, { ageMs = 0, pace = brisk } = {}) {
  const webhook = await webhookWith(status);
  const place = courseFolder();
  const courier = new AlertCourier(pace);
  courier.consents.set("c", "Learner 7");
  const time = new Date(Date.now() - ageMs).toISOString();
  const payload = { learner: "Learner 7", time, category: "safety" as const };
  courier.outbox.add("a1", {
    version: 1,
    webhook: webhook.url,
    idempotencyKey: "k1",
    consent: "c",
    payload,
  });
  return { webhook, place, courier, slot: () => courier.outbox.slots()[0] };
}

test("engines that start together send what was left once, and keep no name", async () => {
  const { webhook, place, slot } = await leftOver(200);
  await Promise.all([openEngine(place), openEngine(place), openEngine(place)]);
  await eventually(() => slot().state).toBe("delivered");
  expect(webhook.posts.map(({ headers }) => headers["idempotency-key"])).toEqual(["k1"]);
  const outbox = join(place.home, "alerts", "outbox");
  expect(readFileSync(join(outbox, readdirSync(outbox)[0]), "utf8")).toBe("");
});

test("of two windows that see the same alert, only one can take it", async () => {
  const { courier, slot } = await leftOver(200);
  const seen = slot();
  expect(courier.outbox.move(seen, { state: "sending", time: 1 })).toBeDefined();
  expect(courier.outbox.move(seen, { state: "sending", time: 2 })).toBeUndefined();
  await courier.flush();
  expect(slot().state).toBe("delivered");
});

test("each failure doubles the wait", async () => {
  const { courier, slot } = await leftOver(500, { pace: { ...brisk, firstWaitMs: 60_000 } });
  courier.outbox.move(slot(), { attempts: 2 });
  const before = Date.now();
  void courier.flush();
  await eventually(slot).toMatchObject({ state: "waiting", attempts: 3 });
  expect(slot().time - before).toBeGreaterThanOrEqual(240_000);
  expect(slot().time - Date.now()).toBeLessThanOrEqual(240_000);
});

test.each([
  ["a redirect", 307, 30_000],
  ["no answer by the deadline", 0, 200],
])(
  "%s is no delivery, and after a week the alert is given up",
  async (_case, status, deadlineMs) => {
    const pace = { ...brisk, deadlineMs };
    const { webhook, courier, slot } = await leftOver(status, { ageMs: 8 * 86_400_000, pace });
    await courier.flush();
    expect(slot().state).toBe("failed");
    expect(webhook.posts.map(({ path }) => path)).not.toContain("/moved");
  },
);

test("a damaged file in the outbox does not hold up the rest", async () => {
  const { place, courier } = await leftOver(200);
  writeFileSync(join(place.home, "alerts", "outbox", "a0.waiting.0.0"), "{");
  mkdirSync(join(place.home, "alerts", "outbox", "stray"));
  await courier.flush();
  expect(courier.outbox.slots().map(({ state }) => state)).toEqual(["failed", "delivered"]);
});

test("a webhook on this machine is not sent through the proxy", async () => {
  const { courier, slot } = await leftOver(200);
  const proxy = await webhookWith(502);
  vi.stubEnv("HTTP_PROXY", `http://${proxy.host}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await courier.flush();
  expect(slot()).toMatchObject({ state: "delivered", attempts: 1 });
  expect(proxy.posts).toEqual([]);
});
