import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { record } from "../../../src/recording/record";
import { findProgram } from "../../../src/system/findProgram";
import { decodeText } from "../../../src/system/textFile";
import { needs } from "../../support/needs";
import { recordSubject } from "../recording/recorded";
import { bestOffer, check, folder, project, signal, typed } from "./project";

const prints = (text) => ({ "a.cases.yaml": `- output: ${text}` });
const notRun = (cause) => ({ outcome: "not-run", output: expect.stringContaining(cause) });

function stubEnv(name, value) {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv(name, value);
}

it("passes whatever gives the right output in a terminal, however the project is laid out", async () => {
  needs("python3");
  const layouts = fc.record({
    home: fc.constantFrom("", "week 3/", "src/übung/"),
    startsAtTop: fc.boolean(),
    data: fc.constantFrom("marks.csv", "data/names.txt", "res/deep/é.dat", "table.xlsx"),
    naming: fc.constantFrom("literal", "joined", "typed"),
    ignored: fc.constantFrom("", "*.csv\n*.xlsx", "data/\nres/", "*\n!*.py"),
    isLone: fc.boolean(),
    encoding: fc.constantFrom("utf8", "latin1"),
    appends: fc.boolean(),
    hasRandomAbove: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(layouts, async (layout) => {
      const { data, naming, encoding, isLone } = layout;
      const home = isLone ? "" : layout.home;
      const start = layout.startsAtTop ? "" : home;
      const parts = JSON.stringify(data.split("/"));
      const path = { literal: `"${data}"`, joined: `os.path.join(*${parts})`, typed: "input()" }[
        naming
      ];
      const code = [
        `# coding: ${encoding === "utf8" ? "utf-8" : "latin-1"}`,
        "import os, random",
        "name = input()",
        `path = ${path}`,
        `print("Voilà", name, open(path).read(), random.randint(1, 1))`,
        layout.appends ? `open(path, "a").write("more")` : "",
      ].join("\n");
      const bytes = Buffer.from(code, encoding);
      const files = {
        [`${home}a.py`]: bytes,
        [start + data]: "twelve",
        ".gitignore": layout.ignored,
        ...(home && layout.hasRandomAbove && { "random.py": "" }),
      };
      const input = `Zoë\n${data}\n`;
      const terminal = folder(files);
      const output = execFileSync("python3", [join(terminal, home, "a.py")], {
        cwd: join(terminal, start),
        env: { ...process.env, PYTHONUTF8: "1" },
        input,
      }).toString();
      const cases = JSON.stringify([
        { input, output },
        { input, output },
      ]);
      const saved = project(
        { ...files, [`${home}a.cases.json`]: cases },
        isLone ? { root: undefined } : {},
      );
      expect(await check(typed(saved, decodeText(bytes)))).toMatchObject({ outcome: "passed" });
    }),
    { seed: 15, numRuns: 25, endOnFailure: true },
  );
});

describe("a data file named from the workspace's top", () => {
  const files = { "unit2/n.txt": "41", ".gitignore": "*.txt" };

  it("reaches a compiled program", async () => {
    const code = `#include <stdio.h>
int main(void) { int n; fscanf(fopen("unit2/n.txt", "r"), "%d", &n); printf("%d", n); }`;
    const subject = project({ "unit2/a.c": code, "unit2/a.cases.yaml": "- output: 41", ...files });
    expect((await check(subject)).outcome).toBe("passed");
  });

  it("reaches assertions and recordings", async () => {
    const code = "n = open('unit2/n.txt').read()\nprint(n)\n# Tests\nassert n == '41'";
    const subject = project({ "unit2/a.py": code, ...files });
    expect((await check(subject)).outcome).toBe("passed");
    expect((await recordSubject(subject)).output).toBe("41\n");
  });

  it("is the learner's mistake when it is nowhere", async () => {
    const subject = project({
      "unit2/a.py": "open('m.txt')",
      "unit2/a.cases.yaml": "- output: 1",
      ...files,
    });
    expect((await check(subject)).outcome).toBe("failed");
  });
});

it.each([
  ["open('.env')", { ".env": "" }, "never copied"],
  ["import config", { "config.py": "", ".gitignore": "config.py" }, ".gitignore"],
  [
    "open('big' + '.bi' + 'n')",
    { "big.bin": "x".repeat(2000), ".gitignore": "*.bin" },
    "too large",
  ],
])("does not blame %s for what the copy lacks", async (code, files, cause) => {
  const subject = project({ "a.py": `${code}\nprint(1)`, ...prints(1), ...files });
  expect(await check(subject, { limits: { copyBytes: 1000 } })).toMatchObject(notRun(cause));
});

it("copies no keys from a home folder, and still a cipher exercise's secret", async () => {
  const code = `import os
print(open("secret.txt").read(), *sorted(f for _, _, names in os.walk(".") for f in names))`;
  const keys = {
    ".env": "",
    id_rsa: "",
    ".ssh/config": "",
    ".config/tool/hosts.yml": "",
    "credentials.csv": "",
  };
  const subject = project({
    "a.py": code,
    ...prints("abc a.py secret.txt"),
    "secret.txt": "abc",
    ...keys,
  });
  stubEnv("HOME", subject.root);
  stubEnv("USERPROFILE", subject.root);
  expect((await check(subject)).failures).toEqual([]);
});

it("keeps accents in a plain locale, and names letters that were lost", async () => {
  stubEnv("LC_ALL", "C");
  stubEnv("PYTHONIOENCODING", "ascii");
  const cases = { "a.cases.yaml": "- input: é\n  output: É" };
  expect((await check(project({ "a.py": "print(input().upper())", ...cases }))).outcome).toBe(
    "passed",
  );
  expect(await check(project({ "a.py": "print('\uFFFD')", ...cases }))).toMatchObject(
    notRun("UTF-8"),
  );
});

describe("time", () => {
  const slow = "import time\ntime.sleep(0.4)\nprint(1)";
  const three = { "a.cases.yaml": "- output: 1\n".repeat(3) };

  it("that all cases take together is no endless loop", async () => {
    const limits = { commandMs: 100 };
    expect(await check(project({ "a.py": slow, ...three }), { limits })).toMatchObject(
      notRun("together"),
    );
    expect(
      (await check(project({ "a.py": `${slow}\nprint(2)`, ...three }), { limits })).outcome,
    ).toBe("failed");
  });

  it("in which the computer sleeps does not count", async () => {
    let slept = 0;
    const naps = setInterval(() => (slept += 3_600_000), 150);
    onTestFinished(() => {
      clearInterval(naps);
      vi.restoreAllMocks();
    });
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      vi.spyOn(clock, "now").mockImplementation(() => now() + slept);
    }
    expect((await check(project({ "a.py": slow, ...three }))).outcome).toBe("passed");
  });
});

it("stops a program that keeps writing files", async () => {
  const code =
    "import time\nfor n in range(9000):\n    open(str(n), 'w').write('x' * 50_000)\n    time.sleep(0.01)";
  expect(
    await check(project({ "a.py": code, ...prints(1) }), { limits: { diskBytes: 1e6 } }),
  ).toMatchObject({
    outcome: "output-limit",
    output: expect.stringContaining("writing files"),
  });
});

describe("a program with a window", () => {
  it.each(["import turtle\nturtle.forward(9)", "import tkinter\ntkinter.Tk().mainloop()"])(
    "is neither run nor blamed: %j",
    async (code) => {
      const subject = project({ "a.py": code, ...prints(1) });
      expect(await check(subject)).toMatchObject(notRun("opens a window"));
      expect(await record(subject, {}, { signal })).toEqual({
        problem: expect.stringContaining("opens a window"),
      });
    },
  );

  it("is refused one by the tutor, and not only by a missing screen", async () => {
    const code =
      "import tkinter\ntry: tkinter.Tk()\nexcept tkinter.TclError as error: print(error)";
    const subject = project({ "a.py": code, ...prints("no display is given to checks") });
    expect((await check(subject)).outcome).toBe("passed");
  });

  it("is not blamed in Java", async () => {
    const code =
      "public class A { public static void main(String[] a) { new javax.swing.JFrame(); } }";
    expect(await check(project({ "A.java": code, ...prints(1) }))).toMatchObject(
      notRun("opens a window"),
    );
  });
});

it("uses the chosen Python, and asks again only when that is another one", async () => {
  needs("unix", "python3");
  const environment = join(folder(), "course");
  execFileSync("python3", ["-m", "venv", "--without-pip", environment]);
  const subject = project({ "a.py": "import sys\nprint(sys.prefix[-6:])", ...prints("course") });
  const chosen = { ...subject, python: join(environment, "bin", "python") };
  expect((await check(chosen)).outcome).toBe("passed");
  expect((await check({ ...subject, python: environment })).outcome).toBe("passed");
  const usual = join(dirname((await findProgram("python3"))!), "python3");
  for (const command of [undefined, "python3 a.py"]) {
    const print = async (python) =>
      (await bestOffer({ ...subject, python }, { command })).fingerprint;
    expect(await print(chosen.python)).not.toBe(await print(undefined));
    expect(await print(usual)).toBe(await print(undefined));
  }
});
