import { followAnchor } from "./anchors";
import type { CheckReport } from "./checks";
import type { Rung } from "./decision";
import type { FileIdentity } from "./events";
import type { ModelFailure, Provider } from "./model";
import type { Preferences } from "./preferences";
import type { DialogueTurn, Phase, SessionRecord } from "./record";
import type { ReferenceState } from "./reference";
import type { Session } from "./session";
import { outageLabels, statusOf, type Status } from "./status";
import { clip } from "./text/clip";

/** A place in a document as it is now. Lines count from 1; columns from 0, in UTF-16 units. */
export interface Cue {
  uri: string;
  path: string;
  start: number;
  end: number;
  point?: { line: number; from: number; to: number };
}

/** All that a surface may show of a tutoring session. */
export interface SessionView {
  id: string;
  phase: Phase;
  mode: SessionRecord["mode"];
  status: Status;
  task?: string;
  proposal?: string;
  files: FileIdentity[];
  tutor: { provider: Provider; name: string };
  outage?: ModelFailure & { label: string; until: number };
  question?: { id: number; text: string; rung?: Rung; cue?: Cue };
  dialogue: DialogueTurn[];
  checks: { on: boolean; running: boolean; report?: CheckReport };
  completion?: NonNullable<SessionRecord["completion"]>;
  assisted: boolean;
  /** Whether there is a model to write a reference, and no rule against showing one. */
  canReveal: boolean;
  reference?: ReferenceState & { ownCode: string };
}

const shownTurns = 40;
const shownCode = 20_000;

export function viewOf(session: Session, { attention }: Preferences): SessionView {
  const { record, reference, checks } = session;
  const { line, files } = session.parts;
  const turn = record.question?.turn;
  return {
    id: record.id,
    phase: record.phase,
    mode: record.mode,
    status: statusOf(session, attention),
    task: record.task?.text,
    proposal: record.proposal,
    files: record.files,
    tutor: line.model
      ? { provider: line.model.provider, name: line.model.name }
      : { provider: "builtin", name: "Built-in tutor" },
    outage: line.outage && {
      ...line.outage.failure,
      label: outageLabels[line.outage.failure.kind],
      until: line.outage.until,
    },
    question: turn && {
      id: turn.id,
      text: turn.question ?? "",
      rung: turn.rung,
      cue: cueOf(session),
    },
    dialogue: record.dialogue.slice(-shownTurns),
    checks: { on: checks.isOn, running: checks.isRunning, report: record.checks?.report },
    completion: record.completion,
    assisted: record.assisted,
    canReveal:
      line.model !== undefined &&
      !["not-installed", "signed-out"].includes(line.outage?.failure.kind ?? "") &&
      session.parts.rules().reference,
    reference: reference && {
      ...reference,
      ownCode: clip(files.textOf(files.main.path), shownCode),
    },
  };
}

function cueOf({ record, parts: { files } }: Session): Cue | undefined {
  const anchor = record.question?.turn.anchor;
  const file = record.files.find(({ path }) => path === anchor?.path);
  if (!record.question || !anchor || !file || files.oversized) return undefined;
  const text = files.textOf(file.path);
  const now = followAnchor(anchor, record.question.code, text)?.anchor;
  if (!now) return undefined;

  const { start, end, point } = now;
  const lines = point ? text.split("\n").slice(start - 1, end) : [];
  const offset = lines.findIndex((line) => line.includes(point ?? ""));
  const from = lines[offset]?.indexOf(point ?? "");
  return {
    uri: file.uri,
    path: file.path,
    start,
    end,
    point:
      point && from !== undefined
        ? { line: start + offset, from, to: from + point.length }
        : undefined,
  };
}
