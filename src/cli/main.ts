import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { InputError, messageOf } from "./errors";
import { warn } from "./output";

const program = new Command("socratic")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
const commands: Record<string, () => Promise<(program: Command) => void>> = {
  watch: async () => (await import("./commands/watch")).addWatch,
  lsp: async () => (await import("./commands/lsp")).addLsp,
  doctor: async () => (await import("./commands/doctor")).addDoctor,
  check: async () => (await import("./commands/check")).addCheck,
  "hand-in": async () => (await import("./commands/handIn")).addHandIn,
  steps: async () => (await import("./commands/steps")).addSteps,
  exercises: async () => (await import("./commands/exercises")).addExercises,
  course: async () => (await import("./commands/course")).addCourse,
  practise: async () => (await import("./commands/practise")).addPractise,
  report: async () => (await import("./commands/report")).addReport,
  export: async () => (await import("./commands/export")).addExport,
  eval: async () => (await import("./commands/eval")).addEval,
  replay: async () => (await import("./commands/replay")).addReplay,
  task: async () => (await import("./commands/task")).addTask,
  guard: async () => (await import("./commands/guard")).addGuard,
};

/** Loads only the command that was named, since loading all of them slows each start. */
async function run(): Promise<void> {
  const named = Object.entries(commands).filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : Object.entries(commands))
    (await load())(program);
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : 1),
);

run().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  warn(`socratic: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
});
