import type { JSX } from "preact";
import type { ClassStatistics } from "../../classroom/statistics/classStatistics";
import { sum } from "../../classroom/statistics/tally";
import { suggestionsFor, type ProgramOf } from "../../classroom/statistics/suggestions";
import { counted, percent } from "../../classroom/reportLabels";
import { Names, None, Section, Words } from "./parts";

const namedExamples = 3;

export function Tomorrow(props: {
  statistics: ClassStatistics;
  programOf: ProgramOf;
}): JSX.Element {
  const suggestions = suggestionsFor(props.statistics, props.programOf);
  return (
    <Section id="tomorrow" title="What to teach next">
      {suggestions.length === 0 ? (
        <None>No difficulty in this work is shared by several learners.</None>
      ) : (
        <ol class="cards">
          {suggestions.map(({ title, because, step, evidence, examples }) => (
            <li>
              <h3>
                <Words phrase={title} />
              </h3>
              <p>{because}</p>
              <p class="step">
                <Words phrase={step} />
              </p>
              <p class="note">
                <a href={`#${evidence}`}>See the evidence</a>
                {examples.length > 0 && ", or the work of "}
                <Names sources={examples.slice(0, namedExamples)} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}

export function KeyFigures({ statistics }: { statistics: ClassStatistics }): JSX.Element {
  const { exercises, sources } = statistics;
  const sessions = sources.map(({ session }) => session);
  const attempts = sum(exercises, ({ learners }) => learners);
  const verified = sum(exercises, ({ outcomes }) => outcomes.verified);
  const stalled = sum(exercises, (exercise) => exercise.stalled.length);
  const working = sum(exercises, (exercise) => exercise.working.length);
  const looped = sum(exercises, (exercise) => exercise.looped.length);
  const leaks = sum(sessions, ({ verdicts }) => verdicts.filter((it) => it === "leak").length);
  const reviewed = sum(
    sessions,
    ({ verdicts }) => verdicts.filter((it) => it !== "unchecked").length,
  );
  const alone = sum(sessions, ({ time }) => sum(Object.values(time.withoutModelMs), (ms) => ms));
  const total = sum(sessions, ({ time }) => time.totalMs);
  const figures = [
    ["passes", percent(verified, attempts), `of ${counted(attempts, "attempt")} verified`],
    ["stalls", percent(stalled, attempts), "stopped without finishing"],
    ["stalls", percent(working, attempts), "still in progress"],
    ["loops", percent(looped, attempts), "with a stuck loop"],
    ["review", leaks, `${leaks === 1 ? "likely leak" : "likely leaks"}, of ${reviewed} reviewed`],
    ["no-model", percent(alone, total), "of time with no model"],
  ] as const;
  return (
    <ul class="figures">
      {figures
        .filter(([target]) => target !== "review" || reviewed > 0)
        .map(([target, figure, label]) => (
          <li>
            <a href={`#${target}`}>
              <strong>{figure}</strong> {label}
            </a>
          </li>
        ))}
    </ul>
  );
}
