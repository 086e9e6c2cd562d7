import { resolve } from "node:path";
import { createEngine, type Engine } from "../../engine";
import type { Settings } from "../../protocol/messages";
import type { Refusal } from "../../protocol/methods";
import { languageOf } from "../../tutor/source/languages";
import { largestSourceFile } from "../commands/task";
import { InputError } from "../errors";
import { readInput } from "../input";
import { warn } from "../output";
import type { Input, Surface } from "../../console/blocks";
import { Controller } from "../../console/controller";
import { PlainLines } from "../../console/plainLines";
import { projectRoot } from "../../system/projectRoot";
import { programRunner } from "./programRunner";
import { SavedFiles } from "./savedFiles";
import { Screen } from "./screen";

/** Tutors on one file until the session ends, and then ends the process. */
export async function watch(given: string, settings: Settings): Promise<void> {
  const file = resolve(given);
  const files = new SavedFiles(file, await readInput(given, largestSourceFile), (why) =>
    controller?.showFileProblem(why),
  );
  let controller: Controller | undefined;
  const engine = createEngine({
    openText: (uri) => (uri === files.uri ? files.text : undefined),
    show: (view) => controller?.show(view),
  });
  await engine.request("socratic/configure", settings);
  const place = { uri: files.uri, language: languageOf(file), root: projectRoot() };
  const start = (explore: boolean): Promise<Refusal | undefined> =>
    engine.request("socratic/start", { place, explore });
  const refusal = await start(false);
  const view = engine.view();
  if (refusal || !view) throw new InputError(refusal?.message ?? "The session could not start.");

  // Whatever ends the process, the journal is closed; that part of ending is synchronous.
  process.once("exit", () => void engine.request("socratic/leave", {}));
  const terminal = (controller = new Controller(
    engine,
    view,
    {
      file,
      settings,
      explore: () => start(true),
      runner: programRunner(file, () => files.readSaves(engine)),
    },
    (input) => openSurface(engine, input),
  ));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
    process.on(signal, () => terminal.quit());
  try {
    await files.follow(engine);
  } finally {
    terminal.close();
    await engine.dispose();
  }
  const last = engine.view();
  if (last?.journalProblem)
    warn(`${last.journalProblem.split(". ")[0]}. The end of this session was not saved.`);
  const comesBack = last?.journalled && last.endedBecause === "closed";
  warn(
    `The tutoring session has ended.${comesBack ? " Run the same command to carry on with it." : ""}`,
  );
  // Standard input, still open, would keep the process alive.
  process.stdout.write("", () => process.exit(0));
}

function openSurface(engine: Engine, input: Input): Surface {
  const { stdin, stdout, env } = process;
  if (stdin.isTTY && stdout.isTTY && env.TERM !== "dumb") return new Screen(input);
  return new PlainLines(
    (text) => stdout.write(text),
    () =>
      void engine.request("socratic/surface", { surface: "the plain output of socratic watch" }),
  ).listen(input);
}
