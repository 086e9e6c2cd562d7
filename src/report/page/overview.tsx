import type { JSX } from "preact";
import { sum, type ClassStatistics } from "../../classroom/statistics/classStatistics";
import { suggestionsFor } from "../../classroom/statistics/suggestions";
import { counted, percent } from "../../classroom/wording";
import { Names, None, Section, words } from "./parts";

const namedExamples = 3;

export function Tomorrow({ statistics }: { statistics: ClassStatistics }): JSX.Element {
  const suggestions = suggestionsFor(statistics);
  return (
    <Section id="tomorrow" title="What to teach next">
      {suggestions.length === 0 ? (
        <None>No difficulty in this work is shared by several learners.</None>
      ) : (
        <ol class="cards">
          {suggestions.map(({ title, because, step, evidence, examples }) => (
            <li>
              <h3>{words(title)}</h3>
              <p>{because}</p>
              <p class="step">{step}</p>
              <p class="note">
                <a href={`#${evidence.list}-${evidence.index + 1}`}>See the evidence</a>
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
    ["stalls", percent(stalled, attempts), "not finished"],
    ["loops", percent(looped, attempts), "with a stuck loop"],
    ["review", leaks, `${leaks === 1 ? "likely leak" : "likely leaks"}, of ${reviewed} reviewed`],
    ["no-model", percent(alone, total), "of time with no model"],
  ] as const;
  return (
    <ul class="figures">
      {figures.map(([target, figure, label]) => (
        <li>
          <a href={`#${target}`}>
            <strong>{figure}</strong> {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
