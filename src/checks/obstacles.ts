import { posix } from "node:path";
import type { LeftOut } from "./projectCopy";

const windowRefused =
  /TclError: (?:no display|couldn't connect to display)|No module named '_?tkinter'|Cannot load backend '\w+' which requires|HeadlessException|NoSuchDisplayException/;
/** These draw out of sight, and then wait for someone to close the window. */
const hiddenWindow = /\bdisplay\.set_mode\(|\bQApplication\(|\bpgzrun\.go\(/;
const notFound =
  /No such file|FileNotFound|NoSuchFile|ENOENT|not found|cannot find|No module named|unable to open/i;

export interface RunEvidence {
  code: string;
  /** What the code or its input names. */
  names: ReadonlySet<string>;
  leftOut: readonly LeftOut[];
  output: string;
  timedOut: boolean;
}

/** What in our way of running it may have made a run fail, and the next step. */
export function obstacleIn(evidence: RunEvidence): string | undefined {
  const { code, names, leftOut, output, timedOut } = evidence;
  if (windowRefused.test(output) || (timedOut && hiddenWindow.test(code))) {
    return (
      "This program opens a window, and the tutor never opens one. Run it yourself to see it. " +
      "Functions that draw nothing can be tested from a file that does not open the window."
    );
  }
  const complaints = output.split("\n").filter((line) => notFound.test(line));
  const missed = new Set(complaints.flatMap((line) => line.split(/['"\\/\s:(),]+/)));
  const modules = new Set([...output.matchAll(/No module named '(\w+)/g)].map(([, name]) => name));
  const wanted = leftOut.find(({ path, isFolder }) => {
    const { base, name, ext } = posix.parse(path);
    return (
      missed.has(base) || (ext === ".py" && modules.has(name)) || (!isFolder && names.has(base))
    );
  });
  if (wanted) return `The program uses ${wanted.path}, which the tutor's copy lacks. ${wanted.why}`;
  if (code.includes("\uFFFD") && output.includes("\uFFFD")) {
    return "Some letters in your code cannot be read. Type them again, and save the file as UTF-8.";
  }
  return undefined;
}
