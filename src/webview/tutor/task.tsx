import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import { Button, Words } from "../elements";
import { shortcut, type Act } from "../host";

export interface SessionProps {
  view: View;
  act: Act;
}

export function Task({ view, act }: SessionProps): JSX.Element {
  const [editing, setEditing] = useState(false);
  if (editing) return <TaskForm view={view} act={act} onClose={() => setEditing(false)} />;
  return (
    <section aria-labelledby="task-heading">
      <div class="row spread">
        <h2 id="task-heading">
          {view.task ? "Task" : "Exploring"} <span class="file">{view.files[0]?.path}</span>
        </h2>
        {view.phase !== "complete" && (
          <Button
            kind="link"
            label={view.task ? "Change the task" : undefined}
            onClick={() => setEditing(true)}
          >
            {view.task ? "Change" : "Set a task"}
          </Button>
        )}
      </div>
      <p class="task" tabIndex={0}>
        <Words text={unwrapped(view.task ?? "No task and no finish line. Try things out.")} />
      </p>
    </section>
  );
}

export function TaskForm({
  view,
  act,
  onClose,
}: SessionProps & { onClose?: () => void }): JSX.Element {
  const [text, setText] = useState(view.task ?? view.proposal ?? "");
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
        rows={4}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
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

/** A comment is wrapped to the editor's width, and the view has another. Lists and examples stay. */
function unwrapped(text: string): string {
  return text.replace(/(?<=[^\n]{55}[^\n:])\n(?=[\p{L}("'`])/gu, " ");
}
