import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../protocol/methods";
import { speakerOf } from "../../protocol/wording";
import { Button, Words } from "../elements";
import { shortcut } from "../host";
import { Checkpoint } from "./checkpoint";
import { Completion, Reference } from "./completion";
import { Markdown } from "../markdown";
import type { SessionProps } from "./task";
import { Thread, type Entry } from "./thread";

type Turn = View["dialogue"][number];
type TutorTurn = Extract<Turn, { role: "tutor" }>;

/** All that was said, with the completion and what followed it in their place. */
export function Conversation({
  view,
  act,
  requests,
  children,
}: SessionProps & { requests: number; children: ComponentChildren }): JSX.Element {
  const { dialogue, phase, reference, checkpoint } = view;
  const keys = keysOf(dialogue);
  const entries = dialogue.map((turn, index): Entry => ({
    key: keys[index] ?? "",
    content: <Said view={view} act={act} turn={turn} />,
  }));
  const ending: Entry[] = [];
  if (phase === "complete")
    ending.push({ key: "completion", content: <Completion view={view} act={act} /> });
  if (reference) {
    const key = `reference ${reference.state}`;
    ending.push({ key, content: <Reference view={view} reference={reference} /> });
  }
  entries.splice(dialogue.findLastIndex(({ afterTask }) => !afterTask) + 1, 0, ...ending);
  if (checkpoint?.state === "over")
    entries.push({
      key: "verdicts",
      content: (
        <Checkpoint checkpoint={checkpoint} act={act}>
          <Button kind="link" onClick={shortcut("record")}>
            Reasoning record
          </Button>
          {document.body.dataset.page !== "notebook" && (
            <Button kind="link" onClick={shortcut("showProgress")}>
              What to practise next
            </Button>
          )}
        </Checkpoint>
      ),
    });

  return (
    <Thread entries={entries} requests={requests}>
      <Presence view={view} />
      {children}
    </Thread>
  );
}

/** A learner's turn has no id, so it is counted from the tutor's turn before it. */
function keysOf(dialogue: Turn[]): string[] {
  let id = 0;
  let since = 0;
  return dialogue.map((turn) => {
    if (turn.role === "tutor") id = turn.id;
    since = turn.role === "tutor" ? 0 : since + 1;
    return `turn ${id} ${since}`;
  });
}

/** What the tutor is doing, when no card says so. */
function Presence({ view: { answering, status, phase } }: { view: View }): JSX.Element | null {
  if (answering) return <p class="muted answering">The tutor is thinking…</p>;
  if (phase === "complete" || ["question", "outage", "low-allowance"].includes(status.kind))
    return null;
  return (
    <p class="muted">
      <strong>{status.label}.</strong> {status.detail}
    </p>
  );
}

function Said({ view, act, turn }: SessionProps & { turn: Turn }): JSX.Element {
  if (turn.role === "learner") {
    return (
      <p class="said learner">
        <span class="unseen">You: </span>
        <Words text={turn.text} />
      </p>
    );
  }
  const { reply, page, question } = turn;
  const isOpen = turn.id === view.question?.id;
  return (
    <>
      {(reply !== undefined || !isOpen) && <p class="caption speaker">{speakerOf(turn)}</p>}
      {reply && <Markdown text={reply} />}
      {page && (
        <article class="card page">
          <div>
            <p class="caption">Handbook</p>
            <h2>
              <Words text={page.title} />
            </h2>
          </div>
          <Markdown text={view.pages[page.id] ?? ""} />
        </article>
      )}
      {isOpen && <Question view={view} act={act} turn={turn} />}
      {!isOpen && question && (
        <p>
          <Words text={question} />
        </p>
      )}
    </>
  );
}

function Question({ view, act, turn }: SessionProps & { turn: TutorTurn }): JSX.Element {
  const cue = view.question?.cue;
  const lines =
    cue && (cue.start === cue.end ? `line ${cue.start}` : `lines ${cue.start}–${cue.end}`);
  const helpful = turn.feedback === "helpful";
  return (
    <div class="card question">
      <div class="row spread">
        <h2>{speakerOf(turn)} asks</h2>
        {cue && (
          <Button kind="link" onClick={shortcut("showLine")}>
            {view.files.length > 1 ? `${cue.path}, ${lines}` : lines}
          </Button>
        )}
      </div>
      <p id="question">
        <Words text={view.question?.text ?? ""} />
      </p>
      <div class="row">
        {!turn.prediction && (
          <Button kind="link" pressed={helpful} onClick={() => helpful || act({ kind: "helpful" })}>
            {helpful ? "✓ Helpful" : "Helpful"}
          </Button>
        )}
        <Button kind="link" onClick={() => act({ kind: "not-now" })}>
          Not now
        </Button>
      </div>
    </div>
  );
}
