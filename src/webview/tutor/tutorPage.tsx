import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem, View } from "../../protocol/methods";
import type { Offer } from "../../protocol/webview";
import { Button } from "../elements";
import { perform, send, shortcut, useMessages, type Act } from "../host";
import { Checks } from "./checks";
import { Completion } from "./completion";
import { Conversation, ReplyBox, type Draft } from "./conversation";
import { Course } from "./course";
import { More } from "./more";
import { OfferCard, Outage } from "./notices";
import { Task, TaskForm } from "./task";
import "./tutor.css";

interface State {
  view?: View;
  offer?: Offer;
  problem: Problem;
}

export function TutorPage(): JSX.Element {
  const [{ view, offer, problem }, setState] = useState<State>({ problem: null });
  const [refusal, setRefusal] = useState<Problem>(null);
  const draft = useState("");
  useMessages((message) => {
    if (message.type === "view") setState(message);
    if (message.type !== "focus-reply") return;
    // After the render that the view before it asked for.
    setTimeout(() => document.querySelector<HTMLElement>("textarea, button.primary")?.focus());
  });
  const act: Act = async (action) => {
    const result = await perform(action);
    setRefusal(result);
    return result === null;
  };

  return (
    <main id="tutor" onInput={() => send({ type: "typing" })}>
      <h1 class="unseen">Socratic Tutor</h1>
      <p class="unseen" role="status">
        {announcement(view)}
      </p>
      {view && view.phase !== "ended" ? (
        <SessionPage
          key={view.id}
          view={view}
          offer={offer}
          act={act}
          draft={draft}
          refusal={refusal}
        />
      ) : (
        <Welcome
          note={problem ?? (view && `The tutoring session has ended. ${view.status.detail}`)}
        />
      )}
    </main>
  );
}

/** A screen reader hears questions, answers and trouble, but not each routine look. */
function announcement(view: View | undefined): string {
  if (!view) return "";
  if (view.phase !== "active") return `${view.status.label}. ${view.status.detail}`;
  const last = view.dialogue.findLast((turn) => turn.role === "tutor");
  const said = last ? [last.reply, view.question?.id === last.id && last.question] : [];
  return [view.outage?.label, ...said].filter(Boolean).join(" ");
}

function Welcome({ note }: { note: string | undefined }): JSX.Element {
  return (
    <>
      {note && <p class="card">{note}</p>}
      <p>
        Open the file that you are working on. The tutor stays quiet while you make progress, and
        asks one question when you are stuck.
      </p>
      <Button kind="primary" onClick={shortcut("start")}>
        Start Socratic session
      </Button>
      <div class="row">
        <Button kind="link" onClick={shortcut("explore")}>
          Explore without a task
        </Button>
        <Button kind="link" onClick={shortcut("practise")}>
          Practise an exercise
        </Button>
        <Button kind="link" onClick={shortcut("chooseModel")}>
          Choose model
        </Button>
      </div>
    </>
  );
}

function SessionPage({
  view,
  offer,
  act,
  draft,
  refusal,
}: {
  draft: Draft;
  view: View;
  offer?: Offer;
  act: Act;
  refusal: Problem;
}): JSX.Element {
  const working = view.phase === "active" || view.phase === "paused";
  const refused = refusal && (
    <p class="card warning" role="alert">
      {refusal}
    </p>
  );
  return (
    <>
      {view.phase === "inferring" || view.phase === "confirming" ? (
        <TaskForm key={view.phase} view={view} act={act} />
      ) : (
        <Task view={view} act={act} />
      )}
      {view.phase === "complete" && <Completion view={view} act={act} />}
      {working && (
        <>
          <Conversation view={view} act={act} />
          <ReplyBox view={view} act={act} draft={draft} />
        </>
      )}
      {refused}
      {view.outage && view.phase !== "complete" && (
        <Outage view={view} outage={view.outage} act={act} />
      )}
      {view.journalProblem && <p class="card warning">{view.journalProblem}</p>}
      {view.course && <Course course={view.course} />}
      {working && <Checks view={view} act={act} />}
      {view.phase === "active" && offer && <OfferCard offer={offer} />}
      <More view={view} act={act} />
    </>
  );
}
