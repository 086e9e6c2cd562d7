import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { findOffers } from "../../../src/checks/offers";
import { needs } from "../../support/needs";
import { bestOffer, check, folder, project, snapshot, typed } from "./project";

it("lists the sources best first, and runs none of the project's code", async () => {
  const touch = "open(__file__ + '.ran', 'w')\n";
  const subject = project({
    "calc.py": `${touch}# Test Cases:\nassert True`,
    "test_calc.py": `${touch}import calc`,
    "conftest.py": touch,
    "calc.cases.json": "[]",
  });
  const before = snapshot(subject.root);
  const offers = await findOffers(subject, { command: "sh check.sh" });
  expect(offers.map(({ source }) => source)).toEqual([
    "command",
    "command",
    "cases",
    "asserts",
    "generated",
  ]);
  expect(offers[0].command).toBe("sh check.sh");
  expect(snapshot(subject.root)).toEqual(before);
  expect(await findOffers(typed(subject, "# tests\nassert 1"), { command: "sh check.sh" })).toEqual(
    offers,
  );
});

it("offers no tests that concern another file", async () => {
  const subject = project({ "calc.py": "", "other.py": "", "test_other.py": "import other" });
  expect((await findOffers(subject)).map(({ source }) => source)).toEqual(["generated"]);
});

it("shows the npm scripts that would run, and notices when one changes", async () => {
  const manifest = (scripts, version = "1.0.0") => JSON.stringify({ version, scripts });
  const scripts = { pretest: "npm run build", build: "tsc", test: "mocha", deploy: "scp" };
  const subject = project({
    "calc.js": "",
    "calc.spec.js": 'import "./calc.js";',
    "package.json": manifest(scripts),
  });
  const first = await bestOffer(subject);
  expect(first.command).toBe(
    "npm test -- calc.spec.js\n# pretest: npm run build\n# test: mocha\n# build: tsc",
  );
  const after = async (text) =>
    (await bestOffer({ ...subject, buffers: { ...subject.buffers, "package.json": text } }))
      .fingerprint;
  expect(await after(manifest({ ...scripts, deploy: "rsync" }, "2.0.0"))).toBe(first.fingerprint);
  expect(await after(manifest({ ...scripts, build: "babel" }))).not.toBe(first.fingerprint);
});

it.each([
  ["make test", "Makefile"],
  ["./check.sh", "check.sh"],
])("asks again about %s when %s changes", async (command, file) => {
  const subject = project({ "a.c": "", [file]: "first" });
  const { fingerprint } = await bestOffer(subject, { command });
  writeFileSync(join(subject.root, file), "second");
  expect((await bestOffer(subject, { command })).fingerprint).not.toBe(fingerprint);
});

it("says why a source is off", async () => {
  needs("python3");
  const dart = project({ "a.dart": "" }, { language: "dart" });
  expect((await bestOffer(dart)).unavailable).toMatch(/dart.*test command/);
  expect(await check(dart)).toMatchObject({
    outcome: "not-run",
    output: expect.stringMatching(/dart/),
  });

  onTestFinished(() => vi.unstubAllEnvs());
  const broken = folder();
  writeFileSync(join(broken, "bwrap"), "#!/bin/sh\necho 'no namespaces' >&2; exit 1", {
    mode: 0o755,
  });
  vi.stubEnv("PATH", `${broken}:${process.env.PATH}`);
  const offer = await bestOffer(project({ "a.py": "" }), {
    codex: { codexPath: join(broken, "codex") },
  });
  expect(offer.unavailable).toMatch(/No working sandbox.*Install/);
});
