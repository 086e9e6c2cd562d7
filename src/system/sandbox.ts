import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runBounded, type BoundedRequest, type BoundedResult } from "./boundedRun";
import { findCodex, type CodexLocation } from "./findCodex";
import { findProgram } from "./findProgram";
import { thisPlatform } from "./platform";
import { probeSandbox } from "./sandboxProbe";

export interface ConfinedRequest extends BoundedRequest {
  command: readonly string[];
  /** The only folder that may be written. */
  folder: string;
  /** What the program must read beyond the system's own folders, such as its interpreter. */
  readable: readonly string[];
}

/** Runs a program with no network and no writes outside its folder. */
export interface Sandbox {
  name: string;
  run(request: ConfinedRequest): Promise<BoundedResult>;
}

export type SandboxSearch = { ok: true; sandbox: Sandbox } | { ok: false; reason: string };

/** Home folders and /run stay out, since a read-only socket in them could still be connected to. */
const systemFolders = "/usr /bin /sbin /lib /lib32 /lib64 /etc /nix/store".split(" ");

/** Node gives a child sockets for its streams, and Codex's filter leaves Node unable to use those. */
const piped = 'set -o pipefail; { "$@" < <(cat) 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat';
const withPipes = thisPlatform().name === "linux" ? ["bash", "--norc", "-c", piped, "bash"] : [];

/** The first sandbox that proves, here and now, that it confines. */
export async function findSandbox(
  codex?: CodexLocation,
  { sandboxes, howToGetSandbox } = thisPlatform(),
): Promise<SandboxSearch> {
  if (sandboxes.length === 0) return { ok: false, reason: howToGetSandbox };
  const kinds = {
    bubblewrap: { find: () => findProgram("bwrap"), create: bubblewrap },
    codex: { find: () => findCodex(codex), create: codexSandbox },
  };
  const faults: string[] = [];
  for (const { find, create } of sandboxes.map((kind) => kinds[kind])) {
    const path = await find();
    if (!path) continue;
    const sandbox = create(path);
    const fault = await probeSandbox((request) => sandbox.run({ ...request, readable: [] }));
    if (fault === undefined) return { ok: true, sandbox };
    faults.push(`${sandbox.name} ${fault}.`);
  }
  return {
    ok: false,
    reason: ["No working sandbox was found.", ...faults, howToGetSandbox].join(" "),
  };
}

export function bubblewrap(program: string): Sandbox {
  return {
    name: "bubblewrap",
    run: ({ folder, readable, command, ...request }) =>
      runBounded({
        ...request,
        command: [
          program,
          ..."--unshare-all --cap-drop ALL --die-with-parent --new-session".split(" "),
          ...[...systemFolders, ...readable].flatMap((path) => ["--ro-bind-try", path, path]),
          ..."--proc /proc --remount-ro /proc --dev /dev --remount-ro /dev".split(" "),
          "--bind",
          folder,
          folder,
          "--remount-ro",
          "/",
          "--chdir",
          request.cwd,
          "--",
          ...command,
        ],
      }),
  };
}

/** Seatbelt on macOS; on Linux, Codex's own bubblewrap and seccomp filter. */
export function codexSandbox(program: string): Sandbox {
  return {
    name: "The Codex sandbox",
    async run({ folder, readable: _allIsReadable, command, ...request }) {
      // An empty home, out of the program's reach, so that no configuration can loosen the profile.
      const home = await mkdtemp(join(tmpdir(), "socratic-sandbox-"));
      const profile = `permissions.checks.filesystem={":root"="read",${JSON.stringify(folder)}="write"}`;
      const options = ["--permission-profile", "checks", "-c", profile, "--cd", request.cwd];
      try {
        const result = await runBounded({
          ...request,
          env: { ...request.env, CODEX_HOME: home },
          command: [...withPipes, program, "sandbox", ...options, "--", ...command],
        });
        const quiet = (text: string): string => text.replace(/^WARNING: proceeding.*\n/, "");
        return { ...result, stderr: quiet(result.stderr), output: quiet(result.output) };
      } finally {
        await rm(home, { recursive: true, force: true });
      }
    },
  };
}
