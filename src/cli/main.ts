import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { addDoctor } from "./commands/doctor";
import { addEval } from "./commands/eval";
import { addExercises } from "./commands/exercises";
import { addExport } from "./commands/export";
import { addGuard } from "./commands/guard";
import { addLsp } from "./commands/lsp";
import { addReplay } from "./commands/replay";
import { addReport } from "./commands/report";
import { addTask } from "./commands/task";
import { addWatch } from "./commands/watch";
import { InputError, messageOf } from "./errors";
import { warn } from "./output";

const program = new Command("socratic")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
for (const add of [
  addWatch,
  addLsp,
  addDoctor,
  addExercises,
  addReport,
  addExport,
  addEval,
  addReplay,
  addTask,
  addGuard,
])
  add(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : 1),
);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  warn(`socratic: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
});
