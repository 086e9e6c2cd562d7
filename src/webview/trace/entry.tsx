import type { JSX } from "preact";
import type { TraceEntry } from "../../protocol/methods";
import { timeOfDay } from "../../protocol/wording";
import { Code, Words } from "../elements";

const triggers: Record<NonNullable<TraceEntry["trigger"]>, string> = {
  revision: "After a revision",
  run: "After a run",
  checks: "After the checks",
  nudge: "You asked for a nudge",
  reply: "You replied",
  done: "You said you were done",
};

const purposes: Record<TraceEntry["purpose"], string> = {
  trial: "A test with made-up code",
  assess: "A look",
  rewrite: "A rewrite of blocked words",
  review: "A second opinion",
  "general-answer": "A general answer, written without your task or code",
  "after-task": "An answer after the task",
  "infer-task": "Inferring the task",
  reference: "Writing a reference",
  cases: "Writing cases",
  checkpoint: "The checkpoint",
};

const dropped: Record<NonNullable<TraceEntry["dropped"]>, string> = {
  stale: "Dropped: the code had changed",
  blocked: "Blocked by the guard",
  overruled: "Completion overruled",
};

function outcomeOf(entry: TraceEntry): [kind: string, text: string] {
  const { failure, decision, verdicts } = entry;
  if (failure) return failure.kind === "cancelled" ? ["quiet", "Cancelled"] : ["trouble", "Failed"];
  if (entry.dropped) return ["trouble", dropped[entry.dropped]];
  if (entry.shown) return ["spoke", decision?.action === "question" ? "Question" : "Reply"];
  if (verdicts.some(({ allowed }) => !allowed)) return ["trouble", dropped.blocked];
  if (decision?.action === "complete") return ["complete", "Complete"];
  if (decision?.action === "question") return ["quiet", "Question, not shown"];
  return ["quiet", decision ? "Silent" : "Answered"];
}

export function Entry({ entry }: { entry: TraceEntry }): JSX.Element {
  const { usage, decision, failure } = entry;
  const [kind, outcome] = outcomeOf(entry);
  const facts = [
    timeOfDay(entry.time, true),
    decision?.state && `learner: ${decision.state}`,
    entry.model,
    entry.sent && `${(entry.latencyMs / 1000).toFixed(2)} s`,
    usage &&
      `${usage.inputTokens} tokens in (${usage.cachedTokens} cached), ${usage.outputTokens} out`,
  ];
  return (
    <li class={`entry stack ${kind}`}>
      <h2>
        {entry.purpose === "assess" && entry.trigger
          ? triggers[entry.trigger]
          : purposes[entry.purpose]}{" "}
        → {outcome}
      </h2>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      {entry.shown && (
        <p class="card question">
          <Words text={entry.shown} />
        </p>
      )}
      {failure && failure.kind !== "cancelled" && <p>{failure.message}</p>}
      {entry.verdicts.map(({ text, allowed, reasons }, index) => (
        <p key={index}>
          Guard, on the {text}: <strong>{allowed ? "allowed" : "blocked"}.</strong>{" "}
          {reasons.join(" ")}
          {!allowed && <span class="muted"> [blocked text withheld]</span>}
        </p>
      ))}
      {decision?.note && <p class="muted">Smallest fix: {decision.note}</p>}
      {entry.remarks?.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {entry.diff && <Diff text={entry.diff} />}
      {entry.sent && (
        <details>
          <summary>What was sent</summary>
          <Code label="What was sent">{readable(entry.sent)}</Code>
        </details>
      )}
    </li>
  );
}

function Diff({ text }: { text: string }): JSX.Element {
  const kinds: Record<string, string> = { "+": "added", "-": "removed" };
  return (
    <pre tabIndex={0} role="group" aria-label="What changed">
      {text.split("\n").map((line, index) => (
        <div key={index} class={kinds[line.charAt(0)] ?? "muted"}>
          {line}
        </div>
      ))}
    </pre>
  );
}

function readable(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), undefined, 2);
  } catch {
    return json;
  }
}
