import { levelSchema } from "../../learning/events";
import type { Action, CheckpointAction } from "../../protocol/methods";
import { needsTask, saveBeside } from "../../server/plainSurface";
import { controlIn } from "../../tutor/plainWords";
import { exactLines, line } from "./blocks";
import { checkpointIsRunning } from "./checkpointBlocks";
import { confirm, dialog, refusal, yesOrNo, type Context, type Outcome, type Step } from "./dialog";
import { askAboutAlerts, chooseModel, setUpChecks } from "./setUp";

interface Command {
  /** As /help shows it. */
  help: string;
  run(context: Context, argument: string): Step;
}

async function act(context: Context, action: Action): Promise<Outcome> {
  return refusal(await context.request("socratic/act", action));
}

async function step(context: Context, action: CheckpointAction): Promise<Outcome> {
  return refusal(await context.request("socratic/checkpoint", action));
}

async function save(context: Context, what: "summary" | "record"): Promise<Outcome> {
  const document = await context.request(`socratic/${what}`, {});
  if ("problem" in document) return { refused: document.problem };
  return { done: `Saved ${await saveBeside(context.file, what, document.markdown)}` };
}

const taskFirst = "Say what the task is first: type it here, or /explore without one.";
const isComplete = "This task is complete. /notdone carries on.";

/** The engine's own refusals name buttons, so these two are worded for a terminal. */
function ask(context: Context, action: Action): Step {
  if (needsTask(context.view)) return { refused: taskFirst };
  return context.view.phase === "complete" ? { refused: isComplete } : act(context, action);
}

export const commands: Record<string, Command> = {
  nudge: { help: "(^N) Ask for a nudge", run: (context) => ask(context, { kind: "nudge" }) },
  checks: {
    help: "(^R) Run the checks, or set them up",
    run: (context, command) =>
      context.view.checks.on && !command
        ? ask(context, { kind: "checks" })
        : setUpChecks(context, command),
  },
  setup: { help: "Change the checks, or switch them off", run: setUpChecks },
  output: {
    help: "Show what the checks printed",
    run: ({ view }) =>
      view.checks.report?.output
        ? dialog(exactLines(view.checks.report.output))
        : { refused: "No check has printed anything." },
  },
  dispute: {
    help: "Dispute the first failing case that the model wrote",
    run: async (context) => {
      const { source, failures: [failure] = [] } = context.view.checks.report ?? {};
      if (source !== "generated" || !failure) return { refused: "No generated case is failing." };
      await context.request("socratic/dispute", { id: failure.id });
      return { done: `Disputed ${failure.input}` };
    },
  },
  pause: { help: "(^P) Pause: nothing is sent", run: (context) => ask(context, { kind: "pause" }) },
  resume: { help: "(^P) Resume", run: (context) => ask(context, { kind: "resume" }) },
  dismiss: { help: "Close the question", run: (context) => act(context, { kind: "dismiss" }) },
  done: { help: "I think I'm done", run: (context) => ask(context, { kind: "done" }) },
  notdone: { help: "I'm not done after all", run: (context) => act(context, { kind: "not-done" }) },
  task: {
    help: "Show the whole task; with words, change it",
    run: (context, text) =>
      text
        ? act(context, { kind: "set-task", text })
        : dialog([line(context.view.task ?? "There is no task.")]),
  },
  explore: {
    help: "Start again with no task",
    run: async (context) => refusal(await context.explore()),
  },
  drop: {
    help: "Stop reading the other file that you name",
    run: (context, path) =>
      context.view.files.findIndex((file) => file.path === path) > 0
        ? act(context, { kind: "remove-file", path })
        : { refused: "Name one of the files after “Also read”." },
  },
  model: { help: "(^O) Choose a model", run: chooseModel },
  retry: {
    help: "Try the model again",
    run: (context) =>
      checkpointIsRunning(context.view.checkpoint)
        ? step(context, { kind: "retry" })
        : act(context, { kind: "retry" }),
  },
  reference: {
    help: "Show another approach, which ends the task",
    run: (context) => {
      const { phase, canReveal } = context.view;
      if (phase === "complete" || !canReveal) return act(context, { kind: "reveal" });
      const warning = line("End the task, and see an approach? It will not count as solved.");
      return confirm([warning], () => act(context, { kind: "give-up" }));
    },
  },
  skip: {
    help: "Skip or stop the checkpoint",
    run: (context) => step(context, { kind: "finish" }),
  },
  record: { help: "Save your reasoning record", run: (context) => save(context, "record") },
  summary: { help: "Save a summary for a teacher", run: (context) => save(context, "summary") },
  alerts: { help: "Allow or withdraw your course's alerts", run: askAboutAlerts },
  end: { help: "(^X) End the session", run: (context) => act(context, { kind: "end" }) },
  help: {
    help: "Show this list",
    run: () =>
      dialog([
        line("Type a reply, or a command. ^ is Ctrl. The arrow keys scroll.", "strong"),
        ...Object.entries(commands).map(([name, { help }]) =>
          line(help, "plain", `/${name}`.padEnd(11)),
        ),
      ]),
  },
};

/** Undefined for a line that is not a command, such as “// a comment” or “/ 2”. */
export function runCommand(context: Context, text: string): Step | undefined {
  const [, word, argument = ""] = /^\/([a-z][a-z-]*)(?:\s+(.*))?$/is.exec(text) ?? [];
  if (!word) return undefined;
  const name = word.toLowerCase().replaceAll("-", "");
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) return { refused: `There is no command /${word}. /help lists them.` };
  if (
    context.view.closedBook &&
    !["skip", "retry", "model", "end", "help", "notdone"].includes(name)
  )
    return { refused: "The book is closed. Answer, or /skip." };
  return command.run(context, argument);
}

/** A line that is no command means what the page is asking for. */
export function takeWords(context: Context, text: string): Step {
  const { checkpoint, proposal } = context.view;
  if (text === "") return null;
  const control = controlIn(text);
  if (control && (control === "end" || checkpoint?.state !== "asking"))
    return control === "not-now"
      ? act(context, { kind: control })
      : (runCommand(context, `/${control}`) ?? null);
  if (checkpoint?.state === "asking") return step(context, { kind: "answer", text });

  const agreed = yesOrNo(text);
  if (checkpoint?.state === "cleared") {
    if (agreed === undefined) return { refused: "Type yes or no." };
    return step(context, { kind: agreed ? "step-up" : "finish" });
  }
  const level = checkpoint?.state === "offered" && levelSchema.options[Number(text) - 1];
  if (level) return step(context, { kind: "begin", level });
  if (!needsTask(context.view)) return ask(context, { kind: "reply", text });
  if (agreed === undefined) return act(context, { kind: "set-task", text });
  if (agreed && proposal) return act(context, { kind: "set-task", text: proposal });
  return { refused: "Type the task in your own words." };
}
