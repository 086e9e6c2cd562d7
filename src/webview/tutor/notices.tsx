import type { JSX } from "preact";
import type { View } from "../../protocol/methods";
import type { Offer, Shortcut } from "../../protocol/webview";
import { Button, timeOfDay, Words } from "../elements";
import { send, shortcut } from "../host";
import type { SessionProps } from "./task";

type Outage = NonNullable<View["outage"]>;

/** The one thing most likely to help, beyond trying again or choosing another model. */
function remedy({ kind, successor }: Outage, provider: string): [Shortcut, string] | undefined {
  if (successor) return ["useSuccessor", `Switch to ${successor}`];
  if (kind === "timeout") return ["openSettings", "Allow more time"];
  if (kind === "misconfigured") return ["openSettings", "Open settings"];
  if (provider !== "codex") return undefined;
  if (kind === "not-installed") return ["installCodex", "Get Codex"];
  return kind === "signed-out" ? ["signIn", "Sign in"] : undefined;
}

export function Outage({ view, outage, act }: SessionProps & { outage: Outage }): JSX.Element {
  const [name, label] = remedy(outage, view.tutor.provider) ?? [];
  const lasts = outage.kind === "not-installed" || outage.kind === "signed-out";
  const waits = outage.kind === "usage-limit" || outage.kind === "rate-limit";
  return (
    <section class="card warning" aria-labelledby="outage">
      <h2 id="outage">{outage.label}</h2>
      <p>
        <Words text={outage.message} />
      </p>
      <p class="muted">
        The built-in tutor is covering.
        {waits && ` No call is made before ${timeOfDay(outage.until)}.`}
      </p>
      <div class="row">
        {name && <Button onClick={shortcut(name)}>{label}</Button>}
        <Button onClick={() => act({ kind: "retry" })}>Try again</Button>
        <Button onClick={shortcut("chooseModel")}>Choose model</Button>
        {lasts && <Button onClick={shortcut("useBuiltin")}>Go on without a model</Button>}
      </div>
    </section>
  );
}

const offers: Record<Offer, { text: string; yes: string }> = {
  "read-runs": {
    text: "May the tutor see the result when you run this task's code? The end of its output then goes to the model too. Other commands are never read.",
    yes: "Read my runs",
  },
  "snooze-completions": {
    text: "Snooze AI inline suggestions while you are being tutored? They come back when you finish or pause.",
    yes: "Snooze them",
  },
};

export function OfferCard({ offer }: { offer: Offer }): JSX.Element {
  const answer = (accepted: boolean) => () => send({ type: "offer", offer, accepted });
  return (
    <section class="offer stack" aria-label="A choice for you">
      <p class="muted">{offers[offer].text}</p>
      <div class="row">
        <Button kind="link" onClick={answer(true)}>
          {offers[offer].yes}
        </Button>
        <Button kind="link" onClick={answer(false)}>
          No thanks
        </Button>
      </div>
    </section>
  );
}
