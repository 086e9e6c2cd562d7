import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import { taskTerms } from "../../protocol/wording";
import { Button } from "../elements";
import { shortcut, type Act } from "../host";
import { Markdown } from "../markdown";

export interface SessionProps {
  view: View;
  act: Act;
}

const mostLinesUnfolded = 6.5;

export function Task({ view, act }: SessionProps): JSX.Element {
  const [editing, setEditing] = useState(false);
  if (editing) return <TaskForm view={view} act={act} onClose={() => setEditing(false)} />;
  return (
    <section aria-labelledby="task-heading">
      <div class="row spread">
        <h2 id="task-heading">
          {view.task ? "Task" : "Exploring"} <span class="file">{view.files[0]?.path}</span>
        </h2>
        {view.actions.includes("set-task") && (
          <Button
            kind="link"
            label={view.task ? "Change the task" : undefined}
            onClick={() => setEditing(true)}
          >
            {view.task ? "Change" : "Set a task"}
          </Button>
        )}
      </div>
      <Folded text={view.task ?? "No task and no finish line. Try things out."} />
    </section>
  );
}

/** A long task fades out after a few lines, to leave room for the conversation. */
function Folded({ text }: { text: string }): JSX.Element {
  const [whole, setWhole] = useState(false);
  const [long, setLong] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const prose = frame.current?.firstElementChild;
    if (!prose) return undefined;
    const observer = new ResizeObserver(() => {
      const lineHeight = parseFloat(getComputedStyle(prose).lineHeight);
      setLong(prose.clientHeight > mostLinesUnfolded * lineHeight);
    });
    observer.observe(prose);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div
        ref={frame}
        class={long && !whole ? "task folded" : "task"}
        onFocusIn={() => setWhole(true)}
      >
        <Markdown text={text} />
      </div>
      {long && (
        <Button kind="link" expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Show less" : "Show the whole task"}
        </Button>
      )}
    </>
  );
}

/** Asks for the task, and offers what was found in the course's files. */
export function TaskChoice({ view, act }: SessionProps): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [editing, setEditing] = useState(false);
  const { taskOffers = [], taskProblems = [] } = view;
  const offer = taskOffers[chosen];
  const problems = taskProblems.map((problem) => (
    <p key={problem} class="card warning" role="status">
      {problem}
    </p>
  ));
  if (!offer || editing) {
    const onClose = offer && (() => setEditing(false));
    return (
      <>
        {problems}
        <TaskForm view={view} act={act} draft={offer?.text} onClose={onClose} />
      </>
    );
  }
  return (
    <>
      <section class="card" aria-labelledby="offer-heading">
        <h2 id="offer-heading">Is this your task?</h2>
        <p class="muted" aria-live="polite">
          From <bdi>{offer.origin}</bdi>
        </p>
        <div class="offer" tabIndex={0} role="group" aria-label="The task" key={chosen}>
          <Markdown text={offer.text} />
        </div>
        <p class="muted">{taskTerms(view)}</p>
        <div class="row">
          <Button kind="primary" onClick={() => act({ kind: "set-task", text: offer.text })}>
            Use this task
          </Button>
          <Button onClick={() => setEditing(true)}>Edit</Button>
          <Button onClick={shortcut("explore")}>Just explore</Button>
        </div>
      </section>
      {taskOffers.length > 1 && (
        <section class="other-offers" aria-labelledby="offers-heading">
          <h2 id="offers-heading">Where to take it from</h2>
          {taskOffers.map(({ origin }, index) => (
            <Button
              key={index}
              kind="link"
              pressed={index === chosen}
              onClick={() => setChosen(index)}
            >
              {origin}
            </Button>
          ))}
        </section>
      )}
      {problems}
    </>
  );
}

function TaskForm({
  view,
  act,
  draft,
  onClose,
}: SessionProps & { draft?: string; onClose?: () => void }): JSX.Element {
  const [text, setText] = useState(draft ?? view.task ?? view.proposal ?? "");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await act({ kind: "set-task", text })) onClose?.();
  };
  if (view.phase === "inferring") return <p class="muted">{view.status.detail}</p>;
  const proposed = view.phase === "confirming" && view.proposal;
  return (
    <form onSubmit={(event) => void submit(event)}>
      <label for="task">
        {proposed ? "Is this your task? Edit it if not." : "What should your code do?"}
      </label>
      <textarea
        id="task"
        rows={draft ? 12 : 4}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {draft && <p class="muted">{taskTerms(view)}</p>}
      <div class="row">
        <button type="submit" class="primary">
          Use this task
        </button>
        {onClose ? (
          <Button onClick={onClose}>Cancel</Button>
        ) : (
          <Button onClick={shortcut("explore")}>Just explore</Button>
        )}
      </div>
    </form>
  );
}
