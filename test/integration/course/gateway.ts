import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

/** A school's gateway on loopback: it passes on to `model` only what comes with this key. */
export async function startGateway(model: { url: string }, key?: string) {
  /** One for each request that arrived, "" for one without a key. */
  const keys: string[] = [];
  const http = createServer((incoming, response) => {
    const { method, headers, url = "" } = incoming;
    keys.push(headers.authorization?.replace("Bearer ", "") ?? "");
    if (key !== undefined && keys.at(-1) !== key) return void response.writeHead(401).end("{}");
    const onward = request(new URL(url, model.url), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(http.address() as AddressInfo).port}`;
  const close = () => {
    http.close();
    http.closeAllConnections();
  };
  return { url: `http://${host}/v1`, host, keys, close };
}
