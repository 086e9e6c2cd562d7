import type { JSX } from "preact";
import { checksTally } from "../../protocol/light";
import { Button, Code } from "../elements";
import { send, shortcut } from "../host";
import type { SessionProps } from "./task";

export function Checks({ view, act }: SessionProps): JSX.Element | null {
  const { on, running, report } = view.checks;
  if (!on) {
    if (!view.checksOnOffer) return null;
    return (
      <p class="muted">
        Found: {view.checksOnOffer}.{" "}
        <Button kind="link" onClick={shortcut("setUpChecks")}>
          Set up checks
        </Button>
      </p>
    );
  }
  return (
    <details id="checks" open={report?.outcome === "not-run" || undefined}>
      <summary>
        Checks: {running || !report ? "running…" : checksTally(report)}
        {!running &&
          report?.outcome === "passed" &&
          view.mode === "task" &&
          ". Say when you think you're done."}
      </summary>
      <div class="stack">
        {report?.failures.map(({ id, input, actual, expected }) => (
          <p key={id}>
            <code>{input || "no input"}</code>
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
            )}{" "}
            {report.source === "generated" && (
              <Button
                kind="link"
                label={`Dispute the case ${input}`}
                onClick={() => send({ type: "dispute", id })}
              >
                Dispute
              </Button>
            )}
          </p>
        ))}
        {report?.source === "generated" && (
          <p class="muted">The model wrote these cases, so they can be wrong.</p>
        )}
        {report?.outcome === "not-run" ? (
          <p>{report.output}</p>
        ) : (
          report?.output && <Code label="Output of the checks" text={report.output} />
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
