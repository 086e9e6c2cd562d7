import { resolve } from "node:path";
import type { Settings } from "../../protocol/messages";
import type { Problem } from "../../protocol/methods";
import { TutorHost } from "../../server/tutorHost";
import { languageOf } from "../../tutor/languages";
import { largestSourceFile } from "../commands/task";
import { InputError } from "../errors";
import { readInput } from "../input";
import { warn } from "../output";
import type { Input, Surface } from "./blocks";
import { Controller } from "./controller";
import { PlainLines } from "./plainLines";
import { projectRoot } from "./projectRoot";
import { SavedFiles } from "./savedFiles";
import { Screen } from "./screen";

/** Tutors on one file until the session ends, and then ends the process. */
export async function watch(given: string, settings: Settings): Promise<void> {
  const file = resolve(given);
  const files = new SavedFiles(file, await readInput(given, largestSourceFile));
  let controller: Controller | undefined;
  const host = new TutorHost({
    openText: (uri) => (uri === files.uri ? files.text : undefined),
    show: (view) => controller?.show(view),
  });
  host.configure(settings);
  const place = { uri: files.uri, language: languageOf(file), root: projectRoot() };
  const start = (explore: boolean): Promise<Problem> => host.start({ place, explore });
  const problem = await start(false);
  if (problem || !host.current) throw new InputError(problem ?? "The session could not start.");

  // Whatever ends the process, the journal is closed; that part of ending is synchronous.
  process.once("exit", () => host.current?.act({ kind: "end" }));
  const terminal = (controller = new Controller(
    host,
    host.current.view(),
    { file, explore: () => start(true) },
    (input) => openSurface(host, input),
  ));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
    process.on(signal, () => terminal.quit());
  try {
    await files.follow(host, (why) => terminal.showFileProblem(why));
  } finally {
    terminal.close();
    await host.dispose();
  }
  warn("The tutoring session has ended.");
  // Standard input, still open, would keep the process alive.
  process.stdout.write("", () => process.exit(0));
}

function openSurface(host: TutorHost, input: Input): Surface {
  const { stdin, stdout, env } = process;
  if (stdin.isTTY && stdout.isTTY && env.TERM !== "dumb") return new Screen(input);
  return new PlainLines(
    (text) => stdout.write(text),
    () => host.current?.noteSurface("the plain output of socratic watch"),
  ).listen(input);
}
