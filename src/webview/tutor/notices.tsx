import type { JSX } from "preact";
import { lastsUntilFixed } from "../../protocol/clientHelpers";
import type { View } from "../../protocol/methods";
import type { Offer, Shortcut, UnreadRun } from "../../protocol/webview";
import { allowanceDetail, coverText } from "../../protocol/wording";
import { Button, Words } from "../elements";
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
  if (kind === "outdated") return ["installCodex", "Update Codex"];
  if (kind === "not-allowed") return ["signIn", "Use another account"];
  return kind === "signed-out" ? ["signIn", "Sign in"] : undefined;
}

export function Outage({ view, outage, act }: SessionProps & { outage: Outage }): JSX.Element {
  const [name, label] = remedy(outage, view.tutor.provider) ?? [];
  return (
    <section class="card warning" aria-labelledby="outage">
      <h2 id="outage">{outage.label}</h2>
      <p>
        <Words text={outage.message} />
      </p>
      <p class="muted" role="status">
        {coverText(outage)}
      </p>
      <div class="row">
        {name && <Button onClick={shortcut(name)}>{label}</Button>}
        <Button onClick={() => act({ kind: "retry" })}>Try again</Button>
        <Button onClick={shortcut("chooseModel")}>Choose model</Button>
        {lastsUntilFixed(outage) && (
          <Button onClick={shortcut("useBuiltin")}>Go on without a model</Button>
        )}
      </div>
    </section>
  );
}

export function LowAllowance({ low }: { low: NonNullable<View["lowAllowance"]> }): JSX.Element {
  return (
    <section class="card warning" aria-labelledby="allowance">
      <h2 id="allowance">{low.label}</h2>
      <p>{allowanceDetail(low)}</p>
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
  "other-terminal": {
    text: "The tutor cannot see runs in this terminal. Open one that it can read, and run your program there. Or paste what a run printed into the reply box.",
    yes: "Open a readable terminal",
  },
  "shell-integration": {
    text: "The tutor cannot see runs in a terminal while VS Code's shell integration is off. Switch it on, or paste what a run printed into the reply box.",
    yes: "Switch it on and open a terminal",
  },
  "code-runner": {
    text: "The tutor cannot see Code Runner's runs, since they go to the Output panel. It can see them in the terminal, where you can also type a program's input.",
    yes: "Make Code Runner use the terminal",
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

const whyUnread: Record<UnreadRun, string> = {
  "other-command":
    "That command was not read. The tutor reads one only if all of it builds, runs or tests this task's code.",
  "no-consent": "That run was not read, since you have not agreed to it.",
  course: "That run was not read: your course does not allow it.",
};

export function LastRun({ view, unread }: { view: View; unread?: UnreadRun }): JSX.Element | null {
  if (!unread) return view.lastRun ? <p class="muted">Run read. {view.lastRun}</p> : null;
  return (
    <p class="muted">
      {whyUnread[unread]}{" "}
      {unread === "no-consent" && (
        <Button kind="link" onClick={shortcut("openSettings")}>
          Open settings
        </Button>
      )}
    </p>
  );
}
