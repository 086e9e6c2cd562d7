import { Option, type Command } from "commander";
import type { Settings } from "../protocol/messages";
import { defaultPreferences, preferencesSchema, type Preferences } from "../tutor/preferences";
import { choiceFrom, withProviderOptions, type ProviderOptions } from "./providerOptions";

export interface TutorOptions extends ProviderOptions {
  attention: Preferences["attention"];
  journal: boolean;
  namesNoModel?: boolean;
}

export function withTutorOptions(command: Command): Command {
  return withProviderOptions(command, "codex")
    .addOption(
      new Option("--attention <level>", "how readily the tutor looks")
        .choices(preferencesSchema.shape.attention.unwrap().options)
        .default(defaultPreferences.attention),
    )
    .option("--no-journal", "keep no journal")
    .hook("preAction", (it) => {
      const isNamed = ["provider", "model"].some((name) => it.getOptionValueSource(name) === "cli");
      it.setOptionValue("namesNoModel", !isNamed);
    });
}

export function settingsFrom(options: TutorOptions): Settings {
  return {
    model: { ...choiceFrom(options), isDefault: options.namesNoModel },
    preferences: { ...defaultPreferences, attention: options.attention },
    journal: options.journal,
    // No approval is remembered here, so nothing runs until the learner has read it this time.
    trusted: true,
  };
}
