import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { addDoctor } from "./commands/doctor";
import { addEval } from "./commands/eval";
import { addExercises } from "./commands/exercises";
import { addGuard } from "./commands/guard";
import { addReplay } from "./commands/replay";
import { addTask } from "./commands/task";
import { InputError, messageOf } from "./errors";
import { warn } from "./output";

const program = new Command("socratic")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
for (const add of [addDoctor, addTask, addGuard, addReplay, addEval, addExercises]) add(program);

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
