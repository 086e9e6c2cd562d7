import type { JSX } from "preact";
import type { View } from "../../protocol/methods";
import { Button, Words } from "../elements";
import { shortcut } from "../host";
import { Checkpoint } from "./checkpoint";
import { Markdown } from "../markdown";
import type { SessionProps } from "./task";

export function Completion({ view, act }: SessionProps): JSX.Element {
  const { status, completion, completionDoubt, checkpoint, canReveal } = view;
  const passedChecks = completion === "verified" || completion === "generated-checks";
  const tone = completion === "gave-up" ? "" : "complete";
  return (
    <section class="stack" aria-labelledby="completion">
      <div class={`card ${completionDoubt ? "warning" : tone}`}>
        <h2 id="completion" class="headline">
          {passedChecks && !completionDoubt && (
            <span class="celebration" aria-hidden="true">
              ✓
            </span>
          )}
          {status.label}
        </h2>
        <p>{status.detail}</p>
        {view.assisted && <p class="muted">Recorded as assisted.</p>}
      </div>
      {(view.tutor.provider === "builtin" || (view.outage && !canReveal)) && (
        <p class="muted">
          Only a model can write a reference approach.{" "}
          <Button kind="link" onClick={shortcut("chooseModel")}>
            Choose model
          </Button>
        </p>
      )}
      {checkpoint?.state === "offered" && <Checkpoint checkpoint={checkpoint} act={act} />}
    </section>
  );
}

/** The words that go with the reference. Its code is in an editor of its own. */
export function Reference({
  view,
  reference,
}: {
  view: View;
  reference: NonNullable<View["reference"]>;
}): JSX.Element {
  if (reference.state !== "shown") {
    return (
      <p role="status" class={reference.state === "failed" ? "card warning" : "muted answering"}>
        <Words
          text={reference.state === "failed" ? reference.message : "Writing a reference approach…"}
        />
      </p>
    );
  }
  return (
    <article class="card">
      <div class="row spread">
        <h2>Another approach</h2>
        <Button kind="link" onClick={shortcut("showReference")}>
          Open the code
        </Button>
      </div>
      <Markdown text={reference.approach} />
      <p class="muted">
        The model wrote it, and it has not been run.
        {!view.assisted && " Going back to the task closes it, and counts as assisted."}
      </p>
      <Markdown text={reference.reflection} />
    </article>
  );
}
