import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { dataFolder } from "../../../src/system/dataFolder";
import { ProcessTree } from "../../../src/system/boundedTree";
import { findProgram } from "../../../src/system/findProgram";
import { platformOf } from "../../../src/system/platform";
import { readPowerShell, readPs } from "../../../src/system/processTables";
import { findSandbox } from "../../../src/system/sandbox";

const raw = String.raw;
const windows = platformOf({
  os: "win32",
  home: raw`C:\Users\Zoë Smith`,
  env: {
    SystemRoot: raw`C:\WINDOWS`,
    LOCALAPPDATA: raw`C:\Users\Zoë Smith\AppData\Local`,
    APPDATA: raw`\\school\profiles\zoe\AppData\Roaming`,
    PATH: raw`C:\WINDOWS\system32;"C:\Program Files\Java\jdk-21\bin";C:\MinGW\bin`,
  },
});
const macos = platformOf({ os: "darwin", home: "/Users/zoë", env: { PATH: "/usr/bin:/bin" } });
const linux = platformOf({ os: "linux", home: "/home/zoe", env: {} });

test.each([
  [windows, raw`C:\Users\Zoë Smith\AppData\Local\socratic-tutor`],
  [macos, "/Users/zoë/Library/Application Support/socratic-tutor"],
  [linux, "/home/zoe/.local/share/socratic-tutor"],
  [platformOf({ ...linux, env: { XDG_DATA_HOME: "/data" } }), "/data/socratic-tutor"],
  [platformOf({ ...windows, env: {} }), raw`C:\Users\Zoë Smith\AppData\Local\socratic-tutor`],
  [platformOf({ ...macos, env: { SOCRATIC_HOME: tmpdir() } }), tmpdir()],
])("journals live in the system's data folder, or in SOCRATIC_HOME: %#", (platform, folder) => {
  expect(dataFolder(platform)).toBe(folder);
});

test("programs are looked for on PATH, and where each system's installers put them", () => {
  expect(windows.pathFolders).toEqual([
    raw`C:\WINDOWS\system32`,
    raw`C:\Program Files\Java\jdk-21\bin`,
    raw`C:\MinGW\bin`,
  ]);
  expect(windows.installFolders).toEqual(
    expect.arrayContaining([
      raw`\\school\profiles\zoe\AppData\Roaming\npm`,
      raw`C:\Users\Zoë Smith\AppData\Local\Microsoft\WindowsApps`,
    ]),
  );
  expect(macos.pathFolders).toEqual(["/usr/bin", "/bin"]);
  expect(macos.installFolders).toEqual(
    expect.arrayContaining(["/opt/homebrew/bin", "/Users/zoë/.cargo/bin"]),
  );
});

test("command lines are written for each system's shell", () => {
  expect(windows.startWrapper(`../${windows.wrapperFile("gradlew")}`)).toEqual([
    "cmd",
    "/c",
    raw`..\gradlew.bat`,
  ]);
  expect(macos.startWrapper(`../${macos.wrapperFile("gradlew")}`)).toEqual(["sh", "../gradlew"]);
  expect(windows.quoteFolder("Sam's $5 lab")).toBe(`"Sam's $5 lab"`);
  expect(macos.quoteFolder("Sam's $5 lab")).toBe(raw`'Sam'\''s $5 lab'`);
  expect(windows.endTreeCommand?.(7012).join(" ")).toBe(
    raw`C:\WINDOWS\System32\taskkill.exe /PID 7012 /T /F`,
  );
  expect(windows.readableShell).toEqual({
    shellPath: raw`C:\WINDOWS\System32\WindowsPowerShell\v1.0\powershell.exe`,
    env: { PSExecutionPolicyPreference: "RemoteSigned" },
  });
});

test("Windows has no sandbox, and says what to do", async () => {
  expect(await findSandbox(undefined, windows)).toEqual({
    ok: false,
    reason: expect.stringContaining("WSL"),
  });
});

describe("Python behind an app alias", () => {
  const apps = raw`C:\Program Files\WindowsApps`;
  const manager = raw`${apps}\PythonSoftwareFoundation.PythonManager_25.0.240.0_x64__3847v3x7pw1km\py.exe`;
  const placeholder = raw`${apps}\Microsoft.DesktopAppInstaller_1.26.430.0_x64__8wekyb3d8bbwe\AppInstallerPythonRedirector.exe`;

  /** To Node, an alias is a link that it can read but cannot follow. */
  function laptopWith(aliases: Record<string, string>) {
    const home = mkdtempSync(join(tmpdir(), "Zoë Smith "));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const folder = join(home, "AppData", "Local", "Microsoft", "WindowsApps");
    for (const [name, target] of Object.entries(aliases)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      symlinkSync(target, join(folder, name));
    }
    const platform = platformOf({ os: "win32", home, env: { PATH: `${folder};${home}` } });
    return { home, folder, platform };
  }

  test("is found by its name, and by the path that the editor chose", async () => {
    const store = join("PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0", "python.exe");
    const { folder, platform } = laptopWith({ "py.exe": manager, [store]: manager });
    expect(await findProgram("py", platform)).toBe(join(folder, "py.exe"));
    expect(await findProgram(join(folder, store), platform)).toBe(join(folder, store));
    expect(await findProgram("python", platform)).toBeUndefined();
  });

  test("the placeholder that only opens the Store hides no real Python", async () => {
    const { home, platform } = laptopWith({ "python.exe": placeholder });
    expect(await findProgram("python", platform)).toBeUndefined();
    const real = join(home, process.platform === "win32" ? "python.EXE" : "python");
    writeFileSync(real, "", { mode: 0o755 });
    expect(await findProgram("python", platform)).toBe(real);
  });

  test("is known by its folder, on Windows alone", () => {
    const path = raw`C:\Users\Zoë Smith\AppData\Local\Microsoft\WindowsApps\py`;
    expect(windows.appAliasAt(path)).toBe(`${path}.exe`);
    expect(windows.appAliasAt(raw`C:\Python313\python.exe`)).toBeUndefined();
    expect(macos.appAliasAt("/Users/zoë/WindowsApps/py")).toBeUndefined();
  });
});

describe("the memory of a run", () => {
  const bytesOf = (leader: number, processes) =>
    new ProcessTree(leader, "mark", {
      processTable: { pollMs: 400, list: async () => processes },
    }).residentBytes();

  test("on Windows takes in the Python behind a launcher, and no stranger", async () => {
    const listing = [
      "0 0 8192 ",
      "4 0 151552 639012096000000000",
      "5120 7012 300000000 639012096100000000", // Its parent had the same number, and has ended.
      "7012 3300 6000000 639012132000000000", // py.exe
      "8844 7012 4000000 639012132000000000", // The environment's redirector
      "9100 8844 5000000000 639012132000300000", // Python itself
      "9200 3300 90000000 639012132000400000",
    ].join("\r\n");
    expect(await bytesOf(7012, readPowerShell(listing))).toBe(5_010_000_000);
  });

  test("on macOS takes in the group and its children, and no zombie", async () => {
    const listing = `    1     0     1 Ss    13552 Mon Sep  7 08:01:12 2026
41200 40988 41200 Ss     1000 Mon Sep  7 10:15:03 2026
41201 41200 41200 R    200000 Mon Sep  7 10:15:03 2026
41207 41201 41207 S      3000 Mon Sep  7 10:15:04 2026
41208 41201 41200 Z       500 Mon Sep  7 10:15:04 2026
41300 40988 41300 S+    90000 Mon Sep  7 10:15:05 2026`;
    expect(await bytesOf(41200, readPs(listing))).toBe(204_000 * 1024);
  });
});
