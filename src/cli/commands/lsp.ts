import { Option, type Command } from "commander";
import { settingsFrom, withTutorOptions, type TutorOptions } from "../tutorOptions";

export function addLsp(program: Command): void {
  withTutorOptions(program.command("lsp"))
    .description("tutor in any editor, as a language server")
    .option("--stdio", "speak over standard input and output (the only way)")
    // Some clients add this by themselves, and the server library reads it.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async (options: TutorOptions) => {
      const settings = settingsFrom(options);
      const { serveStandardLsp } = await import("../../lsp/standard/serve");
      serveStandardLsp(settings);
    });
}
