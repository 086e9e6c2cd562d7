import type { JSX } from "preact";
import { useState, type Dispatch, type StateUpdater } from "preact/hooks";
import type { View } from "../../protocol/methods";
import { Button, Words } from "../elements";
import { shortcut } from "../host";
import type { SessionProps } from "./task";

type Turn = View["dialogue"][number];

function speaker(turn: Turn): string {
  if (turn.role === "learner") return "You";
  return turn.author === "builtin" ? "Built-in tutor" : "Tutor";
}

/** The latest exchange stays in sight; the rest is folded away. */
export function Conversation({ view, act }: SessionProps): JSX.Element {
  const { dialogue, question, status } = view;
  const open = dialogue.find((turn) => turn.role === "tutor" && turn.id === question?.id);
  const lastSpoke = dialogue.findLastIndex(({ role }) => role === "learner");
  const last = dialogue.at(-1);
  const lastIsSpent = last?.role === "tutor" && last !== open && last.question !== undefined;
  const from = lastIsSpent
    ? dialogue.length
    : Math.max(dialogue.length - 2 <= lastSpoke ? lastSpoke : dialogue.length - 1, 0);
  const earlier = dialogue.slice(0, from).filter((turn) => turn !== open);

  return (
    <section class="stack" aria-label="Conversation">
      {earlier.length > 0 && (
        <details>
          <summary>Earlier ({earlier.length})</summary>
          <div class="stack">
            {earlier.map((turn, index) => (
              <Said key={index} turn={turn} withQuestion />
            ))}
          </div>
        </details>
      )}
      {dialogue.slice(from).map((turn, index) => (
        <Said key={index} turn={turn} withQuestion={false} />
      ))}
      {open && <Question view={view} act={act} turn={open} />}
      {status.kind !== "question" && status.kind !== "outage" && (
        <p class={`status ${status.kind}`}>
          <strong>{status.label}.</strong> <span class="muted">{status.detail}</span>
        </p>
      )}
    </section>
  );
}

function Said({ turn, withQuestion }: { turn: Turn; withQuestion: boolean }): JSX.Element | null {
  const text =
    turn.role === "learner"
      ? turn.text
      : [turn.reply, withQuestion && turn.question].filter(Boolean).join(" ");
  if (!text) return null;
  return (
    <p class={`said ${turn.role}`}>
      <span class="who">{speaker(turn)}</span>
      <Words text={text} />
    </p>
  );
}

function Question({ view, act, turn }: SessionProps & { turn: Turn }): JSX.Element {
  const cue = view.question?.cue;
  const lines =
    cue && (cue.start === cue.end ? `line ${cue.start}` : `lines ${cue.start}–${cue.end}`);
  const helpful = turn.role === "tutor" && turn.feedback === "helpful";
  return (
    <div class="card question">
      <div class="row spread">
        <h2>{speaker(turn)} asks</h2>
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
        <Button kind="link" pressed={helpful} onClick={() => helpful || act({ kind: "helpful" })}>
          {helpful ? "✓ Helpful" : "Helpful"}
        </Button>
        <Button kind="link" onClick={() => act({ kind: "not-now" })}>
          Not now
        </Button>
      </div>
    </div>
  );
}

/** Held by the page, so that a completion or a restart of the engine cannot take a half-written reply. */
export type Draft = [string, Dispatch<StateUpdater<string>>];

export function ReplyBox({
  view,
  act,
  draft: [draft, setDraft],
}: SessionProps & { draft: Draft }): JSX.Element {
  const [sending, setSending] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (sending || draft.trim() === "") return;
    setSending(true);
    // A reply that is refused stays in the box.
    if (await act({ kind: "reply", text: draft })) setDraft((now) => (now === draft ? "" : now));
    setSending(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) void submit(event);
  };
  const paused = view.phase === "paused";
  return (
    <form onSubmit={(event) => void submit(event)}>
      <textarea
        id="reply"
        rows={2}
        aria-label="Answer, or ask something. Enter sends."
        aria-describedby={view.question && "question"}
        placeholder="Answer, or ask something"
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="row">
        {draft.trim() !== "" && (
          <button type="submit" class="primary">
            Send
          </button>
        )}
        <Button
          kind={draft.trim() ? "secondary" : "primary"}
          onClick={() => act({ kind: paused ? "resume" : "nudge" })}
        >
          {paused ? "Resume" : "Request a nudge"}
        </Button>
        {view.mode === "task" && (
          <Button onClick={() => act({ kind: "done" })}>I think I'm done</Button>
        )}
      </div>
    </form>
  );
}
