import { once } from "node:events";
import { mkdir, mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runBounded, type BoundedRequest, type BoundedResult } from "./boundedRun";

type Run = (
  request: BoundedRequest & { command: readonly string[]; folder: string },
) => Promise<BoundedResult>;

const script = `
: > inside
(: > ../outside) 2>/dev/null
(: <> "/dev/tcp/127.0.0.1/$1") 2>/dev/null && echo connected
echo finished`;

/** Tries a sandbox on a folder and a loopback listener made for the purpose. Returns its fault. */
export async function probeSandbox(confined: Run): Promise<string | undefined> {
  const listener = createServer((socket) => socket.destroy());
  try {
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address() as AddressInfo;
    // Unconfined, the same script must get out: otherwise its failure would prove nothing.
    const [free, tried] = await Promise.all([attempt(runBounded, port), attempt(confined, port)]);
    if (!free.connected || !free.wroteOutside) {
      return "could not be tested, which needs bash and the loopback interface";
    }
    if (!tried.ran) return `did not start (${tried.complaint})`;
    if (tried.wroteOutside) return "allowed a write outside its folder";
    return tried.connected ? "allowed a network connection" : undefined;
  } catch (error) {
    return `could not be tested (${(error as Error).message})`;
  } finally {
    listener.close();
  }
}

async function attempt(
  run: Run,
  port: number,
): Promise<{ ran: boolean; wroteOutside: boolean; connected: boolean; complaint: string }> {
  const parent = await realpath(await mkdtemp(join(tmpdir(), "socratic-probe-")));
  const folder = join(parent, "folder");
  try {
    await mkdir(folder);
    const { stdout, stderr, ending } = await run({
      // With a socket for its input, bash would otherwise run the user's start-up file.
      command: ["/usr/bin/env", "bash", "--norc", "-c", script, "probe", String(port)],
      folder,
      cwd: folder,
      env: { PATH: process.env.PATH },
      timeMs: 15_000,
      outputBytes: 1e5,
      memoryBytes: 1e9,
      signal: new AbortController().signal,
    });
    return {
      ran: stdout.includes("finished") && (await readdir(folder)).includes("inside"),
      wroteOutside: (await readdir(parent)).includes("outside"),
      connected: stdout.includes("connected"),
      complaint: stderr.trim().split("\n")[0]?.slice(0, 200) || ending,
    };
  } finally {
    await rm(parent, { recursive: true, force: true });
  }
}
