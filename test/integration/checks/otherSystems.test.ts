import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { agentPrograms } from "../../../scripts/lib/project.mjs";
import { findCodex } from "../../../src/system/findCodex";
import { findProgram } from "../../../src/system/findProgram";
import { platformOf } from "../../../src/system/platform";
import { psTable } from "../../../src/system/processTables";
import { findSandbox } from "../../../src/system/sandbox";
import { needs } from "../../support/needs";
import { check, folder, project } from "./project";

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(process.platform === "win32")("what other systems bring", () => {
  test("macOS's way of listing processes finds this one", async () => {
    needs("ps");
    const self = (await psTable.list()).find(({ pid }) => pid === process.pid);
    expect(self?.parent).toBe(process.ppid);
    expect(self?.started).toBeGreaterThan(0);
    expect(self?.residentBytes()).toBeGreaterThan(1e6);
  });

  test("C++ builds with MinGW's GCC 6, which knows no newer standard than C++17", async () => {
    needs("g++");
    const mingw = folder();
    const script = `#!/bin/sh
case "$*" in *++2a*) echo "g++.exe: error: unrecognized command line option '-std=gnu++2a'; did you mean '-std=gnu++03'?" >&2; exit 1;; esac
exec '${await findProgram("g++")}' "$@"`;
    writeFileSync(join(mingw, "g++"), script, { mode: 0o755 });
    vi.stubEnv("PATH", `${mingw}:${process.env.PATH}`);
    const checked = (statement: string) =>
      check(
        project({
          "hi.cpp": `#include <cstdio>\nint main() { ${statement} }\n`,
          "hi.cases.json": JSON.stringify([{ input: "", output: "hi" }]),
        }),
      );
    expect(await checked('puts("hi");')).toMatchObject({ outcome: "passed" });
    expect(await checked('puts("hi")')).toMatchObject({
      outcome: "build-failed",
      output: expect.stringContaining("hi.cpp:2"),
    });
  });

  test("a Codex that came with OpenAI's extension provides the sandbox", async () => {
    needs("sandbox");
    const [tools, extension] = [folder(), folder()];
    const codex = await findCodex({ codexPath: join(agentPrograms, "codex") });
    const system = process.platform === "darwin" ? "macos" : "linux";
    const build = `${system}-${process.arch === "arm64" ? "aarch64" : "x86_64"}`;
    mkdirSync(join(extension, "bin"));
    symlinkSync(dirname(codex!), join(extension, "bin", build));
    vi.stubEnv("PATH", `${tools}:/usr/bin:/bin`);
    vi.stubEnv("HOME", tools);
    const macos = platformOf({ os: "darwin", home: tools, env: {} });
    expect(await findSandbox({ searchDirs: [extension] }, macos)).toMatchObject({
      sandbox: { name: "The Codex sandbox" },
    });
  });
});
