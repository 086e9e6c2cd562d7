import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import { planProgress } from "../../protocol/wording";
import { Button, Words } from "../elements";
import type { SessionProps } from "./task";

/** The learner's own steps. With none, it is a single link. */
export function Plan({ view, act }: SessionProps): JSX.Element | null {
  const { plan } = view;
  const [begun, setBegun] = useState(false);
  const [draft, setDraft] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const setSteps = (steps: View["plan"]): Promise<boolean> => act({ kind: "set-plan", steps });
  // The button that was pressed is about to go, and the keyboard must not be left nowhere.
  const keepOpen = (): void => {
    setBegun(true);
    setTimeout(() => input.current?.focus());
  };
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (draft.trim() === "") return;
    if (await setSteps([...plan, { text: draft, done: false }]))
      setDraft((now) => (now === draft ? "" : now));
  };

  if (plan.length === 0 && !begun) {
    if (view.mode === "explore") return null;
    return (
      <p class="muted">
        {view.dialogue.length === 0 && "Not sure where to start? "}
        <Button kind="link" onClick={keepOpen}>
          Make a plan
        </Button>
      </p>
    );
  }
  const current = plan.findIndex(({ done }) => !done);
  return (
    <details id="plan" open>
      <summary>
        Your plan{plan.length > 0 && `: ${planProgress(plan)}`}
        {current >= 0 && <span class="when-closed">. Now: {plan[current]?.text}</span>}
      </summary>
      <ol>
        {plan.map((step, index) => (
          <li key={index} aria-current={index === current ? "step" : undefined}>
            <label class="choice">
              <input
                type="checkbox"
                checked={step.done}
                onChange={() => void setSteps(plan.with(index, { ...step, done: !step.done }))}
              />
              <Words text={step.text} />
            </label>
            <Button
              kind="link"
              label={`Remove the step: ${step.text}`}
              onClick={() => {
                keepOpen();
                return setSteps(plan.toSpliced(index, 1));
              }}
            >
              ×
            </Button>
          </li>
        ))}
      </ol>
      <form onSubmit={(event) => void add(event)}>
        {plan.length === 0 && <p class="muted">How would you do it by hand? Start small.</p>}
        <input
          ref={input}
          type="text"
          aria-label="Add a step. Enter adds it."
          placeholder="Add a step, and press Enter"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </form>
    </details>
  );
}
