import { once } from "node:events";
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { installFromConda } from "../lib/install.mjs";
import { must, start } from "../lib/programs.mjs";
import { cache, say, SetupError } from "../lib/project.mjs";

/** Each model's name here, and its repository on Hugging Face. */
export const models = {
  "smollm2-135m": "HuggingFaceTB/SmolLM2-135M-Instruct",
  "smollm2-360m": "HuggingFaceTB/SmolLM2-360M-Instruct",
  "smollm2-1.7b": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
};
export const smallest = "smollm2-135m";

const files = [
  "config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "special_tokens_map.json",
  "model.safetensors",
];
const prefix = join(cache, "ollama");
const store = join(cache, "models");
const ollama =
  process.platform === "win32"
    ? join(prefix, "Library", "bin", "ollama.exe")
    : join(prefix, "bin", "ollama");

export function isPrepared(model) {
  const manifests = join(store, "manifests", "registry.ollama.ai", "library");
  return existsSync(ollama) && existsSync(join(manifests, model, "latest"));
}

/** Installs Ollama, downloads the makers' weights, and converts them to 8 bits. */
export async function prepareModel(model) {
  if (!existsSync(ollama)) await installFromConda(prefix, "ollama=*=cpu*");
  if (isPrepared(model)) return;
  const source = join(cache, "downloads", model);
  mkdirSync(source, { recursive: true });
  say(`Downloading ${models[model]}`);
  for (const file of files) await download(models[model], file, source);
  say(`Converting it into ${store}`);
  // Threads wait for one another, so taking every core of a busy machine is many times slower.
  const threads = Math.ceil(availableParallelism() / 2);
  writeFileSync(join(source, "Modelfile"), `FROM .\nPARAMETER num_thread ${threads}\n`);
  const server = await serve();
  try {
    await must([ollama, "create", model, "--quantize", "q8_0"], `Could not convert ${model}.`, {
      cwd: source,
      env: server.env,
    });
  } finally {
    await server.close();
  }
  rmSync(source, { recursive: true });
}

/** Serves every prepared model on loopback, apart from any Ollama that the user runs. */
export async function serve({ port = 0, contextTokens = 8192 } = {}) {
  const host = `127.0.0.1:${await claimPort(port)}`;
  mkdirSync(store, { recursive: true });
  const env = {
    HOME: store,
    USERPROFILE: store,
    OLLAMA_HOST: host,
    OLLAMA_MODELS: store,
    OLLAMA_CONTEXT_LENGTH: String(contextTokens),
    OLLAMA_KEEP_ALIVE: "1h",
    OLLAMA_NO_CLOUD: "1",
    // Starting would otherwise delete the files of a conversion that is under way elsewhere.
    OLLAMA_NOPRUNE: "1",
  };
  const child = start([ollama, "serve"], { env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-3000)));
  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  const close = async () => {
    child.kill();
    await ended;
  };
  for (let tries = 0; tries < 600 && child.exitCode === null; tries++) {
    const response = await fetch(`http://${host}/`, { method: "HEAD" }).catch(() => undefined);
    if (response?.ok) return { endpoint: `http://${host}/v1`, env, ended, close };
    await sleep(100);
  }
  await close();
  throw new SetupError(`${log}\nOllama did not start. Delete ${prefix} and try again.`);
}

async function download(repository, file, dir) {
  const target = join(dir, file);
  if (existsSync(target)) return;
  const hub = process.env.HF_ENDPOINT || "https://huggingface.co";
  // Imported late, since `npm test` loads this file before it installs the dependencies.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  try {
    const response = await fetch(`${hub}/${repository}/resolve/main/${file}`, { dispatcher });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    await pipeline(response.body, createWriteStream(`${target}.part`));
    renameSync(`${target}.part`, target);
  } catch (error) {
    const cause = error.cause?.message ?? error.message;
    throw new SetupError(`Could not download ${file} of ${repository} (${cause}). Try again.`);
  } finally {
    await dispatcher.destroy();
  }
}

/** Confirms that the port is free, or finds one when it is 0. */
async function claimPort(port) {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening").catch(() => {
    throw new SetupError(`Port ${port} is not free. Choose another, or leave out --port.`);
  });
  const claimed = probe.address().port;
  await once(probe.close(), "close");
  return claimed;
}
