import type { Cue, View } from "../../protocol/methods";
import {
  checksSummary,
  courseWarnings,
  outageText,
  placeOf,
  tutorText,
} from "../../server/plainSurface";
import { clip } from "../../tutor/text/clip";
import { wordsSaid } from "../../tutor/text/spoken";
import { exactLines, line, type Block, type Line } from "./blocks";
import { checkpointBlocks, checkpointIsRunning } from "./checkpointBlocks";

/** The current text of one of the session's files. */
export type TextOf = (path: string) => string;

const mostCodeLines = 8;
const longestCodeLine = 200;
const shownFailures = 3;

/** What a view has to say, from the top down. */
export function sessionBlocks(view: View, textOf: TextOf): Block[] {
  const blocks = checkpointIsRunning(view.checkpoint)
    ? [...checkpointBlocks(view.checkpoint), warnings(view)]
    : [
        ...background(view),
        ...dialogue(view, textOf),
        ...(view.phase === "complete" ? finish(view) : working(view)),
      ];
  return blocks.filter(({ lines }) => lines.length > 0);
}

function when(condition: unknown, ...lines: Line[]): Line[] {
  return condition ? lines : [];
}

function background(view: View): Block[] {
  const { course, files } = view;
  const others = files.slice(1).map(({ path }) => path);
  return [
    { id: "tutor", lines: [line(tutorText(view), "muted")] },
    {
      id: "course",
      lines: course
        ? [line(`Course: ${course.name}`), ...course.rules.map((it) => line(it, "muted", "- "))]
        : [],
    },
    {
      id: "alerts",
      lines: when(
        course?.alertOffer,
        line("Your course asks to send alerts. None is sent unless you agree: /alerts.", "muted"),
      ),
    },
    { id: "files", lines: when(others.length, line(`Also read: ${others.join(", ")}`, "muted")) },
  ];
}

function dialogue({ id, dialogue: turns, question }: View, textOf: TextOf): Block[] {
  return turns.map((turn, index): Block => {
    const isLast = index === turns.length - 1;
    if (turn.role === "learner")
      return { id: `you ${index}`, piped: "never", lines: [line(turn.text, "plain", "You: ")] };
    const speaker = turn.author === "builtin" ? "Built-in tutor" : "Tutor";
    const said = { id: `${id} ${turn.id}`, piped: "once", spoken: true } as const;
    if (turn.id !== question?.id) {
      const words = wordsSaid(turn);
      const tone = isLast && !turn.question ? "plain" : "muted";
      return { ...said, focus: tone === "plain", lines: [line(`${speaker}: ${words}`, tone)] };
    }
    const { cue, text } = question;
    const lines = [
      ...when(turn.reply, line(`${speaker}: ${turn.reply}`)),
      line(cue ? `${speaker} asks about ${placeOf(cue)}` : `${speaker} asks`, "strong"),
      line(text, "question"),
      ...(cue ? codeAt(cue, textOf(cue.path)) : []),
    ];
    return { ...said, focus: true, lines };
  });
}

/** The question's lines are marked, between one line before and one after. */
function codeAt({ start, end }: Cue, text: string): Line[] {
  const first = Math.max(1, start - 1);
  const last = Math.min(end + 1, first + mostCodeLines - 1);
  const rows = text
    .trimEnd()
    .split("\n")
    .slice(first - 1, last);
  return rows.map((row, index) => {
    const number = first + index;
    const marked = number >= start && number <= end;
    return {
      margin: `${marked ? ">" : " "} ${String(number).padStart(String(last).length)} | `,
      text: clip(row, longestCodeLine),
      tone: marked ? "plain" : "muted",
      exact: true,
    };
  });
}

function working(view: View): Block[] {
  const { phase, proposal, outage } = view;
  const ask = proposal
    ? [
        line("Is this your task?", "strong"),
        line(proposal, "question"),
        line("Type yes, or type the task in your own words."),
      ]
    : [
        line("What should your code do?", "question"),
        line("Type the task here, or save it in a comment that starts with @socratic-task."),
      ];
  return [
    { id: "checks", lines: checks(view) },
    {
      id: "outage",
      lines: outage
        ? [
            line(outageText(outage), "warning"),
            line("/retry tries again. /model chooses another.", "muted"),
          ]
        : [],
    },
    warnings(view),
    {
      id: "confirm",
      focus: true,
      lines: when(phase === "confirming", ...ask, line("/explore goes on without one.", "muted")),
    },
  ];
}

function warnings({ course, journalProblem }: View): Block {
  const texts = [
    ...(course ? courseWarnings(course) : []),
    ...(journalProblem ? [journalProblem] : []),
  ];
  return { id: "warnings", lines: texts.map((text) => line(text, "warning")) };
}

function checks({ checks: { on, running, report }, checksOnOffer }: View): Line[] {
  if (!on)
    return when(checksOnOffer, line(`Found: ${checksOnOffer}. /checks sets it up.`, "muted"));
  if (running || !report) return [line("Checks: running…", "muted")];
  const failures = report.failures.slice(0, shownFailures).map(({ input, actual, expected }) => {
    const gave = actual === undefined ? "" : ` gave ${actual || "nothing"}`;
    const not = expected === undefined ? "" : `, not ${expected}`;
    return line(clip(`${input || "no input"}${gave}${not}`, longestCodeLine), "muted", "- ");
  });
  return [
    line(checksSummary(report)),
    ...failures,
    ...when(
      report.source === "generated",
      line("The model wrote these cases, so they can be wrong.", "muted"),
    ),
    ...when(
      report.output && report.outcome !== "passed",
      line("/output shows what they printed.", "muted"),
    ),
  ];
}

function finish(view: View): Block[] {
  const { status, assisted, canReveal, reference, checkpoint } = view;
  const lines = [
    line(status.label, "good"),
    line(status.detail),
    ...when(assisted, line("Recorded as assisted.", "muted")),
    line(`/notdone carries on.${canReveal ? " /reference shows another approach." : ""}`, "muted"),
  ];
  const after = checkpoint ? checkpointBlocks(checkpoint) : [];
  const shown = reference ? [referenceBlock(reference)] : [];
  const completion = { id: "completion", focus: true, lines };
  const rest = checkpoint?.state === "over" ? [...shown, ...after] : [...after, ...shown];
  return [warnings(view), completion, ...rest];
}

function referenceBlock(reference: NonNullable<View["reference"]>): Block {
  const block = { id: "reference", focus: true };
  if (reference.state === "writing")
    return { ...block, lines: [line("Writing a reference approach…", "muted")] };
  if (reference.state === "failed")
    return { ...block, lines: [line(reference.message, "warning")] };
  const lines = [
    line("Another approach", "strong"),
    ...exactLines(reference.code),
    line(reference.approach),
    line("The model wrote it, and it has not been run.", "muted"),
    line(reference.reflection, "question"),
    line("Carrying on hides it, and records the task as assisted.", "muted"),
  ];
  return { ...block, spoken: true, lines };
}
