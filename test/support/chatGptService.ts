import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocketServer, type WebSocket } from "ws";
import { makeCertificate } from "./certificate";
import type { ModelServer } from "./modelServer";

/** What the network does with a WebSocket. `mute` lets it open, and passes nothing through it. */
export type WebSockets = "working" | "reset" | "hanging" | "mute" | { refusedWith: number };

const account = "made-up-account";
const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

/** An auth.json that no real service would take. It is fresh, so Codex does not try to renew it. */
export function madeUpChatGptSignIn(): string {
  const claims = {
    email: "learner@school.invalid",
    exp: Math.floor(Date.now() / 1000) + 86_400,
    "https://api.openai.com/auth": { chatgpt_plan_type: "plus", chatgpt_account_id: account },
  };
  const token = `${encoded({ alg: "none" })}.${encoded(claims)}.made-up`;
  return JSON.stringify({
    auth_mode: "chatgpt",
    tokens: { id_token: token, access_token: token, refresh_token: "made-up", account_id: account },
    last_refresh: new Date().toISOString(),
  });
}

/** A loopback stand-in for ChatGPT's side of Codex, over TLS. `model` writes its answers. */
export async function startChatGptService(model: ModelServer, dir: string) {
  const { authorityFile, ...identity } = makeCertificate(dir);
  const relay = (body: string) => fetch(`${model.url}/responses`, { method: "POST", body });
  const sockets = new Set<Socket>();
  const webSocketServer = new WebSocketServer({ noServer: true });

  const https = createServer(identity, async (incoming, response) => {
    const path = incoming.url ?? "";
    if (path.endsWith("/responses")) {
      service.calls.push({ by: "https", headers: incoming.headers });
      const reply = await relay(await text(incoming)).catch(() => undefined);
      if (!reply) return response.destroy();
      response.writeHead(reply.status, Object.fromEntries(reply.headers));
      return response.end(await reply.text());
    }
    if (!path.includes("/accounts/check")) return response.writeHead(404).end();
    const routing = { workspace_backend_origin: origin, account_routing_override: "NO_CONSTRAINT" };
    response.writeHead(service.accountStatus, { "content-type": "application/json" });
    return response.end(JSON.stringify({ accounts: [{ id: account, ...routing }] }));
  });
  https.on("connection", (socket: Socket) => sockets.add(socket));
  https.on("upgrade", (incoming, socket, head) => {
    service.handshakes += 1;
    socket.on("error", () => undefined);
    const { webSockets } = service;
    if (typeof webSockets === "object")
      socket.end(`HTTP/1.1 ${webSockets.refusedWith} No\r\ncontent-length: 0\r\n\r\n`);
    else if (webSockets === "reset") socket.destroy();
    else if (webSockets !== "hanging")
      webSocketServer.handleUpgrade(incoming, socket, head, (webSocket) => {
        if (webSockets === "working") converse(webSocket, incoming.headers);
      });
  });

  function converse(webSocket: WebSocket, headers: IncomingHttpHeaders) {
    webSocket.on("message", async (message: Buffer) => {
      if (JSON.parse(message.toString()).generate === false) {
        service.warmUps += 1;
        for (const type of ["response.created", "response.completed"])
          webSocket.send(JSON.stringify({ type, response: { id: "warm-up" } }));
        return;
      }
      service.calls.push({ by: "websocket", headers });
      const reply = await relay(message.toString()).catch(() => undefined);
      if (!reply) return webSocket.terminate();
      if (!reply.ok)
        return webSocket.send(
          JSON.stringify({ type: "error", status: reply.status, ...(await reply.json()) }),
        );
      for (const [, event] of (await reply.text()).matchAll(/^data: (.*)$/gm))
        webSocket.send(event);
    });
  }

  await once(https.listen(0, "127.0.0.1"), "listening");
  const { port } = https.address() as AddressInfo;
  const origin = `https://127.0.0.1:${port}`;
  const service = {
    authorityFile,
    /** For config.toml. Node cannot read the compression that Codex would use. */
    config: {
      chatgpt_base_url: `${origin}/backend-api`,
      openai_base_url: `${origin}/backend-api/codex`,
      features: { enable_request_compression: false },
    },
    webSockets: "working" as WebSockets,
    accountStatus: 200,
    handshakes: 0,
    warmUps: 0,
    calls: [] as { by: "https" | "websocket"; headers: IncomingHttpHeaders }[],
    openWebSockets: () => webSocketServer.clients.size,
    /** As after a change of network: the open ones carry nothing more, and nobody is told. */
    silenceOpenWebSockets() {
      for (const webSocket of webSocketServer.clients) webSocket.removeAllListeners("message");
    },
    async stop() {
      const closed = new Promise((resolve) => https.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
    resume: () => once(https.listen(port, "127.0.0.1"), "listening"),
  };
  return service;
}
