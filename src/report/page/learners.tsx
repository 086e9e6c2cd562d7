import type { JSX } from "preact";
import type { Source, Student } from "../../classroom/statistics/classStatistics";
import type { Moment, SessionDetail } from "../../classroom/statistics/sessionSummary";
import { counted, duration, localTime, outcomeNames } from "../../classroom/reportLabels";
import type { ReasoningRecord } from "../../learning/reasoningRecord";
import { levelNames, resultNames, stageNames } from "../../learning/recordMarkdown";
import { describeLoop } from "./exercises";
import { Code, Fold, Header, Section, sessionId, studentId, titleOfSession, words } from "./parts";
import { verdictNames } from "./tutoring";

export type DetailOf = (source: Source) => SessionDetail;

export function Learners(props: { students: Student[]; detailOf: DetailOf }): JSX.Element {
  const { students, detailOf } = props;
  return (
    <Section id="learners" title="Learners" note="Open a name for timelines and reasoning records.">
      {students.map((student) => {
        const { name, sessions, attempts } = student;
        const verified = attempts.filter(({ best }) => best.outcome === "verified").length;
        const loops = sessions.filter(({ loop }) => loop).length;
        const facts = `${verified} of ${counted(attempts.length, "exercise")} verified · ${counted(sessions.length, "session")} · ${counted(loops, "stuck loop")}`;
        const flags = attempts.flatMap((it) =>
          it.flags.map((flag) => `${it.exercise.title}: ${flag}`),
        );
        const summary = (
          <>
            <bdi>{name}</bdi> <span class="note">{facts}</span>{" "}
            {flags.length > 0 && <span class="tag leak">Flagged</span>}
          </>
        );
        return (
          <Fold id={studentId(student)} holds={`${studentId(student)}-`} summary={summary}>
            {flags.map((flag) => (
              <p>Flagged in {flag}.</p>
            ))}
            {sessions.map((session) => (
              <Session source={{ student, session }} detailOf={detailOf} />
            ))}
          </Fold>
        );
      })}
    </Section>
  );
}

function Session({ source, detailOf }: { source: Source; detailOf: DetailOf }): JSX.Element {
  const { digest, outcome, inProgress, assisted, time, loop } = source.session;
  const { timeline, record } = detailOf(source);
  return (
    <article id={sessionId(source)}>
      <h3>{titleOfSession(source)}</h3>
      <p class="note">
        {localTime(digest.startedAt)} · {duration(time.totalMs)} ·{" "}
        {inProgress ? "In progress" : outcomeNames[outcome]}
        {assisted && ", assisted"}
        {loop && ` · ${describeLoop(loop)}`}
      </p>
      <ol class="timeline">{timeline.map(timelineEntry)}</ol>
      <details>
        <summary>Reasoning record</summary>
        <Record record={record} />
      </details>
    </article>
  );
}

function timelineEntry(moment: Moment, index: number, all: Moment[]): JSX.Element {
  const { time, headline, times, words: said, verdict } = moment;
  const when = localTime(time);
  const before = all[index - 1];
  const sameDay = !before || localTime(before.time).startsWith(when.slice(0, 10));
  return (
    <li>
      <span class="when">{when.slice(sameDay ? -5 : 5)}</span>
      {` ${headline}${times > 1 ? `, ${times} times` : ""}${said ? ": " : ""}`}
      {said && <q>{words(said)}</q>}
      {verdict && <span class={`tag ${verdict}`}> {verdictNames[verdict]}</span>}
    </li>
  );
}

function Record({ record }: { record: ReasoningRecord }): JSX.Element {
  const { task, firstAttempt, gap, steps, finalCode, inspection, selfChecks, level, bar } = record;
  const listing = (title: string, text: string | undefined): JSX.Element[] =>
    text ? [<h4>{title}</h4>, <Code text={text} />] : [];
  return (
    <>
      {listing("The task", task)}
      {listing("First attempt", firstAttempt)}
      {gap && <p>The gap, in the model's reading: {words(gap)}</p>}
      {steps.length > 0 && <h4>Help, and the learner's own moves</h4>}
      {steps.map(({ help, rung, answers, change }) => [
        <p>
          Tutor{rung && ` (${rung})`}: <q>{words(help)}</q>
        </p>,
        answers.map((answer) => (
          <p>
            Learner: <q>{words(answer)}</q>
          </p>
        )),
        change && <Code text={change} />,
      ])}
      {listing("Where they landed", finalCode)}
      {record.sawReference && <p>A reference approach was shown.</p>}
      {record.otherSurfaces.length > 0 && (
        <p>The tutor's words also went to: {words(record.otherSurfaces.join("; "))}.</p>
      )}
      <h4>Checkpoint: {resultNames[record.result].toLowerCase()}</h4>
      {level && bar && (
        <p>
          {levelNames[level]}: {words(bar)}
        </p>
      )}
      {inspection.length > 0 && (
        <table>
          <Header columns={["Concept", "Stage", "Verdict", "The learner's words"]} />
          <tbody>
            {inspection.flatMap(({ title, stages }) =>
              stages.map(({ stage, verdict, words: quote = "", earlier }) => (
                <tr>
                  <td>{title}</td>
                  <td>{stageNames[stage]}</td>
                  <td>{verdict}</td>
                  <td>
                    {words(quote)}
                    {earlier && ` (at first, contradicted: ${words(earlier)})`}
                  </td>
                </tr>
              )),
            )}
          </tbody>
        </table>
      )}
      {selfChecks.map(({ stage, prompt, answer }) => (
        <p>
          {stageNames[stage]}: {words(prompt)} <q>{words(answer)}</q>
        </p>
      ))}
    </>
  );
}
