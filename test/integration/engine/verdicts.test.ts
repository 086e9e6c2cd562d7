import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarise } from "../../../src/classroom/statistics/sessionSummary";
import { eventually } from "../../support/eventually";
import { needs } from "../../support/needs";
import { openEngine } from "../../support/openEngine";
import { folder } from "../checks/project";

needs("pytest");

async function checked(body, more = {}) {
  const text = `# @socratic-task Add the tip to a bill.\n${body}\n`;
  const tests = "from bill import total\ndef test_total():\n    assert total(10) == 12\n";
  const root = folder({ "bill.py": text, "test_bill.py": tests, ...more });
  const opened = openEngine({ name: "bill.py", text, root });
  await opened.use();
  await opened.request("start", { place: opened.place });
  await eventually(() => opened.view().files.length).toBe(1 + Object.keys(more).length);
  const [{ fingerprint }] = await opened.request("checkOffers");
  await opened.request("useChecks", { approval: { fingerprint } });
  return { ...opened, name: "bill.py", text };
}

test("a NameError under pytest reaches the journal and the class's errors", async () => {
  const { view, journal } = await checked("def total(price):\n    return prize + 2");
  await eventually(() => view().checks.report?.outcome).toBe("failed");
  const events = await journal();
  expect(events.findLast(({ type }) => type === "checked").error).toMatchObject({
    path: "bill.py",
    line: 3,
  });
  expect(summarise(events).summary.errors).toEqual([
    ["unknown-name", expect.stringContaining("prize")],
  ]);
});

test("an imported file that changed while the editor was closed is not shown as verified", async () => {
  const body = "from rates import tip\ndef total(price):\n    return price + tip";
  const earlier = await checked(body, { "rates.py": "tip = 2\n" });
  await eventually(() => earlier.view().status.label).toBe("Verified by checks");
  await earlier.engine.dispose();
  writeFileSync(join(earlier.root, "rates.py"), "tip = 9\n");

  const { request, place, view } = openEngine({ ...earlier, closed: ["rates.py"] });
  await request("restore", { id: earlier.view().id, place });
  await eventually(() => view().status.label).toBe("Changed since verified");
});
