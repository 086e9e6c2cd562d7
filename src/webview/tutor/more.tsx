import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../elements";
import { shortcut } from "../host";
import type { SessionProps } from "./task";

/** What is not needed at every moment: the files that are read, the ways out, and who answers. */
export function More({ view, act }: SessionProps): JSX.Element {
  const working = view.phase === "active" || view.phase === "paused";
  return (
    <footer class="stack">
      {view.files.length > 1 && <Files view={view} act={act} />}
      {working && view.task && <WaysOut view={view} act={act} />}
      <p class="muted" id="who">
        {view.destination
          ? `${view.tutor.name}. ${view.outage ? "When it can be reached, your" : "Your"} code goes to ${view.destination}.`
          : "Built-in tutor. Nothing leaves this machine."}
      </p>
    </footer>
  );
}

function Files({ view, act }: SessionProps): JSX.Element {
  return (
    <ul class="files" aria-label="Files that the tutor reads">
      {view.files.map(({ path }, index) => (
        <li key={path} class="row spread">
          <code>{path}</code>
          {index > 0 && (
            <Button
              kind="link"
              label={`Remove ${path}`}
              onClick={() => act({ kind: "remove-file", path })}
            >
              Remove
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function WaysOut({ view, act }: SessionProps): JSX.Element {
  const [sure, setSure] = useState(false);
  return (
    <details id="ways-out">
      <summary>Still stuck?</summary>
      <div class="stack">
        <Button kind="link" onClick={shortcut("summary")}>
          Write a summary for a teacher
        </Button>
        {view.canReveal && (
          <Button kind="link" onClick={() => setSure(!sure)}>
            End the task and see an approach
          </Button>
        )}
        {sure && (
          <div class="card">
            <p>The task will be recorded as assisted.</p>
            <div class="row">
              <Button onClick={() => act({ kind: "give-up" })}>Show an approach</Button>
              <Button onClick={() => setSure(false)}>Keep trying</Button>
            </div>
          </div>
        )}
      </div>
    </details>
  );
}
