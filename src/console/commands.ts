import { levelSchema } from "../learning/events";
import { isWaitingForTask } from "../protocol/clientHelpers";
import type { CheckpointAction } from "../protocol/methods";
import { givingUp } from "../protocol/wording";
import { saveBeside } from "../system/saveBeside";
import { controlIn } from "../tutor/dialogue/learnerIntent";
import { exactLines, line } from "./blocks";
import { checkpointIsRunning } from "./checkpointBlocks";
import {
  act,
  confirm,
  dialog,
  outcomeOf,
  yesOrNo,
  type Context,
  type Outcome,
  type Step,
} from "./dialog";
import { joinCourse } from "./joinCourse";
import { plan } from "./plan";
import { runProgram } from "./programRun";
import { askAboutAlerts, chooseModel, setUpChecks } from "./setUp";
import { watchRun } from "./steps";
import { offerLines } from "./taskQuestion";

interface Command {
  /** As /help shows it. */
  help: string;
  run(context: Context, argument: string): Step;
}

async function step(context: Context, action: CheckpointAction): Promise<Outcome> {
  return outcomeOf(await context.request("socratic/checkpoint", action));
}

async function save(context: Context, what: "summary" | "record"): Promise<Outcome> {
  const document = await context.request(`socratic/${what}`, {});
  if ("code" in document) return outcomeOf(document);
  return { done: `Saved ${await saveBeside(context.file, what, document.markdown)}` };
}

export const commands: Record<string, Command> = {
  nudge: { help: "(^N) Ask for a nudge", run: (context) => act(context, { kind: "nudge" }) },
  smaller: {
    help: "Ask for a smaller step",
    run: (context) => act(context, { kind: "smaller-step" }),
  },
  page: {
    help: "Read the handbook's page on your error, or one that may help",
    run: (context) => act(context, { kind: "page" }),
  },
  plan: { help: "Show your plan; add WORDS, tick 1 or remove 1 changes it", run: plan },
  watch: {
    help: "Run your program once and list its steps; add a call, or text to type",
    run: watchRun,
  },
  show: {
    help: "Show the answer to a prediction",
    run: (context) => act(context, { kind: "show-me" }),
  },
  run: {
    help: "Run your program, for the tutor to read; add a command if you like",
    run: runProgram,
  },
  stop: { help: "(^C) Stop your program", run: () => null },
  checks: {
    help: "(^R) Run the checks, or set them up",
    run: (context, command) =>
      context.view.checks.on && !command
        ? act(context, { kind: "checks" })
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
  pause: { help: "(^P) Pause: nothing is sent", run: (context) => act(context, { kind: "pause" }) },
  resume: { help: "(^P) Resume", run: (context) => act(context, { kind: "resume" }) },
  dismiss: { help: "Close the question", run: (context) => act(context, { kind: "dismiss" }) },
  done: { help: "I think I'm done", run: (context) => act(context, { kind: "done" }) },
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
    run: async (context) => outcomeOf(await context.explore()),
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
    help: "Show a whole solution, which ends the task",
    run: (context) => {
      const { actions } = context.view;
      if (!actions.includes("give-up")) return act(context, { kind: "reveal" });
      const lines = [
        givingUp,
        actions.includes("smaller-step") && "/smaller asks for a smaller step instead.",
        actions.includes("page") && "/page shows a page that may help.",
        "Show the solution?",
      ].flatMap((text) => (text ? line(text) : []));
      return confirm(lines, () => act(context, { kind: "give-up" }));
    },
  },
  skip: {
    help: "Skip or stop the checkpoint",
    run: (context) => step(context, { kind: "finish" }),
  },
  predict: {
    help: "Predict what your finished code does; this runs it",
    run: (context) => step(context, { kind: "predict" }),
  },
  explain: {
    help: "Have the checkpoint's question explained",
    run: (context) => step(context, { kind: "explain" }),
  },
  again: {
    help: "Have another go at the checkpoint, on a new case",
    run: (context) => step(context, { kind: "again" }),
  },
  record: { help: "Save your reasoning record", run: (context) => save(context, "record") },
  summary: { help: "Save a summary for a teacher", run: (context) => save(context, "summary") },
  join: { help: "Accept your course's model and checks; /join no declines", run: joinCourse },
  alerts: { help: "Allow or withdraw your course's alerts", run: askAboutAlerts },
  quit: {
    help: "(^X) Leave, and carry on from here next time",
    run: (context) => context.request("socratic/leave", {}).then(() => null),
  },
  end: {
    help: "End the session: next time starts a new conversation",
    run: (context) => act(context, { kind: "end" }),
  },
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
  if (name === "run" && checkpointIsRunning(context.view.checkpoint))
    return { refused: "Finish the checkpoint first, or /skip." };
  if (
    context.view.closedBook &&
    !["skip", "explain", "retry", "model", "quit", "end", "help", "notdone"].includes(name)
  )
    return { refused: "The book is closed. Answer, or /skip." };
  return command.run(context, argument);
}

/** A line that is no command means what the page is asking for. */
export function takeWords(context: Context, text: string): Step {
  const { checkpoint, proposal, taskOffers } = context.view;
  const control = controlIn(text);
  const isPredicting = checkpoint?.state === "predicting";
  if (
    control !== "end" &&
    (checkpoint?.state === "teaching" || (isPredicting && checkpoint.marked))
  )
    return step(context, { kind: "continue" });
  if (text === "") return null;
  const isAsking = isPredicting || checkpoint?.state === "asking";
  if (control && (control === "end" || !isAsking))
    return control === "not-now"
      ? act(context, { kind: control })
      : (runCommand(context, `/${control}`) ?? null);
  if (isAsking) return step(context, { kind: "answer", text });

  const agreed = yesOrNo(text);
  if (checkpoint?.state === "cleared") {
    if (agreed === undefined) return { refused: "Type yes or no." };
    return step(context, { kind: agreed ? "step-up" : "finish" });
  }
  const offered = checkpoint?.state === "offered" && checkpoint;
  if (offered && offered.canPredict && text === "4") return step(context, { kind: "predict" });
  const isInvited = offered || (checkpoint?.state === "over" && checkpoint.invitation);
  const level = isInvited && levelSchema.options[Number(text) - 1];
  if (level) return step(context, { kind: "begin", level });
  if (!isWaitingForTask(context.view.phase)) return act(context, { kind: "reply", text });
  if (taskOffers && /^\d$/.test(text)) {
    const offer = taskOffers[Number(text) - 1];
    if (!offer) return { refused: "No task has that number. Type yes, or the task itself." };
    return confirm(offerLines(offer, context.view), () =>
      act(context, { kind: "set-task", text: offer.text }),
    );
  }
  if (agreed === undefined) return act(context, { kind: "set-task", text });
  if (agreed && proposal) return act(context, { kind: "set-task", text: proposal });
  return { refused: "Type the task in your own words." };
}
