import type { Cue, View } from "../protocol/methods";
import {
  allowanceText,
  checksSummary,
  failureText,
  courseWarnings,
  cueText,
  outageText,
  planProgress,
  speakerOf,
  successionNote,
  tutorText,
} from "../protocol/wording";
import type { TutorTurn } from "../tutor/state/record";
import type { Excerpt } from "../tutor/view/sessionView";
import { clip } from "../tutor/text/clip";
import { exactLines, line, markdownLines, type Block, type Line, type Tone } from "./blocks";
import { checkpointBlocks, checkpointIsRunning } from "./checkpointBlocks";
import { invitationLines } from "./joinCourse";
import { taskQuestion } from "./taskQuestion";

const longestCodeLine = 200;
const shownFailures = 3;

/** What a view has to say, from the top down. */
export function sessionBlocks(view: View): Block[] {
  const blocks = checkpointIsRunning(view.checkpoint)
    ? [...checkpointBlocks(view.checkpoint), warnings(view)]
    : [
        ...background(view),
        ...dialogue(view, "during the task"),
        ...(view.phase === "complete" ? finish(view) : working(view)),
        { id: "invitation", focus: true, lines: invitationLines(view) },
      ];
  return blocks.filter(({ lines }) => lines.length > 0);
}

function when(condition: unknown, ...lines: Line[]): Line[] {
  return condition ? lines : [];
}

function background(view: View): Block[] {
  const { course, files } = view;
  const successor = successionNote(view, () => "/model switches to it.");
  const others = files.slice(1).map(({ path }) => path);
  return [
    { id: "tutor", lines: [line(tutorText(view), "muted")] },
    { id: "successor", lines: successor ? [line(successor, "muted")] : [] },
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

function dialogue(view: View, part: "during the task" | "after it"): Block[] {
  const { id, dialogue: turns, question } = view;
  return turns.flatMap((turn, index): Block | [] => {
    if (part !== (turn.afterTask ? "after it" : "during the task")) return [];
    const isLast = index === turns.length - 1;
    if (turn.role === "learner") {
      const lines = [line(turn.text, "plain", "You: ")];
      // What they type now is on their screen already. What they typed before a restart is not.
      return { id: `you ${index}`, piped: "at-start", focus: isLast && turn.afterTask, lines };
    }
    const speaker = speakerOf(turn);
    const said = { id: `${id} ${turn.id}`, piped: "once", spoken: true } as const;
    if (turn.id !== question?.id) {
      const tone = isLast && !turn.question ? "plain" : "muted";
      const lines = [
        ...replyAndPage(turn, view, tone),
        ...when(turn.question, line(turn.question ?? "", tone)),
      ];
      return { ...said, focus: tone === "plain", lines: saidBy(speaker, lines) };
    }
    const { cue, text, excerpt } = question;
    const lines = [
      ...saidBy(speaker, replyAndPage(turn, view, "plain")),
      line(cue ? `${speaker} asks about ${cueText(cue)}` : `${speaker} asks`, "strong"),
      line(text, "question"),
      ...(cue && excerpt ? codeAt(cue, excerpt) : []),
    ];
    return { ...said, focus: true, lines };
  });
}

function replyAndPage({ reply, page }: TutorTurn, { pages }: View, tone: Tone): Line[] {
  const lines = markdownLines(reply ?? "", tone);
  if (!page) return lines;
  const title = line(`Handbook: ${page.title}`, tone === "plain" ? "strong" : tone);
  return [...lines, line(""), title, ...markdownLines(pages[page.id] ?? "", tone), line("")];
}

/** The name goes before the first words, or on a line of its own above code or a list. */
function saidBy(speaker: string, lines: Line[]): Line[] {
  const [first, ...rest] = lines;
  if (!first) return [];
  return first.margin
    ? [line(`${speaker}:`, first.tone), ...lines]
    : [{ ...first, text: `${speaker}: ${first.text}` }, ...rest];
}

/** The question's lines are marked, between one line before and one after. */
function codeAt({ start, end }: Cue, { firstLine, lines }: Excerpt): Line[] {
  return lines.map((text, index) => {
    const number = firstLine + index;
    const marked = number >= start && number <= end;
    return {
      margin: `${marked ? ">" : " "} ${String(number).padStart(String(end + 1).length)} | `,
      text,
      tone: marked ? "plain" : "muted",
      exact: true,
    };
  });
}

function working(view: View): Block[] {
  const { phase, outage, plan, errorPage } = view;
  const step = plan.find(({ done }) => !done);
  return [
    {
      id: "plan",
      lines: when(
        plan.length,
        line(
          `Your plan: ${planProgress(plan)}.${step ? ` Now: ${step.text} (/plan to tick it)` : ""}`,
        ),
      ),
    },
    { id: "checks", lines: checks(view) },
    {
      id: "error page",
      lines: when(errorPage, line(`/page explains this error: ${errorPage?.title}`, "muted")),
    },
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
      lines: phase === "confirming" ? taskQuestion(view) : [],
    },
  ];
}

function warnings({ course, journalProblem, lowAllowance }: View): Block {
  const texts = [
    ...(lowAllowance ? [allowanceText(lowAllowance)] : []),
    ...(course ? courseWarnings(course) : []),
    ...(journalProblem ? [journalProblem] : []),
  ];
  return { id: "warnings", lines: texts.map((text) => line(text, "warning")) };
}

function checks({ checks: { on, running, report }, checksOnOffer }: View): Line[] {
  if (!on)
    return when(checksOnOffer, line(`Found: ${checksOnOffer}. /checks sets it up.`, "muted"));
  if (running || !report) return [line("Checks: running…", "muted")];
  const failures = report.failures
    .slice(0, shownFailures)
    .map((failure) => line(clip(`Fails: ${failureText(failure)}`, longestCodeLine), "muted", "- "));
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
    line(status.label, view.completionDoubt ? "warning" : "good"),
    line(status.detail),
    ...when(assisted, line("Recorded as assisted.", "muted")),
    line(
      `Ask about anything here. /notdone carries on.${canReveal ? " /reference shows another approach." : ""}`,
      "muted",
    ),
  ];
  const checkpointPart = checkpoint ? checkpointBlocks(checkpoint) : [];
  const talk = [...(reference ? [referenceBlock(reference)] : []), ...dialogue(view, "after it")];
  const completion = { id: "completion", focus: true, lines };
  const rest =
    checkpoint?.state === "over" ? [...talk, ...checkpointPart] : [...checkpointPart, ...talk];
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
    ...markdownLines(reference.approach),
    line("The model wrote it, and it has not been run.", "muted"),
    line(reference.reflection, "question"),
    line("Carrying on hides it, and records the task as assisted.", "muted"),
  ];
  return { ...block, spoken: true, lines };
}
