import { posix } from "node:path";
import { z } from "zod";
import {
  listFolder,
  peek,
  seenFrom,
  taskFolder,
  taskFolders,
  taskStem,
  taskText,
} from "../projectFiles";
import type { CheckSubject } from "../subject";
import { isTestFolder } from "./nearbyTests";
import { pythonFor } from "./pythonTests";
import { command, tool, type TestCommand } from "./testCommand";

const okConfig = z.object({ src: z.array(z.string()), decryption_keypage: z.string().optional() });
/** A program that starts a command, with its interpreter if it has one, and then its arguments. */
const startOf = (program: string): RegExp =>
  new RegExp(
    `((?:^|[;&|(\\n] *)(?:\\S*py(?:thon)?[\\d.]*(?:\\.exe)? +(?:-\\w+ +)*)?(?:\\S*[/\\\\])?${program})(?![^\\s;&|])([^;&|\\n]*)`,
    "g",
  );

const ignoresLocal =
  "This assignment makes ok contact its server even with --local, and checks never send your work. Run ok yourself, in a terminal.";
const submits = "This command hands your work in, which checks never do. Give one that only tests.";

/** The command, with what keeps `ok` and check50 from uploading the learner's work. */
export function keptLocal(line: string): string {
  const adding =
    (option: string, present: RegExp) => (whole: string, start: string, rest: string) =>
      present.test(rest) ? whole : `${start} ${option}${rest}`;
  return line
    .replace(startOf("ok"), adding("--local", / --local\b/))
    .replace(startOf("check50"), adding("--offline", / (?:--(?:local|offline|dev)|-[ld])\b/));
}

export function sendsWork(commands: string): boolean {
  return keptLocal(commands) !== commands || startOf("submit50").test(commands);
}

/** Why a command must not run, if it would send the learner's work whatever is added to it. */
export async function refusalToSend(
  subject: CheckSubject,
  line: string,
): Promise<string | undefined> {
  const usesOk = startOf("ok").test(line);
  if (startOf("submit50").test(line) || (usesOk && / --(?:submit|backup|revise)\b/.test(line)))
    return submits;
  return usesOk ? (await okTests(subject))?.unavailable : undefined;
}

/** Berkeley's `ok`, when an assignment's configuration lists the task's file. */
export async function okTests(subject: CheckSubject): Promise<TestCommand | undefined> {
  for (const folder of taskFolders(subject)) {
    const files = await listFolder(subject, folder);
    for (const path of files.filter((it) => it.endsWith(".ok"))) {
      const config = parsedOkConfig(await peek(subject, path));
      if (!config?.src.includes(seenFrom(folder, subject.path))) continue;
      const script = posix.join(folder, "ok");
      const isShipped = files.includes(script);
      const runner = isShipped ? await pythonFor(subject) : await tool("ok");
      if (runner.program === "" && !config.decryption_keypage) return undefined;
      // Without -v it stops at the first failure, and gives no total.
      const args = [...(isShipped ? ["ok"] : []), "--local", "-v"];
      const unavailable = config.decryption_keypage ? ignoresLocal : undefined;
      return { ...command("ok", { folder, needed: [path, script] }, runner, ...args), unavailable };
    }
  }
  return undefined;
}

function parsedOkConfig(text: string | undefined): z.infer<typeof okConfig> | undefined {
  try {
    return okConfig.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** CS50's check50: with checks that are in the project, else those that the task names. */
export async function check50Tests(subject: CheckSubject): Promise<TestCommand | undefined> {
  const folder = taskFolder(subject);
  const checks = await check50Folder(subject);
  const readme = await peek(subject, posix.join(folder, "README.md"));
  const named = /\bcheck50 +(?:--?\w+ +)*(\w[\w.-]*(?:\/[\w.-]*\w){2,})/;
  const slug = named.exec([subject.task, taskText(subject), readme].join("\n"))?.[1];
  const source = checks ? ["--dev", seenFrom(folder, checks) || "."] : slug && ["--offline", slug];
  if (!source) return undefined;
  const place = { folder, needed: checks ? [checks] : [] };
  return command("check50", place, await tool("check50"), ...source, "-o", "json");
}

async function check50Folder(subject: CheckSubject): Promise<string | undefined> {
  const name = posix.basename(subject.path);
  for (const folder of taskFolders(subject)) {
    const nearby = (await listFolder(subject, folder)).filter(
      (path) => isTestFolder(posix.basename(path)) || posix.basename(path) === "check50",
    );
    const places = [
      folder,
      ...nearby.flatMap((path) => [path, posix.join(path, taskStem(subject))]),
    ];
    for (const place of places) {
      const read = (file: string): Promise<string | undefined> =>
        peek(subject, posix.join(place, file));
      const config = (await read(".cs50.yml")) ?? (await read(".cs50.yaml"));
      if (!config?.includes("check50")) continue;
      const checks = await read("__init__.py");
      const hasChecks = checks !== undefined || /^\s+checks:/m.test(config);
      if (hasChecks && `${config}${checks}`.includes(name)) return place;
    }
  }
  return undefined;
}
