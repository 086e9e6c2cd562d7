import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isWaitingForTask } from "../../protocol/clientHelpers";
import type { Problem, View } from "../../protocol/methods";
import type { Drafts, Offer, UnreadRun } from "../../protocol/webview";
import { spokenWords } from "../../protocol/markdown";
import { Button } from "../elements";
import { perform, send, shortcut, useMessages, type Act } from "../host";
import { Checkpoint } from "./checkpoint";
import { Checks } from "./checks";
import { Conversation } from "./conversation";
import { Course, CourseRules } from "./course";
import { DraftScope, forgetDrafts } from "./draft";
import { Invitation } from "./invitation";
import { Files, More } from "./more";
import { LastRun, LowAllowance, OfferCard, Outage } from "./notices";
import { Plan } from "./plan";
import { ReplyBox } from "./replyBox";
import { Task, TaskChoice } from "./task";
import "./conversation.css";
import "./tutor.css";

interface State {
  view?: View;
  offer?: Offer;
  unreadRun?: UnreadRun;
  drafts?: Drafts;
  problem: Problem;
}

export function TutorPage(): JSX.Element {
  const [{ view, offer, unreadRun, drafts = {}, problem }, setState] = useState<State>({
    problem: null,
  });
  const [refusal, setRefusal] = useState<{ session?: string; problem: Problem }>({ problem: null });
  const [requests, setRequests] = useState(0);
  useMessages((message) => {
    if (message.type === "view") setState(message);
    if (message.type === "forget-drafts") forgetDrafts();
    if (message.type !== "focus-reply") return;
    // After the render that the view before it asked for.
    setTimeout(() => document.querySelector<HTMLElement>("textarea, button.primary")?.focus());
  });
  const act: Act = async (action) => {
    if (action.kind !== "set-plan" && action.kind !== "helpful") setRequests((count) => count + 1);
    const result = await perform(action);
    setRefusal({ session: view?.id, problem: result });
    return result === null;
  };

  return (
    <main id="tutor" onInput={() => send({ type: "typing" })}>
      <h1 class="unseen">Socratic Tutor</h1>
      <p class="unseen" role="status">
        {announcement(view)}
      </p>
      {view && view.phase !== "ended" ? (
        <DraftScope.Provider value={{ session: view.id, kept: drafts }}>
          <SessionPage
            key={view.id}
            view={view}
            offer={offer}
            unreadRun={unreadRun}
            act={act}
            refusal={refusal.session === view.id ? refusal.problem : null}
            requests={requests}
          />
        </DraftScope.Provider>
      ) : (
        <>
          {view?.journalProblem && <p class="card warning">{view.journalProblem}</p>}
          <Welcome
            note={problem ?? (view && `The tutoring session has ended. ${view.status.detail}`)}
          />
        </>
      )}
    </main>
  );
}

/** A screen reader hears questions, answers and trouble, but not each routine look. */
function announcement(view: View | undefined): string {
  if (!view) return "";
  const last = view.dialogue.findLast((turn) => turn.role === "tutor");
  if (view.phase !== "active" && !last?.afterTask)
    return `${view.status.label}. ${view.status.detail}`;
  const question = view.question?.id === last?.id ? last?.question : undefined;
  return [(view.outage ?? view.lowAllowance)?.label, last && spokenWords({ ...last, question })]
    .filter(Boolean)
    .join(" ");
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
  unreadRun,
  act,
  refusal,
  requests,
}: {
  view: View;
  offer?: Offer;
  unreadRun?: UnreadRun;
  act: Act;
  refusal: Problem;
  requests: number;
}): JSX.Element {
  const working = view.actions.includes("pause") || view.actions.includes("resume");
  const refused = refusal && (
    <p class="card warning" role="alert">
      {refusal}
    </p>
  );
  const { checkpoint, course } = view;
  const invitation = course?.invitation && (
    <Invitation view={view} invitation={course.invitation} />
  );
  // First on the page: the conversation scrolls to its end, which could hide the server's address.
  const joining = course?.invitation?.model && <div class="joining">{invitation}</div>;
  const notices = (
    <>
      {!joining && invitation}
      {view.outage && view.actions.includes("retry") && !course?.invitation?.key && (
        <Outage view={view} outage={view.outage} act={act} />
      )}
      {view.lowAllowance && <LowAllowance low={view.lowAllowance} />}
      {view.journalProblem && <p class="card warning">{view.journalProblem}</p>}
      {course && <Course course={course} />}
      {view.phase === "active" && offer && !course?.invitation && <OfferCard offer={offer} />}
    </>
  );
  const needsTask = isWaitingForTask(view.phase);
  const inCheckpoint = checkpoint && checkpoint.state !== "offered" && checkpoint.state !== "over";
  // Either of these has the view to itself.
  if (needsTask || inCheckpoint) {
    return (
      <>
        {joining && invitation}
        {needsTask ? (
          <TaskChoice key={view.phase} view={view} act={act} />
        ) : (
          <Task view={view} act={act} />
        )}
        {checkpoint && <Checkpoint checkpoint={checkpoint} act={act} />}
        {refused}
        {notices}
        {view.files.length > 1 && <Files view={view} act={act} />}
        {course && <CourseRules course={course} />}
        <More view={view} act={act} />
      </>
    );
  }
  return (
    <>
      {joining}
      <div class="session">
        <div class="above stack">
          <Task view={view} act={act} />
          {view.files.length > 1 && <Files view={view} act={act} />}
          {view.actions.includes("set-plan") && <Plan view={view} act={act} />}
          {view.phase === "active" && <LastRun view={view} unread={unreadRun} />}
          {working && <Checks view={view} act={act} />}
          {course && <CourseRules course={course} />}
        </div>
        <Conversation view={view} act={act} requests={requests}>
          {notices}
        </Conversation>
        <div class="below stack">
          {refused}
          <ReplyBox view={view} act={act} />
          <More view={view} act={act} />
        </div>
      </div>
    </>
  );
}
