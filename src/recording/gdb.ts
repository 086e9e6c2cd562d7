import { realpath } from "node:fs/promises";
import { installation } from "../checks/confine";
import { seenFrom } from "../checks/projectFiles";
import { findTool, ownFolder, programFor, sourceName, type Step } from "../checks/toolchains";
import { thisPlatform } from "../system/platform";
import { recordingLimits } from "../tutor/steps/format";
import { debuggerTimes, lastLine, onOneLine, unbuiltCall } from "./debuggers";
import callEntry from "./programs/gdb/call.c?raw";
import calls from "./programs/gdb/calls.py?raw";
import layouts from "./programs/gdb/layouts.py?raw";
import memory from "./programs/gdb/memory.py?raw";
import output from "./programs/gdb/output.py?raw";
import record from "./programs/gdb/record.py?raw";
import source from "./programs/gdb/source.py?raw";
import stops from "./programs/gdb/stops.py?raw";
import tracer from "./programs/gdb/tracer.py?raw";
import unbuffered from "./programs/gdb/unbuffered.c?raw";
import values from "./programs/gdb/values.py?raw";
import { eventsFile, type Recorder, type RecordingJob } from "./recorder";

const modules = { calls, layouts, memory, output, record, source, stops, tracer, values };
const start = `python import runpy, sys; sys.path.insert(0, "${ownFolder}"); runpy.run_path("${ownFolder}/record.py")`;
/** gdb reads no settings or scripts of anyone's, and looks nowhere for more debug information. */
const isolation = ["set auto-load off", "set debug-file-directory"];

/** Such as `(int[]){1, 2}`, with rows or without. */
const arrayLiteral = /\(([\w\s*]+)((?:\[\d*\])+)\)\s*(\{(?:[^{}]|\{[^{}]*\})*\})/g;

/** C and C++. */
export const gdbRecorder: Recorder = {
  async prepare(job) {
    const { subject, input, scratch, limits, tools } = job;
    const gdb = await findTool("gdb");
    if (!gdb)
      throw new Error(`gdb records C and C++, and was not found. ${thisPlatform().howToGetGdb}`);
    const program = await realpath(gdb.program);
    const { build, run } = await programFor(subject, tools);
    const { recordingMs, programMs, timeMs } = debuggerTimes(limits);
    const file = seenFrom(".", sourceName(subject));
    const settings = {
      file,
      events: eventsFile,
      limits: recordingLimits,
      recordingMs,
      programMs,
      isCall: input.call !== undefined,
      null: subject.language === "c" ? "NULL" : "nullptr",
      system: thisPlatform().os,
    };
    await scratch.write(`${ownFolder}/job.json`, JSON.stringify(settings));
    for (const [name, text] of Object.entries(modules)) {
      await scratch.write(`${ownFolder}/${name}.py`, text);
    }
    const early = isolation.flatMap((command) => ["-iex", command]);
    return {
      build: build && (await forDebugging(build, file, job)),
      run: { ...gdb, program, args: ["-nx", "-batch", ...early, "-ex", start, run.program] },
      // gdb starts the program through a shell, and the learner's may have start-up files.
      env: { SHELL: "/bin/sh", DEBUGINFOD_URLS: "" },
      readable: [installation(program)],
      tool: true,
      timeMs,
      refuseBuild: (complaint) =>
        input.call !== undefined && isAboutCall(complaint, input.call)
          ? unbuiltCall(complaint, "total((int[]){1, 2}, 2)")
          : undefined,
      explainFailure,
    };
  },
};

async function forDebugging(build: Step, file: string, job: RecordingJob): Promise<Step> {
  const { subject, input, scratch } = job;
  // With no warnings, the first thing that the compiler says is the first error.
  const args = ["-g", "-O0", "-w", ...build.args];
  if (input.call !== undefined) {
    const entry = `${ownFolder}/socraticCall.${subject.language}`;
    const { call, arrays } = withNamedArrays(onOneLine(input.call), subject.language);
    const names = { FILE: `"${file}"`, ARRAYS: arrays, CALL: call };
    const defined = Object.entries(names).map(
      ([name, text]) => `#define SOCRATIC_${name} ${text}\n`,
    );
    await scratch.write(entry, defined.join("") + callEntry);
    args.splice(args.indexOf(file), 1, "-iquote", ".", entry);
  }
  if (thisPlatform().name === "windows") {
    await scratch.write(`${ownFolder}/unbuffered.c`, unbuffered);
    args.push(`${ownFolder}/unbuffered.c`);
  }
  return { ...build, args };
}

/** Only a named array has a length that gdb knows, and only such a string may be changed. */
function withNamedArrays(written: string, language: string): { call: string; arrays: string } {
  const arrays: string[] = [];
  const named = (type: string, sizes: string, items: string): string => {
    const name = `socraticArgument${arrays.length + 1}`;
    arrays.push(`${type} ${name}${sizes} = ${items};`);
    return name;
  };
  let call = written.replace(arrayLiteral, (_, type: string, sizes: string, items: string) =>
    named(type, sizes, items),
  );
  if (language === "c" && !call.includes("{")) {
    call = call.replace(/(?<!')"(?:\\.|[^"\\])*"/g, (text) => named("char", "[]", text));
  }
  return { call, arrays: arrays.join(" ") };
}

/** The first error is in the generated entry, or the linker misses a function of the call. */
function isAboutCall(complaint: string, call: string): boolean {
  const missing = /undefined reference to .(\w+)/.exec(complaint)?.[1];
  if (missing) return call.split(/\W+/).includes(missing);
  return /^.*\berror\b/m.exec(complaint)?.[0].includes("socraticCall") ?? false;
}

function explainFailure(complaint: string): string {
  if (/Python.* not supported|Undefined command: "python/.test(complaint)) {
    return `This gdb was built without Python, which recording needs. ${thisPlatform().howToGetGdb}`;
  }
  if (/ptrace|Could not trace|Mach task port/i.test(complaint)) {
    return "This system does not let gdb follow a program (ptrace is forbidden). On Linux, install bubblewrap, and see that kernel.yama.ptrace_scope is 0 or 1. Start a container with --cap-add=SYS_PTRACE.";
  }
  return `gdb could not record the program: ${lastLine(complaint)}\nRecording needs gdb 10 or newer, with Python. ${thisPlatform().howToGetGdb}`;
}
