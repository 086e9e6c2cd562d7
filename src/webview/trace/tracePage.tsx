import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trace } from "../../protocol/methods";
import { timeOfDay } from "../../protocol/wording";
import { useMessages } from "../host";
import { Entry } from "./entry";
import "./trace.css";

export function TracePage(): JSX.Element {
  const [trace, setTrace] = useState<Trace>({ entries: [], modelCalls: 0 });
  useMessages((message) => {
    if (message.type === "trace") setTrace(message.trace);
  });
  if (trace.closedBook)
    return (
      <main id="trace">
        <h1>Luna decision trace</h1>
        <p>The book is closed until this stage of the checkpoint is over.</p>
      </main>
    );
  return (
    <main id="trace">
      <h1>Luna decision trace</h1>
      <p class="muted">
        Model calls in this tutoring session: {trace.modelCalls}. {allowanceText(trace)}
      </p>
      {trace.entries.length === 0 && (
        <p>Nothing yet. Revisions, runs, replies and nudges appear here, newest first.</p>
      )}
      <ol>
        {trace.entries.toReversed().map((entry) => (
          <Entry key={`${entry.id} ${entry.time}`} entry={entry} />
        ))}
      </ol>
    </main>
  );
}

function allowanceText({ allowance, modelCalls }: Trace): string {
  if (!allowance)
    return modelCalls > 0 ? "The provider has not said how much allowance is left." : "";
  const resets = allowance.resetsAt ? `, until it resets at ${timeOfDay(allowance.resetsAt)}` : "";
  return `Allowance left: ${Math.max(0, Math.round(100 - allowance.usedPercent))}%${resets}.`;
}
