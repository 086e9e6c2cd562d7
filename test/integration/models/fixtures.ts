import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Model, ModelRequest, ModelResult } from "../../../src/tutor/model/model";
import { makeCertificate } from "../../support/certificate";
import { createCodexHome, type CodexHomeOptions } from "../../support/codexHome";
import { startModelServer, type Script } from "../../support/modelServer";
import { needs } from "../../support/needs";
import { descendantsOf, isAlive } from "../../support/processes";

export const windows = process.platform === "win32";
export const patiently = { timeout: 60_000, interval: 25 };
export const answer = { action: "question", text: "¿Qué pasa en la línea 3?" };
export const schema = {
  type: "object",
  properties: { action: { type: "string" }, text: { type: "string" } },
  required: ["action", "text"],
  additionalProperties: false,
};

export function request(overrides: Partial<ModelRequest> = {}): ModelRequest {
  return {
    instructions: "You are a patient tutor.",
    input: JSON.stringify({ code: "total = packet_marker + 1" }),
    schema,
    signal: new AbortController().signal,
    ...overrides,
  };
}

export const failureOf = (result: ModelResult) => (result.ok ? undefined : result.failure);

export function stubEnv(env: Record<string, string | undefined>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function disposedLater(model: Model) {
  onTestFinished(() => model.dispose());
  return model;
}

export async function serve(script: Script = () => ({ json: answer })) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

export function useCodexHome(url: string, options?: CodexHomeOptions) {
  const home = createCodexHome(url, options);
  onTestFinished(() => home.remove());
  stubEnv({ ...home.env, SOCRATIC_HOME: join(home.env.HOME, "tutor") });
  return home;
}

export function temporaryFolder() {
  const dir = mkdtempSync(join(tmpdir(), "socratic test "));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

export function writeProgram(path: string, script: string) {
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

/** The address of a server that this test has just shut down. */
export async function closedAddress() {
  const server = await startModelServer(() => ({ hang: true }));
  await server.close();
  return server.url;
}

export async function selfSignedAddress() {
  needs("openssl");
  const { key, cert } = makeCertificate(temporaryFolder());
  const server = createServer({ key, cert });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `https://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

export function filesHolding(dir: string, text: string) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));
}

/** Everything that `root` has started, directly or not, but for the `ps` that lists them. */
export function descendants(root = process.pid) {
  return descendantsOf(root).filter(({ pid }) => pid !== root && isAlive(pid));
}

export function survivors(processes: { pid: number }[]) {
  return processes.filter(({ pid }) => isAlive(pid));
}
