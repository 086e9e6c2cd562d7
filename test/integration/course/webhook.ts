import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** A loopback webhook. With a status of 0 it never answers. */
export async function startWebhook(status = 204) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    webhook.posts.push({ path: request.url, headers: request.headers, body });
    if (webhook.status) response.writeHead(webhook.status, { location: "/moved" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const webhook = {
    host,
    url: `http://${host}/alerts`,
    status,
    posts: [] as { path?: string; headers: IncomingHttpHeaders; body: any }[],
    close: () => server.close().closeAllConnections(),
  };
  return webhook;
}
