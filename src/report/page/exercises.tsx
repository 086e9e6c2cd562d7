import type { JSX } from "preact";
import {
  type ClassStatistics,
  type ExerciseFigures,
  type Source,
} from "../../classroom/statistics/classStatistics";
import { sum } from "../../classroom/statistics/tally";
import { shortestLoop, type StuckLoop } from "../../classroom/statistics/stuckLoop";
import { counted, duration, outcomeNames, outcomes, percent } from "../../classroom/reportLabels";
import type { Outcome } from "../../classroom/reportLabels";
import { Bar, BarTable, Legend, type Slice } from "./charts";
import { FirstFew, Header, Names, None, Section, titleOfSession, Who, words } from "./parts";

interface Props {
  statistics: ClassStatistics;
}

function slicesOf(count: (outcome: Outcome) => number): Slice[] {
  return outcomes.map((it) => ({ label: outcomeNames[it], value: count(it), tone: it }));
}

export function PassRates({ statistics: { exercises } }: Props): JSX.Element {
  const overall = slicesOf((outcome) => sum(exercises, (it) => it.outcomes[outcome]));
  const assisted = sum(exercises, (it) => it.assisted);
  const rate = (it: ExerciseFigures): number => it.outcomes.verified / it.learners;
  return (
    <Section
      id="passes"
      title="Pass rates"
      note="An attempt is all of one learner's work on one exercise, and counts by its best outcome. Only checks verify: the model's judgement and the cases that it wrote do not."
    >
      {exercises.length === 0 ? (
        <None>No session in this work had a task.</None>
      ) : (
        <>
          <BarTable
            caption="Verified against judged completions"
            rows={overall}
            whole={sum(overall, ({ value }) => value)}
          />
          {assisted > 0 && (
            <p class="note">
              {counted(assisted, "completion")} came after giving up or seeing an approach.
            </p>
          )}
          <h3>By exercise</h3>
          <Legend slices={overall.filter(({ value }) => value > 0)} />
        </>
      )}
      <FirstFew
        items={exercises.toSorted((a, b) => b.learners - a.learners || rate(a) - rate(b))}
        few={20}
        noun="exercise"
        show={(some) => (
          <table>
            <Header columns={["Exercise", "Outcomes", "Learners", "Verified", "Median time"]} />
            <tbody>
              {some.map(({ title, learners, outcomes: counts, medianMs }) => (
                <tr>
                  <th scope="row">{title}</th>
                  <td class="chart">
                    <Bar slices={slicesOf((outcome) => counts[outcome])} whole={learners} />
                  </td>
                  <td class="number">{learners}</td>
                  <td class="number">{percent(counts.verified, learners)}</td>
                  <td class="number">{duration(medianMs)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      />
    </Section>
  );
}

export function Stalls({ statistics: { exercises } }: Props): JSX.Element {
  const stalls = [...exercises.entries()].filter(
    ([, { stalled, working, looped }]) => stalled.length + working.length + looped.length > 0,
  );
  const names = (label: string, sources: Source[]): JSX.Element => (
    <FirstFew
      items={sources}
      few={12}
      noun="learner"
      show={(some) => (
        <p>
          {label}: <Names sources={some} />
        </p>
      )}
    />
  );
  return (
    <Section id="stalls" title="Where the class stalls">
      {stalls.length === 0 && <None>Nobody left an exercise unfinished or got stuck.</None>}
      <FirstFew
        items={stalls}
        few={4}
        noun="exercise"
        holds="exercises-"
        show={(some) => (
          <>
            {some.map(([index, { title, learners, stalled, working, looped }]) => (
              <article id={`exercises-${index + 1}`}>
                <h3>{title}</h3>
                <p class="note">
                  Of {counted(learners, "learner")}, {stalled.length} stopped without finishing,{" "}
                  {working.length} {working.length === 1 ? "is" : "are"} still working and{" "}
                  {looped.length} went round a stuck loop.
                </p>
                {names("Stopped", stalled)}
                {names("Still working", working)}
                {names("In a loop", looped)}
              </article>
            ))}
          </>
        )}
      />
    </Section>
  );
}

export function describeLoop({ kind, times, about }: StuckLoop): string {
  if (kind === "checks") return `Changed the code ${times} times without passing more checks`;
  const what =
    kind === "error" ? `The same error ${times} times` : `${times} questions on one point`;
  return about ? `${what}: ${words(about)}` : what;
}

export function Loops({ statistics: { sources } }: Props): JSX.Element {
  const loops = sources
    .flatMap((source) => (source.session.loop ? { source, loop: source.session.loop } : []))
    .toSorted(
      (a, b) => Number(a.loop.escaped) - Number(b.loop.escaped) || b.loop.times - a.loop.times,
    );
  return (
    <Section
      id="loops"
      title="Stuck loops"
      note={`The same error, changes that pass no more checks, or questions on one point, at least ${shortestLoop} times in a row. Writing the next part of a program is no loop. Each session's longest is listed.`}
    >
      {loops.length === 0 && <None>Nobody went round a loop.</None>}
      <FirstFew
        items={loops}
        few={8}
        noun="loop"
        show={(some) => (
          <table>
            <Header columns={["Learner", "Exercise", "Loop", "Moved on"]} />
            <tbody>
              {some.map(({ source, loop }) => (
                <tr>
                  <th scope="row">
                    <Who source={source} />
                  </th>
                  <td>{titleOfSession(source)}</td>
                  <td>{describeLoop(loop)}</td>
                  <td>{loop.escaped ? "Yes" : <strong>No</strong>}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      />
    </Section>
  );
}
