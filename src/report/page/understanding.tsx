import type { JSX } from "preact";
import {
  stillHeld,
  type ClassStatistics,
  type ConceptFigures,
  type SharedMisconception,
} from "../../classroom/statistics/classStatistics";
import { counted, errorNames } from "../../classroom/reportLabels";
import { headingOf } from "../../classroom/statistics/suggestions";
import type { Standing } from "../../learning/model/mastery";
import { Bar, Legend, type Slice } from "./charts";
import { FirstFew, Fold, Header, None, Section, studentId, Who, words } from "./parts";

interface Props {
  statistics: ClassStatistics;
}

export function Misconceptions({ statistics: { misconceptions } }: Props): JSX.Element {
  return (
    <Section
      id="misconceptions"
      title="Misconceptions"
      note="These come from checkpoints that a model judged. The quotations are the learners' own."
    >
      {misconceptions.length === 0 && (
        <None>
          None was found. Skipped checkpoints and self-checks are not judged, so they can show none.
        </None>
      )}
      <FirstFew
        items={misconceptions}
        few={5}
        noun="misconception"
        holds="misconceptions-"
        show={(some, offset) => (
          <>
            {some.map((shared, index) => (
              <Misconception shared={shared} number={offset + index + 1} />
            ))}
          </>
        )}
      />
    </Section>
  );
}

function Misconception(props: { shared: SharedMisconception; number: number }): JSX.Element {
  const { shared, number } = props;
  const { belief, holders, correction } = shared;
  return (
    <article id={`misconceptions-${number}`}>
      <h3>{words(headingOf(shared))}</h3>
      <p class="note">
        Shown by {counted(holders.length, "learner")}, uncorrected for {stillHeld(shared)}.{" "}
        {belief
          ? `The mistaken idea, as the tutor sums it up: ${words(belief)}`
          : "These are different mistaken ideas about one concept."}{" "}
        {correction && `In fact: ${correction}`}
      </p>
      <FirstFew
        items={holders.toSorted((a, b) => Number(b.open) - Number(a.open))}
        few={3}
        noun="learner"
        show={(some) => (
          <ul class="quotes">
            {some.map((holder) => (
              <li>
                {holder.quote && <q>{words(holder.quote)}</q>} <Who source={holder} />
                {!holder.open && " (since corrected)"}
              </li>
            ))}
          </ul>
        )}
      />
    </article>
  );
}

const standings: Standing[] = ["solid", "growing", "shaky"];
const marks: Record<Standing, string> = { solid: "●", growing: "◐", shaky: "○" };
const mostConcepts = 40;
const mostRowsUnfolded = 40;

function slicesOf(figures: ConceptFigures): Slice[] {
  return standings.map((it) => ({ label: it, value: figures[it], tone: it }));
}

export function Concepts({ statistics }: Props): JSX.Element {
  const { concepts, students } = statistics;
  const map = <ConceptMap statistics={statistics} />;
  return (
    <Section
      id="concepts"
      title="Concepts"
      note="Estimates from verified work, checkpoint answers and what the tutor asked about. They are no grades, and with no checkpoint or library exercise only the difficulties show."
    >
      {concepts.length === 0 ? (
        <None>Nothing in this work is tied to a concept.</None>
      ) : (
        <>
          <Legend slices={standings.map((it) => ({ label: `${marks[it]} ${it}`, tone: it }))} />
          <table>
            <Header columns={["Concept", "The class", "Solid", "Growing", "Shaky"]} />
            <tbody>
              {concepts.map((figures, index) => (
                <tr id={`concepts-${index + 1}`}>
                  <th scope="row">{figures.title}</th>
                  <td class="chart">
                    <Bar slices={slicesOf(figures)} whole={students.length} />
                  </td>
                  {standings.map((it) => (
                    <td class="number">{figures[it]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <h3>Concept by learner</h3>
          {students.length > mostRowsUnfolded ? (
            <Fold summary={`The map of ${counted(students.length, "learner")}`}>{map}</Fold>
          ) : (
            map
          )}
        </>
      )}
    </Section>
  );
}

function ConceptMap({ statistics: { concepts, students } }: Props): JSX.Element {
  const columns = concepts.slice(0, mostConcepts);
  return (
    <div class="scroll" role="region" aria-label="Concept by learner" tabIndex={0}>
      <table class="map">
        <caption class="note">
          An empty cell means no evidence.
          {concepts.length > mostConcepts && ` The map shows the first ${mostConcepts} concepts.`}
        </caption>
        <Header columns={["Learner", ...columns.map(({ title }) => title)]} />
        <tbody>
          {students.map((student) => (
            <tr>
              <th scope="row">
                <a href={`#${studentId(student)}`}>{student.name}</a>
              </th>
              {columns.map(({ id }) => {
                const standing = student.standings.get(id);
                return (
                  <td class={standing}>
                    {standing && (
                      <span role="img" aria-label={standing}>
                        {marks[standing]}
                      </span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Errors({ statistics: { errors, students } }: Props): JSX.Element {
  return (
    <Section id="errors" title="Common errors">
      {errors.length === 0 ? (
        <None>No run in this work ended in an error that the tutor recognised.</None>
      ) : (
        <table>
          <Header columns={["Kind", "Share of the class", "Learners", "For example"]} />
          <tbody>
            {errors.map(({ kind, met }, index) => {
              const example = met.find(({ message }) => message !== "") ?? met[0];
              return (
                <tr id={`errors-${index + 1}`}>
                  <th scope="row">{errorNames[kind]}</th>
                  <td class="chart narrow">
                    <Bar
                      slices={[{ label: "Learners", value: met.length, tone: "plain" }]}
                      whole={students.length}
                    />
                  </td>
                  <td class="number">{met.length}</td>
                  <td>
                    {example?.message && <code>{words(example.message)}</code>}{" "}
                    {example && <Who source={example} />}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </Section>
  );
}
