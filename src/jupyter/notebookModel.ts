import type { Engine } from "../engine";
import { keyNamesFor } from "../models/choice";
import type { ModelChoice, Settings } from "../protocol/messages";
import { courseWarnings, destinationText } from "../protocol/wording";
import { findCodex } from "../system/findCodex";
import { defaultPreferences } from "../tutor/preferences";
import type { Memory } from "./memory";
import type { Kernel } from "./messages";
import { modelNamed } from "./modelWords";

/** The model of one notebook: which it is, its key, and what the learner is told about it. */
export class NotebookModel {
  readonly settings: Settings;
  private readonly folder: string;

  constructor(
    private readonly engine: Engine,
    private readonly kernel: Kernel,
    private readonly memory: Memory,
    { folder, python }: { folder: string; python: string },
  ) {
    this.folder = folder;
    this.settings = {
      model: { provider: "builtin" },
      preferences: defaultPreferences,
      journal: true,
      // The learner is already running this notebook's code. Checks still wait for their approval.
      trusted: true,
      pythons: { "": python, [folder]: python },
    };
  }

  async start(): Promise<void> {
    const { server } = await this.engine.request("socratic/modelIn", { folder: this.folder });
    const key = server && (await this.kernel.secret("SOCRATIC_COURSE_KEY"));
    if (server && key) this.settings.keys = { [new URL(server).origin]: key };
    await this.use(this.memory.now.model ?? (await usualModel(process.env.SOCRATIC_MODEL?.trim())));
  }

  async choose(model: ModelChoice): Promise<void> {
    await this.use(model);
    this.memory.keep({ model });
    const refusal = await this.engine.request("socratic/useCourseModel", { folder: this.folder });
    if (refusal) throw new Error(refusal.message);
  }

  async notice(): Promise<string> {
    const { folder } = this;
    const course = await this.engine.request("socratic/course", { folder });
    const { model, isUnanswered } = await this.engine.request("socratic/modelIn", { folder });
    const otherwise = isUnanswered
      ? "Your course suggests a model. Nothing is sent until you accept it, under your first exercise."
      : "%socratic_model chooses a model.";
    const who = model
      ? `Model: ${model.name}. ${destinationText(model.destination)} So do its task and the end of its output.`
      : `The built-in tutor answers. ${destinationText(undefined)} ${otherwise}`;
    const rules = course
      ? [[`Course: ${course.name}.`, ...course.rules].join(" "), ...courseWarnings(course)]
      : [];
    return [who, ...rules].join("\n");
  }

  /** The engine, for dialogs: a model that is chosen in one is remembered. */
  noticingChoices(): Engine {
    const request: Engine["request"] = (method, params, signal) => {
      if (method === "socratic/configure") {
        this.settings.model = (params as Settings).model;
        this.memory.keep({ model: this.settings.model });
      }
      return this.engine.request(method, params, signal);
    };
    return { ...this.engine, request };
  }

  private async use(model: ModelChoice): Promise<void> {
    let apiKey: string | undefined;
    if (model.provider === "openai")
      for (const name of keyNamesFor(model.endpoint)) apiKey ??= await this.kernel.secret(name);
    this.settings.model = { ...model, apiKey };
    // A copy, so that the engine can tell the new settings from the old.
    await this.engine.request("socratic/configure", { ...this.settings });
  }
}

async function usualModel(preset: string | undefined): Promise<ModelChoice> {
  try {
    if (preset) return modelNamed(preset);
  } catch (error) {
    throw new Error(`Correct SOCRATIC_MODEL. ${(error as Error).message}`, { cause: error });
  }
  return { provider: (await findCodex()) ? "codex" : "builtin", isDefault: true };
}
