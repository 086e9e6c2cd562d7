import type { JSX } from "preact";
import { counted, errorNames } from "../../classroom/reportLabels";
import { withoutName } from "../../classroom/statistics/anonymous";
import type {
  ClassStatistics,
  ExerciseFigures,
  Source,
} from "../../classroom/statistics/classStatistics";
import type { Symptom } from "../../classroom/statistics/failure";
import { recordedCheck, type Mistake } from "../../classroom/statistics/mistakes";
import {
  describeMistake,
  describeSymptom,
  faultyLine,
  teachingStep,
} from "../../classroom/statistics/mistakeWording";
import type { ProgramOf } from "../../classroom/statistics/suggestions";
import { groupsOf } from "../../classroom/statistics/tally";
import { clip } from "../../tutor/text/clip";
import { Bar } from "./charts";
import { FirstFew, Fold, Header, Names, None, Section, Words, words } from "./parts";
import { Program } from "./program";

const mistakesOpen = 3;
const mostMistakes = 15;
const longestTask = 500;
const mostQuestions = 100;
/** Each must be unpacked to be read. */
const mostProgramsRead = 40;

export function Mistakes(props: {
  statistics: ClassStatistics;
  programOf: ProgramOf;
}): JSX.Element {
  const { statistics, programOf } = props;
  const exercises = [...statistics.exercises.entries()].filter(
    ([, { failing, errors, asked }]) => failing.length + errors.length + asked.length > 0,
  );
  return (
    <Section
      id="mistakes"
      title="What went wrong"
      note="Each learner counts by the last failing code that they ran, talked about or handed in, even if they mended it later. One program can show two mistakes. Names stay folded away, so you can project this."
    >
      {exercises.length === 0 && <None>No run or check in this work failed.</None>}
      <FirstFew
        items={exercises}
        few={4}
        noun="exercise"
        holds="mistakes-"
        show={(some) => (
          <>
            {some.map(([index, exercise]) => (
              <Exercise exercise={exercise} id={`mistakes-${index + 1}`} programOf={programOf} />
            ))}
          </>
        )}
      />
    </Section>
  );
}

function Exercise(props: {
  exercise: ExerciseFigures;
  id: string;
  programOf: ProgramOf;
}): JSX.Element {
  const { exercise, id, programOf } = props;
  const { title, task, learners, failing, mistakes, asked } = exercise;
  const shown = mistakes.slice(0, mostMistakes);
  const grouped = new Set(shown.flatMap(({ members }) => members.map(({ who }) => who)));
  const others = failing.flatMap(({ who }) => (grouped.has(who) ? [] : who));
  const unmended = failing.filter(({ isMended }) => !isMended).length;
  const group = (mistake: Mistake<Source>, index: number): JSX.Element => (
    <Group mistake={mistake} id={`${id}-${index + 1}`} programOf={programOf} />
  );
  return (
    <div class="exercise" id={id}>
      <h3>{title}</h3>
      {task.trim() !== title && task !== "" && <TaskText task={task} />}
      <p class="note">
        Of {counted(learners, "learner")}, {failing.length} had code that failed, and {unmended}{" "}
        still {unmended === 1 ? "has" : "have"}.
      </p>
      {shown.slice(0, mistakesOpen).map(group)}
      <FirstFew
        items={shown.slice(mistakesOpen)}
        few={4}
        noun="mistake"
        show={(some, offset) => (
          <>
            {some.map((mistake, index) => (
              <Fold summary={<Heading mistake={mistake} />}>
                {group(mistake, mistakesOpen + offset + index)}
              </Fold>
            ))}
          </>
        )}
      />
      {others.length > 0 && (
        <Fold summary={`${counted(others.length, "learner")} in no group`}>
          <p>
            Their mistake is rare, or their hand-in does not show it: <Names sources={others} />
          </p>
        </Fold>
      )}
      <FailedChecks exercise={exercise} />
      <Errors exercise={exercise} />
      {asked.length > 0 && <h4>What they asked</h4>}
      <FirstFew
        items={asked.slice(0, mostQuestions)}
        few={5}
        noun="question"
        show={(some) => (
          <ul class="quotes">
            {some.map(([first, ...rest]) => (
              <li>
                <q>{first && words(withoutName(first.student.name)(first.text))}</q>
                {rest.length > 0 && <span class="note"> {rest.length + 1} learners</span>}
              </li>
            ))}
          </ul>
        )}
      />
    </div>
  );
}

function Heading({ mistake }: { mistake: Mistake<Source> }): JSX.Element {
  return (
    <>
      <span class="count">{counted(mistake.members.length, "learner")}</span>{" "}
      <Words phrase={describeMistake(mistake)} />
    </>
  );
}

function Group(props: { mistake: Mistake<Source>; id: string; programOf: ProgramOf }): JSX.Element {
  const { mistake, id, programOf } = props;
  const { members, smallest, by } = mistake;
  const program = programOf(members[0].who);
  const mended = members.filter(({ isMended }) => isMended).length;
  const symptoms = members.map(({ symptom }) => symptom);
  const lines = telltaleLines(mistake, programOf);
  return (
    <article class="mistake" id={id}>
      <h4>
        <Heading mistake={mistake} />
      </h4>
      <ul class="facts">
        {smallest && (smallest.test ?? smallest.actual) !== undefined && (
          <li>
            Smallest failing input: <code>{words(smallest.input) || "(none)"}</code>
            {smallest.actual && [" gives ", <code>{words(smallest.actual)}</code>]}
            {smallest.expected && [", but should give ", <code>{words(smallest.expected)}</code>]}
          </li>
        )}
        {by === "checks" && symptoms.some(({ kind }) => kind !== "unknown" && kind !== "value") && (
          <li>
            What happens: <Symptoms symptoms={symptoms} />
          </li>
        )}
        {lines.length > 1 && (
          <li>
            Where their programs end:{" "}
            {lines.map((line, index) => [index > 0 && " · ", <code>{words(line)}</code>])}
          </li>
        )}
      </ul>
      <p class="step">
        <Words phrase={teachingStep(mistake, program)} />
      </p>
      {program?.code.trim() && (
        <Program
          program={program}
          input={recordedCheck(members[0])?.input}
          smallest={smallest?.input}
          label={id.replace("mistakes-", "")}
        />
      )}
      <Fold summary={mended > 0 ? `Who (${mended} went on to mend it)` : "Who"}>
        <p>
          <Names sources={members.map(({ who }) => who)} />
        </p>
      </Fold>
    </article>
  );
}

const mostLinesQuoted = 5;

/** The lines on which the group's runs raise their error, or end with no result. */
function telltaleLines({ by, members }: Mistake<Source>, programOf: ProgramOf): string[] {
  const lines = members.slice(0, mostProgramsRead).flatMap((member) => {
    const { kind, text } = member.symptom;
    if (kind !== "error" && (kind !== "nothing" || by === "checks")) return [];
    const program = programOf(member.who);
    if (kind === "error") return faultyLine(program, text) ?? [];
    const last = recordedCheck(member) && program?.table?.rows.at(-1);
    return (last && program?.code.split("\n")[last.line - 1]?.trim()) || [];
  });
  return groupsOf(lines, (line) => line.replace(/\s/g, ""))
    .slice(0, mostLinesQuoted)
    .map(([, [line]]) => line);
}

const mostSymptoms = 3;

function Symptoms({ symptoms }: { symptoms: Symptom[] }): JSX.Element {
  const known = symptoms.filter(({ kind }) => kind !== "unknown");
  const groups = groupsOf(known, ({ kind, text }) => `${kind} ${text.split(":")[0]}`);
  return (
    <>
      {groups.slice(0, mostSymptoms).map(([, [first, ...rest]], index) => {
        const phrase = describeSymptom({ ...first, text: first.text.split(":")[0] ?? "" });
        return [index > 0 && "; ", <Words phrase={phrase} />, ` (${rest.length + 1})`];
      })}
    </>
  );
}

function FailedChecks({ exercise }: { exercise: ExerciseFigures }): JSX.Element {
  const { failedChecks, learners } = exercise;
  return (
    <FirstFew
      items={failedChecks}
      few={6}
      noun="failing check"
      show={(some) => (
        <table class="tally">
          <Header columns={["Failing check", "Share of the class", "Learners", "What happens"]} />
          <tbody>
            {some.map((checks) => (
              <tr>
                <th scope="row">
                  {checks[0].test && `${words(checks[0].test)}: `}
                  <code>{words(checks[0].input) || "(no input)"}</code>
                </th>
                <Share count={checks.length} whole={learners} />
                <td>
                  <Symptoms symptoms={checks.map(({ symptom }) => symptom)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    />
  );
}

function Errors({ exercise: { errors, learners } }: { exercise: ExerciseFigures }): JSX.Element {
  return (
    <FirstFew
      items={errors}
      few={4}
      noun="error"
      show={(some) => (
        <table class="tally">
          <Header columns={["Error", "Share of the class", "Learners", "For example"]} />
          <tbody>
            {some.map(({ kind, met }) => (
              <tr>
                <th scope="row">{errorNames[kind]}</th>
                <Share count={met.length} whole={learners} />
                <td>
                  <code>{words(groupsOf(met, (it) => it.message || undefined)[0]?.[0] ?? "")}</code>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    />
  );
}

function Share({ count, whole }: { count: number; whole: number }): JSX.Element {
  return (
    <>
      <td class="chart narrow">
        <Bar slices={[{ label: "Learners", value: count, tone: "plain" }]} whole={whole} />
      </td>
      <td class="number">{count}</td>
    </>
  );
}

/** A task's Markdown heading would only repeat the title above it. */
function TaskText({ task }: { task: string }): JSX.Element {
  const parts = words(clip(task.replace(/^\s*#+ .*\n/, ""), longestTask)).split(/`([^`\n]+)`/);
  return <p>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</p>;
}
