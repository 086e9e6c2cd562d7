import type { JSX } from "preact";
import type { View } from "../../protocol/methods";
import { Button, Code, Words } from "../elements";
import { shortcut } from "../host";
import { Checkpoint } from "./checkpoint";
import type { SessionProps } from "./task";

export function Completion({ view, act }: SessionProps): JSX.Element {
  const { status, reference, completion, checkpoint, canReveal } = view;
  // The answer to what the learner wrote last must not vanish with the conversation.
  const last = view.dialogue.at(-1);
  const lastWords = last?.role === "tutor" && !last.question ? last.reply : undefined;
  const passedChecks = completion === "verified" || completion === "generated-checks";
  // While it runs, the checkpoint has the view to itself.
  if (checkpoint && checkpoint.state !== "offered" && checkpoint.state !== "over")
    return <Checkpoint checkpoint={checkpoint} act={act} />;
  return (
    <section class="stack" aria-labelledby="completion">
      <div class={`card ${completion === "gave-up" ? "" : "complete"}`}>
        <h2 id="completion" class="headline">
          {passedChecks && (
            <span class="celebration" aria-hidden="true">
              ✓
            </span>
          )}
          {status.label}
        </h2>
        <p>{status.detail}</p>
        {view.assisted && <p class="muted">Recorded as assisted.</p>}
      </div>
      {lastWords && (
        <p>
          <Words text={lastWords} />
        </p>
      )}
      {reference && <Reference reference={reference} />}
      <div class="row">
        {canReveal && (!reference || reference.state === "failed") && (
          <Button onClick={() => act({ kind: "reveal" })}>Show a reference approach</Button>
        )}
        <Button onClick={() => act({ kind: "not-done" })}>I'm not done</Button>
      </div>
      {reference?.state === "shown" && !view.assisted && (
        <p class="muted">Carrying on hides the reference, and records the task as assisted.</p>
      )}
      {(view.tutor.provider === "builtin" || (view.outage && !canReveal)) && (
        <p class="muted">
          Only a model can write a reference approach.{" "}
          <Button kind="link" onClick={shortcut("chooseModel")}>
            Choose model
          </Button>
        </p>
      )}
      {checkpoint && <Checkpoint checkpoint={checkpoint} act={act} />}
    </section>
  );
}

function Reference({ reference }: { reference: NonNullable<View["reference"]> }): JSX.Element {
  if (reference.state !== "shown") {
    return (
      <p role="status" class={reference.state === "failed" ? "card warning" : "muted"}>
        <Words
          text={reference.state === "failed" ? reference.message : "Writing a reference approach…"}
        />
      </p>
    );
  }
  return (
    <>
      <div class="comparison">
        <div>
          <h2>Yours</h2>
          <Code label="Your code" text={reference.ownCode.trimEnd()} />
        </div>
        <div>
          <h2>Another approach</h2>
          <Code label="The reference code" text={reference.code.trimEnd()} />
        </div>
      </div>
      <p>
        <Words text={reference.approach} />{" "}
        <span class="muted">The model wrote it, and it has not been run.</span>
      </p>
      <p class="card question">
        <Words text={reference.reflection} />
      </p>
    </>
  );
}
