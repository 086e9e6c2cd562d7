import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { successionText } from "../../protocol/clientHelpers";
import { givingUp } from "../../protocol/wording";
import { Button } from "../elements";
import { shortcut, type Act } from "../host";
import { ActionLink, focusReplyBox } from "./actionLink";
import type { SessionProps } from "./task";

/** What is not needed at every moment: the ways out, and who answers. */
export function More({ view, act }: SessionProps): JSX.Element {
  const working = view.actions.includes("nudge");
  return (
    <footer class="stack">
      {working && view.task && <WaysOut view={view} act={act} />}
      <p class="caption" id="who">
        {view.destination
          ? `${view.tutor.name}. ${view.outage ? "When it can be reached, your" : "Your"} code goes to ${view.destination}.`
          : "Built-in tutor. Nothing leaves this machine."}
      </p>
      {view.succession && (
        <p class="caption">
          {successionText(view.succession)}{" "}
          <Button kind="link" onClick={shortcut("useSuccessor")}>
            {view.succession.moved ? "Keep it" : `Switch to ${view.succession.to}`}
          </Button>
        </p>
      )}
    </footer>
  );
}

export function Files({ view, act }: SessionProps): JSX.Element {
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

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function WaysOut({ view, act }: SessionProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const [asked, setAsked] = useState(false);
  const close = (): void => {
    setOpen(false);
    focusReplyBox();
  };
  const actAndClose: Act = (action) => {
    close();
    return act(action);
  };
  const confirming = asked && view.actions.includes("give-up");
  const gentler = (
    <>
      <ActionLink view={view} act={actAndClose} kind="smaller-step">
        Try a smaller step
      </ActionLink>
      <ActionLink view={view} act={actAndClose} kind="page">
        Read a page that may help
      </ActionLink>
    </>
  );
  return (
    <details
      id="ways-out"
      open={open}
      onToggle={(event) => {
        setOpen(event.currentTarget.open);
        setAsked(false);
      }}
    >
      <summary>Still stuck?</summary>
      <div class="stack">
        {!confirming && gentler}
        <Button kind="link" onClick={shortcut("summary")}>
          Write a summary for a teacher
        </Button>
        {view.actions.includes("give-up") && (
          <Button kind="link" expanded={confirming} onClick={() => setAsked(!asked)}>
            Give up and see a solution…
          </Button>
        )}
        {confirming && (
          <div class="card warning" ref={bringIntoSight}>
            <p role="alert">{givingUp} Would something smaller help first?</p>
            {gentler}
            <div class="row">
              <Button onClick={() => actAndClose({ kind: "give-up" })}>Show the solution</Button>
              <Button onClick={close}>Keep trying</Button>
            </div>
          </div>
        )}
      </div>
    </details>
  );
}
