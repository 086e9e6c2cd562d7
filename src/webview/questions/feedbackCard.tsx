import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PracticeFeedback } from "../../protocol/practice";
import { Code, Words } from "../elements";
import { Markdown } from "../markdown";

interface Props {
  feedback: PracticeFeedback;
  onNext: () => void;
}

export function FeedbackCard({ feedback, onNext }: Props): JSX.Element {
  const { right, verdict, facts, idea, page, unsaved } = feedback;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => (document.hasFocus() ? next.current?.focus() : undefined), []);
  return (
    <section class={right ? "card complete" : "card warning"} aria-label="Feedback">
      <div id="lesson" class="stack">
        <h2>{verdict}</h2>
        {facts.map(({ label, text, words }) => (
          <div key={label}>
            <p class="muted">{label}:</p>
            {text && <Code label={label}>{text}</Code>}
            {words && <p>{words}.</p>}
          </div>
        ))}
        {idea && (
          <>
            <p>
              <span class="muted">{idea.lead}</span> “<Words text={idea.belief} />”
            </p>
            <p>
              <strong>In fact:</strong> <Words text={idea.correction} />
            </p>
          </>
        )}
      </div>
      {unsaved && <p role="alert">{unsaved}</p>}
      <div class="row">
        <button ref={next} type="button" class="primary" aria-describedby="lesson" onClick={onNext}>
          Next question
        </button>
      </div>
      {page && (
        <details open={!idea}>
          <summary>From the handbook: {page.title}</summary>
          <Markdown text={page.body} />
        </details>
      )}
    </section>
  );
}
