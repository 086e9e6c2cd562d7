import { findProgram, run, works } from "./programs.mjs";
import { say } from "./project.mjs";

// A proxy is out of reach in the namespace, and would swallow requests meant for loopback.
const withoutProxies = Object.fromEntries(
  ["http_proxy", "https_proxy", "all_proxy"]
    .flatMap((name) => [name, name.toUpperCase()])
    .map((name) => [name, undefined]),
);

function findNamespaceCommand() {
  const ip = process.platform === "linux" && findProgram("ip");
  if (!ip) return undefined;
  const raiseLoopback = ["sh", "-c", '"$0" link set lo up && exec "$@"', ip];
  // Root's powers are borrowed only to raise loopback; the command runs as the real user.
  const asUser = ["unshare", `--map-user=${process.getuid()}`, `--map-group=${process.getgid()}`];
  for (const prefix of [
    ["unshare", "--net", ...raiseLoopback],
    ["unshare", "--net", "--map-root-user", ...raiseLoopback, ...asUser, "--"],
  ]) {
    if (works([...prefix, "true"])) return prefix;
  }
  return undefined;
}

/** Gives a `run` whose commands can reach loopback alone, or says that this system has none. */
export async function loopbackOnly() {
  const prefix = findNamespaceCommand();
  if (!prefix) {
    say(
      "NOT ISOLATED: commands can reach the network. A loopback-only namespace needs Linux, " +
        "iproute2, and either root or unprivileged user namespaces.",
    );
    return { isolated: false, run };
  }
  return {
    isolated: true,
    run: (command, options = {}) =>
      run([...prefix, ...command], { ...options, env: { ...withoutProxies, ...options.env } }),
  };
}
