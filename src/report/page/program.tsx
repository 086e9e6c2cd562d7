import type { JSX } from "preact";
import type { FailingProgram } from "../../classroom/statistics/failure";
import type { RunTable } from "../../tutor/steps/format";
import { clip } from "../../tutor/text/clip";
import { Header, words } from "./parts";

const mostLines = 150;
const longestLine = 60;

interface Props {
  program: FailingProgram;
  /** The input of the recorded run, when that run shows the mistake. */
  input?: string;
  /** The input that stands above the figure. Only one run is recorded, so the two may differ. */
  smallest?: string;
  /** Tells this figure's parts from those of the others. */
  label: string;
}

/** A learner's program, and the run that was recorded on their machine. The page's script steps through it. */
export function Program({ program, input, smallest, label }: Props): JSX.Element {
  const table = input === undefined ? undefined : program.table;
  const first = table?.rows[0]?.line;
  const source = words(program.code).split("\n");
  const lines = source
    .map((text, index) => ({ text: text.trimEnd(), number: index + 1 }))
    .filter(({ text }) => text !== "")
    .slice(0, mostLines);
  return (
    <figure>
      <figcaption>
        One learner's program
        {table && [
          input === smallest ? ", on " : ". Its steps were recorded on another failing input, ",
          <code>{words(input ?? "") || "(none)"}</code>,
          ". The marked line runs next.",
        ]}
      </figcaption>
      <div class="controls">
        {table && table.rows.length > 0 && (
          <>
            <button data-move="-1">Back</button>
            <button data-move="1">Next step</button>
            <input type="range" min={0} max={table.rows.length} value={0} aria-label="Step" />
            <output>0 of {table.rows.length}</output>
          </>
        )}
        <button data-project="true" aria-pressed="false">
          Fill the screen
        </button>
      </div>
      <div class="panes">
        <div class="listing" role="group" aria-label={`Program ${label}`} tabIndex={0}>
          <ol>
            {lines.map(({ text, number }) => (
              <li value={number} class={number === first ? "next" : undefined}>
                {text}
              </li>
            ))}
          </ol>
        </div>
        {table && <Steps table={table} source={source} label={label} />}
      </div>
    </figure>
  );
}

function Steps(props: { table: RunTable; source: string[]; label: string }): JSX.Element {
  const { table, source, label } = props;
  const { start, rows, cut, ending } = table;
  return (
    <div class="steps" role="group" aria-label={`Steps of program ${label}`} tabIndex={0}>
      {start && (
        <p>
          At the start: <code>{words(start)}</code>
        </p>
      )}
      <table>
        <Header columns={["Line", "Code", "What it changed or printed"]} />
        <tbody>
          {rows.map(({ line, changed, printed }) => (
            <tr class="ahead" data-line={line}>
              <td class="number">{line}</td>
              <td>
                <code>{clip(source[line - 1]?.trim() ?? "", longestLine)}</code>
              </td>
              <td>
                {changed ? <code>{words(changed)}</code> : !printed && "–"}
                {printed && [" printed ", <code>{words(printed)}</code>]}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class={rows.length > 0 ? "ending ahead" : "ending"}>
        {cut && "It ran on for more steps than were kept. "}
        <strong>{words(ending)}</strong>
      </p>
    </div>
  );
}
