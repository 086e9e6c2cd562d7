import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Teaching } from "../../protocol/checkpoint";
import type { CheckpointAction, CheckpointView } from "../../protocol/methods";
import { Button, Words } from "../elements";
import { Markdown } from "../markdown";
import { useDraft } from "./draft";
import { BeforeAndAfter } from "../checkpoint/listing";

export type In<State> = Extract<CheckpointView, { state: State }>;

/** Resolves to whether the step was taken. It is all that these components need of their host. */
export type Take = (step: CheckpointAction) => Promise<boolean>;

interface StepProps {
  take: Take;
  step: Exclude<CheckpointAction["kind"], "begin" | "answer">;
  kind?: "primary" | "secondary" | "link";
  children: ComponentChildren;
}

export function StepButton({ take, step, kind = "link", children }: StepProps): JSX.Element {
  return (
    <Button kind={kind} onClick={() => take({ kind: step })}>
      {children}
    </Button>
  );
}

/** Each step removes the control that led to it, so the keyboard is moved on, if it was here. */
export function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.hasFocus() || document.activeElement !== document.body) return;
    const first = box.current?.querySelector<HTMLElement>("textarea, input, button");
    first?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={box} class="stack">
      {children}
    </div>
  );
}

interface AnswerProps {
  take: Take;
  /** A value fits on one line, and Enter sends it. */
  isValue?: boolean;
  children: ComponentChildren;
}

export function AnswerForm({ take, isValue, children }: AnswerProps): JSX.Element {
  const { draft, setDraft, sent } = useDraft(isValue ? "prediction" : "answer");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await take({ kind: "answer", text: draft })) sent(draft);
  };
  const box = {
    "aria-describedby": "prompt",
    value: draft,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setDraft(currentTarget.value),
  };
  return (
    <Controls>
      <form onSubmit={(event) => void submit(event)}>
        {isValue ? (
          <input
            type="text"
            aria-label="Your prediction"
            placeholder="Just the value"
            autocomplete="off"
            {...box}
          />
        ) : (
          <textarea
            rows={4}
            aria-label="Your answer, in your own words"
            placeholder="In your own words"
            {...box}
          />
        )}
        <div class="row">
          <button type="submit" class="primary">
            Answer
          </button>
          {children}
          <StepButton take={take} step="finish">
            Stop here
          </StepButton>
        </div>
      </form>
    </Controls>
  );
}

export function HandbookPage({ page }: Pick<Teaching, "page">): JSX.Element | null {
  if (!page) return null;
  return (
    <details>
      <summary>
        Handbook: <Words text={page.title} />
      </summary>
      <Markdown text={page.body} />
    </details>
  );
}

export function Explanation({ teaching }: { teaching: Teaching }): JSX.Element {
  const { prompt, text, fix, page } = teaching;
  return (
    <div class="card teaching">
      <h3>Here is the idea</h3>
      <p class="muted lines">
        <Words text={prompt} />
      </p>
      <p class="lines" role="status">
        <Words text={text} />
      </p>
      {fix && (
        <details>
          <summary>Where it came up in your code</summary>
          <BeforeAndAfter bug={fix} />
        </details>
      )}
      <HandbookPage page={page} />
    </div>
  );
}
