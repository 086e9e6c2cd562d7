import { parse, type Options, type Program } from "acorn";
import { seenFrom, taskText } from "../checks/projectFiles";
import { ownFolder, sourceName } from "../checks/toolchains";
import { thisPlatform } from "../system/platform";
import { recordingLimits } from "../tutor/steps/format";
import { addHooks } from "./addHooks";
import program from "./programs/record.cjs?raw";
import { eventsFile, WrongUse, type Launch, type Recorder, type RecordingJob } from "./recorder";

// Node's inspector takes far too long over each step, so the copy gets hooks in its text instead.

const howToGetTools = "Node is at nodejs.org.";
const recorderFile = `./${ownFolder}/record.cjs`;
/** The hooks make each frame larger, so Node's 984 kB would hold fewer calls than in a plain run. */
const largerStack = thisPlatform().name === "windows" ? [] : ["--stack-size=1700"];

export const javascriptRecorder: Recorder = {
  howToGetTools,
  prepare: (job) => prepare(job, sourceName(job.subject), taskText(job.subject)),
};

export const typescriptRecorder: Recorder = {
  toolsOf: "javascript",
  howToGetTools,
  async prepare(job) {
    const { subject, scratch, tools } = job;
    const name = sourceName(subject).replace(/(?<!\.[cm]?ts)$/, ".ts");
    const stripped = await scratch.run(
      { ...tools.main, args: ["-e", stripTypes] },
      { input: taskText(subject) },
    );
    if (stripped.exitCode === cannotStrip) {
      throw new Error(
        "This Node cannot run TypeScript. Install Node 22.18 or newer from nodejs.org.",
      );
    }
    return prepare(job, name, stripped.exitCode === 0 ? stripped.stdout : taskText(subject));
  },
};

const cannotStrip = 3;
const stripTypes = `process.features.typescript || process.exit(${cannotStrip});
process.stdout.write(require("module").stripTypeScriptTypes(require("fs").readFileSync(0, "utf8")))`;

async function prepare(job: RecordingJob, name: string, source: string): Promise<Launch> {
  const { subject, input, scratch, tools } = job;
  if (subject.notebook) {
    throw new WrongUse("In a notebook, only Python can be recorded. Copy the cell into a file.");
  }
  const call = input.call?.trim().replace(/;$/, "");
  if (call !== undefined && !isExpression(call)) {
    throw new WrongUse(
      "The call is not a JavaScript expression. Write it like this: total([1, 2])",
    );
  }
  const tree = parseFile(source);
  // What cannot be parsed is run as it is, so that the error is in Node's words.
  const isParsed = typeof tree !== "number";
  const { text, sites } = isParsed ? addHooks(source, tree, call) : { text: source, sites: [] };
  const settings = {
    file: scratch.path(name),
    events: scratch.path(eventsFile),
    limits: recordingLimits,
    isCall: call !== undefined,
    sites,
    lines: source.split("\n").length,
    errorLine: isParsed ? undefined : tree,
  };
  await scratch.write(name, text);
  await scratch.write(recorderFile, program);
  await scratch.write(`${ownFolder}/job.json`, JSON.stringify(settings));
  // For a call, the recorder is the main module, so the file's `require.main` block does not run.
  const start =
    call === undefined ? ["--require", recorderFile, seenFrom(".", name)] : [recorderFile];
  return { run: { ...tools.main, args: [...largerStack, ...start] } };
}

/** The tree, or the line of the error. */
function parseFile(source: string): Program | number {
  const script = tryParse(source, "commonjs");
  if (typeof script !== "number") return script;
  const module = tryParse(source, "module");
  return typeof module === "number" ? Math.max(script, module) : module;
}

function isExpression(text: string): boolean {
  const tree = tryParse(`(${text}\n)`, "module");
  const [first, ...others] = typeof tree === "number" ? [] : tree.body;
  const whole = first?.type === "ExpressionStatement" ? first.expression : undefined;
  return whole?.type === "ParenthesizedExpression" && others.length === 0;
}

function tryParse(source: string, sourceType: Options["sourceType"]): Program | number {
  try {
    return parse(source, {
      ecmaVersion: "latest",
      sourceType,
      locations: true,
      preserveParens: true,
    });
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line ?? 1;
  }
}
