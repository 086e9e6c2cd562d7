import type { JSX } from "preact";
import type { CourseView } from "../../protocol/course";
import { Button } from "../elements";
import { shortcut } from "../host";

export function Course({ course }: { course: CourseView }): JSX.Element {
  const { problems, modelRefused, choseNoModel, alertOffer } = course;
  // A mistake may be all that rules the model out, and then no other would do.
  const hasChoice = problems.length === 0 || Boolean(course.providers?.length);
  const news = alertNews(course);
  return (
    <>
      {news && (
        <p class="card" role="alert">
          {news}
        </p>
      )}
      {problems.length > 0 && (
        <section class="card warning" aria-labelledby="course-problems">
          <h2 id="course-problems">The course file needs attention</h2>
          <Sentences sentences={problems} />
          {modelRefused && !hasChoice && <p class="muted">{modelRefused}</p>}
        </section>
      )}
      {modelRefused && hasChoice && (
        <section class={choseNoModel ? "card" : "card warning"} aria-labelledby="course-model">
          <h2 id="course-model">
            {choseNoModel ? "Choose a model for this course" : "Your model is not allowed here"}
          </h2>
          <p>{modelRefused}</p>
          <div class="row">
            <Button onClick={shortcut("chooseModel")}>Choose model</Button>
          </div>
        </section>
      )}
      {alertOffer && (
        <section class="card" aria-labelledby="course-alerts">
          <h2 id="course-alerts">May your course be alerted?</h2>
          <Sentences sentences={alertOffer.text.split("\n")} />
          <p class="muted">No alert is sent unless you accept.</p>
          <div class="row">
            <Button onClick={shortcut("courseRules")}>Accept or decline…</Button>
          </div>
        </section>
      )}
    </>
  );
}

function alertNews({ alertDelivered, alertUnsent }: CourseView): string | undefined {
  if (alertDelivered) {
    return "As you agreed, your course was alerted: your name and the time, not your words. It may not have been seen yet, so please talk to someone as well.";
  }
  return alertUnsent === "unreached" || alertUnsent === "failed"
    ? "The alert that you agreed to has not got through. Please do not wait for it: talk to someone yourself."
    : undefined;
}

export function CourseRules({
  course: { name, rules, alertAnswer },
}: {
  course: CourseView;
}): JSX.Element {
  return (
    <details id="course-rules">
      <summary>
        Course rules: <bdi>{name}</bdi>
      </summary>
      <div class="stack">
        <Sentences sentences={rules.length > 0 ? rules : ["It sets no limits on the tutor."]} />
        {alertAnswer && (
          <p>
            {alertAnswer.name === undefined
              ? `You declined safety alerts to ${alertAnswer.host}.`
              : `You accepted safety alerts to ${alertAnswer.host}, as ${alertAnswer.name}.`}{" "}
            <Button kind="link" onClick={shortcut("courseRules")}>
              Change my answer…
            </Button>
          </p>
        )}
      </div>
    </details>
  );
}

function Sentences({ sentences }: { sentences: string[] }): JSX.Element {
  return (
    <>
      {sentences.map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
    </>
  );
}
