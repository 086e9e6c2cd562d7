import type { JSX } from "preact";
import { inputText } from "../../protocol/stepper";
import { Button } from "../elements";
import { shortcut } from "../host";
import { ActionLink, focusReplyBox } from "./actionLink";
import type { SessionProps } from "./task";

/** The ways from the conversation to the stepper. Pressing “Watch it run” approves that one run. */
export function WatchControls({ view, act }: SessionProps): JSX.Element | null {
  if (!view.actions.includes("watch")) return null;
  const openSteps = view.stepper && (
    <Button kind="link" onClick={shortcut("showSteps")}>
      Open the steps
    </Button>
  );
  if (view.actions.includes("show-me")) {
    // “Show me” is not where “Watch it run” was, or a double click would give the answer.
    return (
      <div class="row controls">
        {openSteps}
        <ActionLink view={view} act={act} kind="show-me">
          Show me
        </ActionLink>
      </div>
    );
  }
  const input = view.watchInput ?? {};
  const what = `${view.files[0]?.path.split("/").at(-1)}, ${inputText(input)}`;
  const last = view.dialogue.at(-1);
  const isOffered = last?.role === "tutor" && (last.input ?? last.reply?.includes("Watch it run"));
  const watch = (): Promise<boolean> => {
    focusReplyBox();
    return act({ kind: "watch", input });
  };
  return (
    <div class="row">
      <Button kind={isOffered ? "primary" : "link"} label={`Watch it run: ${what}`} onClick={watch}>
        Watch it run
      </Button>
      <span class="caption" aria-hidden="true">
        {what}
      </span>
      {openSteps}
    </div>
  );
}
