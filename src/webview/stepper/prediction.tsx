import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { View } from "../../protocol/methods";
import type { ViewAction } from "../../protocol/webview";
import { Button, Words } from "../elements";
import type { Act } from "../host";

/** The open prediction with its answer box, and afterwards what the tutor said to the answer. */
export function Prediction({ view, act }: { view: View; act: Act }): JSX.Element {
  const [answer, setAnswer] = useState("");
  const question = view.stepper?.predicting ? view.question : undefined;
  const askedId = useRef<number | undefined>(undefined);
  if (question) askedId.current = question.id;
  const verdict = view.dialogue
    .filter((turn) => turn.role === "tutor")
    .find(({ id }) => id > (askedId.current ?? Infinity));

  const close = async (action: ViewAction): Promise<void> => {
    if (!(await act(action))) return;
    setAnswer("");
    // The box is about to go, and the keyboard would be left nowhere.
    if (document.hasFocus()) document.getElementById("slider")?.focus({ preventScroll: true });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (answer.trim() !== "") void close({ kind: "reply", text: answer });
  };
  return (
    <div id="prediction" aria-live="polite">
      {question && (
        <form class="card question" onSubmit={submit}>
          <label for="answer">
            <Words text={question.text} />
          </label>
          <div class="answer">
            <input
              id="answer"
              type="text"
              placeholder="Your prediction"
              autoComplete="off"
              value={answer}
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
            <button type="submit" class="primary">
              Check
            </button>
            <Button kind="link" onClick={() => close({ kind: "show-me" })}>
              Show me
            </Button>
          </div>
        </form>
      )}
      {!question && !view.stepper?.outdated && verdict?.reply && (
        <div class="card question">
          <p>
            <Words text={verdict.reply} />
          </p>
          {verdict.question && verdict.id === view.question?.id && (
            <p>
              <Words text={verdict.question} />
            </p>
          )}
        </div>
      )}
    </div>
  );
}
