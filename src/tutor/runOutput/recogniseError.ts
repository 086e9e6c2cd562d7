import type { ErrorKind, RunError } from "../errorKinds";

export function recogniseError(output: string, paths: readonly string[]): RunError | undefined {
  const message = /^\w*Error\b.*/m.exec(output)?.[0];
  if (!message) return undefined;
  const path = paths.find((candidate) => output.includes(candidate));
  return { kind: classifyMessage(message), message, path, signature: message };
}

export function classifyMessage(message: string): ErrorKind {
  return /syntax/i.test(message) ? "syntax" : "other";
}
