import { join } from "node:path";
import { createInterface } from "node:readline";
import { dataFolder } from "../system/dataFolder";
import { runMagic } from "./magics";
import type { FromKernel, Kernel } from "./messages";
import { NotebookTutor } from "./notebookTutor";

// The engine of one kernel. It reads lines of JSON from that kernel, and ends with it.

const kernelCheckMs = 2_000;

// Some hubs run all their learners as one user of the system.
const { JUPYTERHUB_USER: hubUser } = process.env;
if (hubUser) process.env.SOCRATIC_HOME = join(dataFolder(), `hub-${encodeURIComponent(hubUser)}`);

let tutor: NotebookTutor | undefined;
let takeSecret: ((value: string | undefined) => void) | undefined;
const kernel: Kernel = {
  send: (message) => void process.stdout.write(`${JSON.stringify(message)}\n`),
  secret: (name) =>
    new Promise((resolve) => {
      takeSecret = resolve;
      kernel.send({ type: "secret", name });
    }),
};

async function take(message: FromKernel): Promise<void> {
  if (message.type === "secret") return takeSecret?.(message.value || undefined);
  if (message.type === "open")
    return (tutor = new NotebookTutor(kernel, message)).open(message.slot);
  if (message.type === "notebook") return tutor?.useCopy(message.ipynb);
  if (message.type === "running") return tutor?.cellStarted();
  if (message.type === "ran") return tutor?.cellEnded(message, message.slot);
  if (message.type === "page") return tutor?.display.receive(message.message);
  return tutor && runMagic(tutor, message);
}

async function answer(message: FromKernel): Promise<void> {
  const { request } = message;
  const problem = await take(message).then(
    () => undefined,
    (error: Error) => error.message,
  );
  if (request !== undefined) kernel.send({ type: "done", request, problem });
  else if (problem) tutor?.display.warn(problem);
}

function leave(): void {
  void Promise.resolve(tutor?.close()).finally(() => process.exit(0));
}

createInterface({ input: process.stdin })
  .on("line", (line) => void answer(JSON.parse(line) as FromKernel))
  .on("close", leave);
process.stdout.on("error", leave);
process.on("SIGTERM", leave);
// A process that the learner's code forked holds the pipe open after the kernel has gone.
const { ppid: kernelPid } = process;
setInterval(() => process.ppid !== kernelPid && leave(), kernelCheckMs);
