import type { JSX } from "preact";
import type { View } from "../../protocol/methods";
import { checksTally, formatNote } from "../../protocol/wording";
import { Button, Code } from "../elements";
import { send, shortcut } from "../host";
import type { SessionProps } from "./task";

export function Checks({ view, act }: SessionProps): JSX.Element | null {
  const { on, running, report } = view.checks;
  if (!on) {
    if (!view.checksOnOffer || view.course?.invitation?.command) return null;
    return (
      <p class="muted">
        Found: {view.checksOnOffer}.{" "}
        <Button kind="link" onClick={shortcut("setUpChecks")}>
          Set up checks
        </Button>
      </p>
    );
  }
  const isPaused = view.phase === "paused";
  const note = report && formatNote(report.failures);
  return (
    <details id="checks" open={report?.outcome === "not-run" || undefined}>
      <summary>
        Checks: {running || !report ? "running…" : checksTally(report)}
        {isPaused && report && ", before the pause"}
        {!running && note && `. ${note}`}
        {!running &&
          !isPaused &&
          report?.outcome === "passed" &&
          view.mode === "task" &&
          ". Say when you think you're done."}
      </summary>
      <div class="stack">
        {report?.failures.map((failure) => (
          <Failure
            key={failure.id}
            failure={failure}
            note={note ? undefined : formatNote([failure])}
            canDispute={report.source === "generated"}
          />
        ))}
        {report?.source === "generated" && (
          <p class="muted">The model wrote these cases, so they can be wrong.</p>
        )}
        {report?.outcome === "not-run" ? (
          <p>{report.output}</p>
        ) : (
          report?.output && <Code label="Output of the checks">{report.output}</Code>
        )}
        <div class="row">
          <Button kind="link" onClick={() => act({ kind: "checks" })}>
            Run checks
          </Button>
          <Button kind="link" onClick={shortcut("setUpChecks")}>
            Set up checks
          </Button>
        </div>
      </div>
    </details>
  );
}

function Failure({
  failure: { id, input, actual, expected },
  note,
  canDispute,
}: {
  failure: NonNullable<View["checks"]["report"]>["failures"][number];
  note: string | undefined;
  canDispute: boolean;
}): JSX.Element {
  return (
    <p>
      <strong>Fails:</strong> <code>{input || "no input"}</code>
      {actual !== undefined && (
        <>
          {" "}
          gave <code>{actual || "nothing"}</code>
        </>
      )}
      {expected !== undefined && (
        <>
          , not <code>{expected}</code>
        </>
      )}
      {note && ` (${note})`}{" "}
      {canDispute && (
        <Button
          kind="link"
          label={`Dispute the case ${input}`}
          onClick={() => send({ type: "dispute", id })}
        >
          Dispute
        </Button>
      )}
    </p>
  );
}
