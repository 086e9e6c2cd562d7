import { mkdir } from "node:fs/promises";
import { posix } from "node:path";
import { taskText } from "../checks/projectFiles";
import { javaPackage, ownFolder, programFor, sourceName } from "../checks/toolchains";
import { recordingLimits } from "../tutor/steps/format";
import { debuggerTimes, onOneLine, unbuiltCall } from "./debuggers";
import Bytecode from "./programs/java/Bytecode.java?raw";
import Call from "./programs/java/Call.java?raw";
import Json from "./programs/java/Json.java?raw";
import Picture from "./programs/java/Picture.java?raw";
import Reader from "./programs/java/Reader.java?raw";
import Recorder from "./programs/java/Recorder.java?raw";
import Relay from "./programs/java/Relay.java?raw";
import Tracer from "./programs/java/Tracer.java?raw";
import { eventsFile, WrongUse, type Recorder as LanguageRecorder } from "./recorder";

const classes = { Bytecode, Call, Json, Picture, Reader, Recorder, Relay, Tracer };
/** The compiler and the recorder are done before Java's slower optimiser could pay off. */
const quickStart = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const entryClass = "SocraticEntry";
const installJdk = "Install a full JDK, version 11 or newer, such as Temurin from adoptium.net.";
const notCode = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

export const javaRecorder: LanguageRecorder = {
  howToGetTools: `A JRE can only run Java. ${installJdk}`,
  async prepare({ subject, input, scratch, limits, tools }) {
    const { build, run } = await programFor(subject, tools);
    const file = sourceName(subject);
    const folders = javaPackage(taskText(subject));
    let programArgs = run.args;
    if (input.call !== undefined) {
      const { text, owner } = withCall(taskText(subject), input.call);
      await scratch.write(file, text);
      programArgs = [...run.args.slice(0, -1), [...folders, `${owner}$${entryClass}`].join(".")];
    }
    // In a folder of their own, the compiler cannot take them for the learner's classes.
    const sources = Object.keys(classes).map((name) => `${ownFolder}/socratic/${name}.java`);
    await mkdir(scratch.path(`${ownFolder}/socratic`));
    for (const [name, text] of Object.entries(classes)) {
      await scratch.write(`${ownFolder}/socratic/${name}.java`, text);
    }
    const { timeMs, ...times } = debuggerTimes(limits);
    const settings = Object.entries({
      ...recordingLimits,
      ...times,
      file,
      sourcePath: posix.join(...folders, file),
      events: eventsFile,
      isCall: Number(input.call !== undefined),
    }).map(([name, value]) => `-D${name}=${value}`);
    const recorder = [...quickStart, ...settings, "-cp", ownFolder, "socratic.Recorder"];
    const options = [...quickStart.map((option) => `-J${option}`), "-g", "-nowarn"];
    return {
      build: build && { ...build, args: [...options, ...build.args, ...sources] },
      run: { ...run, args: [...recorder, run.program, ...programArgs] },
      tool: true,
      timeMs,
      refuseBuild,
      explainFailure,
    };
  },
};

/**
 * Adds a class that makes the call, inside the class that has the method, so that private methods
 * can be called. It goes on the line of the opening brace, so every line keeps its number.
 */
function withCall(text: string, call: string): { text: string; owner: string } {
  const code = text.replace(notCode, (match) => " ".repeat(match.length));
  const depthAt = (index: number): number =>
    code.slice(0, index).split("{").length - code.slice(0, index).split("}").length;
  const tops = [...code.matchAll(/\b(?:class|interface|record)\s+([\p{L}\d_]+)[^{;]*\{/gu)].filter(
    ({ index }) => depthAt(index) === 0,
  );
  const method = /([\p{L}\d_]+)\s*\(/u.exec(call)?.[1];
  const declared = code.search(new RegExp(`\\bstatic\\b[^;={(]*\\s${method}\\s*\\(`));
  const top = tops.findLast(({ index }) => index < declared) ?? tops[0];
  if (!top?.[1]) throw new WrongUse("A call needs a class, and this file has none. Leave it out.");
  const owner = top[1];
  const body = `java.lang.Class.forName(${owner}.class.getName()); socratic.Call.run(() -> ${onOneLine(call)});`;
  const entry = `static class ${entryClass} { public static void main(String[] socraticArgs) throws Throwable { ${body} } }`;
  const at = top.index + top[0].length;
  return { text: text.slice(0, at) + entry + text.slice(at), owner };
}

function refuseBuild(complaint: string): Error | undefined {
  const [, place = "", quoted = ""] = /^(.*): error: .*\r?\n(.*)/m.exec(complaint) ?? [];
  if (place.includes(ownFolder)) {
    return new Error(`This Java lacks the debug interface that recording needs. ${installJdk}`);
  }
  if (!quoted.includes(entryClass)) return undefined;
  return unbuiltCall(complaint, "total(new int[] {1, 2}), or new Counter().next()");
}

function explainFailure(complaint: string): string {
  if (/SocketException|BindException|TransportTimeout/.test(complaint)) {
    return "Java's debugger needs a connection within this machine (127.0.0.1), and could not make one. The Codex sandbox forbids it: on Linux, install bubblewrap.";
  }
  const [cause] = complaint.trim().split("\n");
  return `Java could not record the program: ${cause}\n${installJdk} java and javac must both come from it.`;
}
