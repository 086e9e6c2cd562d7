import type { Readable } from "node:stream";
import { parseObject } from "../answer";

/** Far above any message that carries an answer of an allowed size. */
const lineLimit = 4_000_000;

/** Hands over each line that is a JSON object. A line past the limit ends the reading. */
export function readJsonLines(
  stream: Readable,
  handlers: { message(message: object): void; overflow(): void },
): void {
  let partial = "";
  stream.setEncoding("utf8").on("data", function read(chunk: string) {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) {
      const message = parseObject(line);
      if (message) handlers.message(message);
    }
    if (partial.length > lineLimit) {
      stream.off("data", read);
      handlers.overflow();
    }
  });
}
