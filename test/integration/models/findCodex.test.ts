import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findCodex } from "../../../src/system/findCodex";
import { platformOf } from "../../../src/system/platform";
import { temporaryFolder, windows, writeProgram } from "./fixtures";

test("each system's desktop app is looked for where it is installed", () => {
  expect(platformOf({ os: "darwin", home: "/Users/sam", env: {} }).codexAppFolders).toEqual([
    "/Applications/ChatGPT.app/Contents/Resources",
    "/Applications/Codex.app/Contents/Resources",
    "/Users/sam/Applications/ChatGPT.app/Contents/Resources",
    "/Users/sam/Applications/Codex.app/Contents/Resources",
  ]);
  expect(platformOf({ os: "win32", home: "C:\\Users\\Sam", env: {} }).codexAppFolders).toEqual([
    "C:\\Users\\Sam\\AppData\\Local\\OpenAI\\Codex\\bin",
  ]);
});

describe.skipIf(windows)("on a computer with several copies", () => {
  const build = `macos-${process.arch === "arm64" ? "aarch64" : "x86_64"}`;
  const places = {
    path: "bin",
    extension: `extension/bin/${build}`,
    app: "app",
    unpacked: "app/3f9a1c",
    halfUnpacked: "app/.staging-1",
  };

  /** Which place wins, given what each one's Codex says of its version. */
  async function winner(versions: Record<string, string>, chosen?: string) {
    const home = temporaryFolder();
    const codexAt = (place: string) => join(home, places[place], "codex");
    for (const [place, version] of Object.entries(versions)) {
      mkdirSync(join(home, places[place]), { recursive: true });
      writeProgram(codexAt(place), version ? `echo codex-cli ${version}` : "exit 1");
    }
    const platform = {
      ...platformOf({ os: "darwin", home, env: { PATH: join(home, "bin") } }),
      installFolders: [],
      codexAppFolders: [join(home, "missing"), join(home, "app")],
    };
    const location = {
      searchDirs: [join(home, "extension")],
      codexPath: chosen && codexAt(chosen),
    };
    const found = await findCodex(location, platform);
    return Object.keys(places).find((place) => codexAt(place) === found);
  }

  test.each([
    [{}, undefined],
    [{ app: "0.150.1" }, "app"],
    [{ path: "0.99.0", extension: "0.177.3" }, "extension"],
    [{ path: "0.177.3", app: "0.150.1", unpacked: "0.178.0-alpha.2" }, "unpacked"],
    [{ path: "0.178.0-alpha.2", app: "0.178.0" }, "app"],
    [{ path: "0.177.3", app: "0.177.3", halfUnpacked: "0.180.0" }, "path"],
    [{ path: "", app: "0.150.1" }, "app"],
  ])("the newest that runs is used: %j", async (versions, place) => {
    expect(await winner(versions)).toBe(place);
  });

  test("the path that the learner set is used, however old", async () => {
    expect(await winner({ path: "0.177.3", app: "0.99.0" }, "app")).toBe("app");
  });
});
