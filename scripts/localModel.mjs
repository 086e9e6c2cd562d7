// Prepares and serves a small real model, for the tests and for `socratic eval`.
import { once } from "node:events";
import { parseArgs } from "node:util";
import { models, prepareModel, serve, smallest } from "./localModel/ollama.mjs";
import { main, say } from "./lib/project.mjs";

const usage = `Usage: node scripts/localModel.mjs prepare [MODEL]
       node scripts/localModel.mjs serve [MODEL] [--port NUMBER]

prepare  installs Ollama, downloads the model and converts it, once
serve    does the same, then serves it on loopback and prints the endpoint

MODEL is one of: ${Object.keys(models).join(", ")}. The default is ${smallest}.`;

main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string", default: "0" } },
  });
  const [command, model = smallest, ...extra] = positionals;
  const port = Number(values.port);
  const understood = ["prepare", "serve"].includes(command) && Object.hasOwn(models, model);
  if (!understood || extra.length > 0 || !/^\d+$/.test(values.port) || port > 65535) {
    console.error(usage);
    return 2;
  }
  await prepareModel(model);
  if (command === "prepare") return 0;

  const server = await serve({ port });
  console.log(server.endpoint);
  say(`Try: socratic eval --provider openai --endpoint ${server.endpoint} --model ${model}`);
  const stopped = ["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal));
  const status = await Promise.race([
    Promise.any(stopped).then(() => 0),
    server.ended.then(() => 1),
  ]);
  await server.close();
  return status;
});
