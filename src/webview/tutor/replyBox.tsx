import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Words } from "../elements";
import { ActionLink } from "./actionLink";
import { useDraft } from "./draft";
import type { SessionProps } from "./task";
import { WatchControls } from "./watchControls";

export function ReplyBox({ view, act }: SessionProps): JSX.Element {
  const { draft, setDraft, sent } = useDraft("reply");
  const [sending, setSending] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (sending || draft.trim() === "") return;
    setSending(true);
    // A reply that is refused stays in the box.
    if (await act({ kind: "reply", text: draft })) sent(draft);
    setSending(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) void submit(event);
  };
  const invitation = view.phase === "complete" ? "Ask about anything" : "Answer, or ask something";
  const paused = view.actions.includes("resume");
  return (
    <form onSubmit={(event) => void submit(event)}>
      {view.errorPage && (
        <ActionLink view={view} act={act} kind="page">
          Read about “<Words text={view.errorPage.title} />”
        </ActionLink>
      )}
      <WatchControls view={view} act={act} />
      {view.actions.includes("reply") && (
        <div class="composer">
          <textarea
            id="reply"
            rows={2}
            aria-label={`${invitation}. Enter sends.`}
            aria-describedby={view.question && "question"}
            placeholder={invitation}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <button type="submit" class="primary">
            Send
          </button>
        </div>
      )}
      <div class="row controls">
        <ActionLink view={view} act={act} kind={paused ? "resume" : "nudge"}>
          {paused ? "Resume" : "Request a nudge"}
        </ActionLink>
        <ActionLink view={view} act={act} kind="done">
          I think I'm done
        </ActionLink>
        <ActionLink view={view} act={act} kind="reveal">
          Show a reference approach
        </ActionLink>
        <ActionLink view={view} act={act} kind="not-done">
          I'm not done
        </ActionLink>
      </div>
    </form>
  );
}
