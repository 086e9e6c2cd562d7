import { createHash } from "node:crypto";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Period } from "../../classroom/period";
import type { ClassStatistics } from "../../classroom/statistics/classStatistics";
import { anonymous } from "../../classroom/statistics/anonymous";
import type { ProgramOf } from "../../classroom/statistics/suggestions";
import type { ToCheck } from "../../classroom/toCheck";
import { counted, localTime } from "../../classroom/reportLabels";
import type { ClassFiles } from "../readClass";
import { Loops, PassRates, Stalls } from "./exercises";
import { Learners, type DetailOf } from "./learners";
import { Mistakes } from "./mistakes";
import { KeyFigures, Tomorrow } from "./overview";
import { FirstFew, longestListing, Names, None, Packing, Section } from "./parts";
import script from "./script.cjs?raw";
import { style } from "./style";
import { Help, QuestionReview, WithoutModel } from "./tutoring";
import { Concepts, Errors, Misconceptions } from "./understanding";

export interface PageProps {
  title: string;
  madeAt: number;
  period: Period;
  found: ClassFiles<unknown>;
  statistics: ClassStatistics;
  detailOf: DetailOf;
}

/** Up to this many sessions, the page is plain HTML that needs no script. */
const mostSessionsUnpacked = 300;

export function renderPage(props: PageProps): string {
  return `<!doctype html>${renderToString(<Page {...props} />)}`;
}

function policy(): string {
  const hash = (text: string): string =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; style-src ${hash(style)}; script-src ${hash(script)}; base-uri 'none'; form-action 'none'`;
}

const contents = {
  mistakes: "What went wrong",
  check: "Hand-ins to check",
  misconceptions: "Misconceptions",
  stalls: "Stalls",
  passes: "Pass rates",
  concepts: "Concepts",
  errors: "Errors",
  loops: "Stuck loops",
  help: "Help",
  "no-model": "Without a model",
  review: "Question review",
  learners: "Learners",
  files: "Files",
};

function Page(props: PageProps): JSX.Element {
  const { title, period, found, statistics, detailOf } = props;
  const { students, sources } = statistics;
  const packing = sources.length > mostSessionsUnpacked;
  const provoking = sources.filter(({ session }) => session.provocationsNoted);
  const programOf: ProgramOf = (source) => {
    const { program } = detailOf(source);
    return program && anonymous(program, source.student.name);
  };
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy()} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p class="note">
            {counted(students.length, "learner")} · {counted(sources.length, "session")}
            {period.since !== undefined && ` · from ${localTime(period.since)}`}
            {period.until !== undefined && ` · until ${localTime(period.until)}`}
            {found.toCheck.length > 0 && [" · ", <a href="#check">hand-ins to check</a>]}
            {found.notes.length > 0 && [
              " · ",
              <a href="#files">{counted(found.notes.length, "problem")} with files</a>,
            ]}
          </p>
        </header>
        <Packing.Provider value={packing}>
          <main>
            {sources.length === 0 ? (
              <>
                <p class="none">Nobody worked in this period.</p>
                {found.toCheck.length > 0 && <HandInsToCheck toCheck={found.toCheck} />}
              </>
            ) : (
              <>
                <Tomorrow statistics={statistics} programOf={programOf} />
                <KeyFigures statistics={statistics} />
                <nav aria-label="Sections">
                  {Object.entries(contents).map(([id, label]) => (
                    <a href={`#${id}`}>{label}</a>
                  ))}
                </nav>
                <Mistakes statistics={statistics} programOf={programOf} />
                <HandInsToCheck toCheck={found.toCheck} />
                <Misconceptions statistics={statistics} />
                <Stalls statistics={statistics} />
                <PassRates statistics={statistics} />
                <Concepts statistics={statistics} />
                <Errors statistics={statistics} />
                <Loops statistics={statistics} />
                <Help statistics={statistics} />
                <WithoutModel statistics={statistics} />
                <QuestionReview statistics={statistics} />
                {provoking.length > 0 && (
                  <Section
                    id="noted"
                    title="Noted for you"
                    note="The model tagged three or more messages in one session as provoking. It can be wrong, so read them first."
                  >
                    <p>
                      <Names sources={provoking} />
                    </p>
                  </Section>
                )}
                {packing && (
                  <noscript>In a class this large, the folded parts need JavaScript.</noscript>
                )}
                <Learners students={students} detailOf={detailOf} />
              </>
            )}
            <Files {...props} />
          </main>
        </Packing.Provider>
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
}

function HandInsToCheck({ toCheck }: { toCheck: ToCheck[] }): JSX.Element {
  return (
    <Section id="check" title="Hand-ins to check">
      {toCheck.length === 0 && (
        <None>Nothing stands out. Only a roster can show who has handed in nothing.</None>
      )}
      {toCheck.map(({ what, who }) => (
        <>
          <h3>
            {what} <span class="note">({who.length})</span>
          </h3>
          <FirstFew
            items={who}
            few={20}
            noun="line"
            show={(some) => (
              <ul>
                {some.map((name) => (
                  <li>{name}</li>
                ))}
              </ul>
            )}
          />
        </>
      ))}
    </Section>
  );
}

function Files({ found, madeAt }: PageProps): JSX.Element {
  const { files, duplicates, outsidePeriod, notes } = found;
  return (
    <Section id="files" title="Files">
      <p>
        Read from {counted(files, "file")}.
        {duplicates > 0 && ` Left out: ${counted(duplicates, "duplicate")}.`}
        {outsidePeriod > 0 && ` Outside the period: ${counted(outsidePeriod, "session")}.`}
      </p>
      <FirstFew
        items={notes}
        few={100}
        noun="problem"
        show={(some) => (
          <ul>
            {some.map(({ file, note }) => (
              <li>
                <code>{file}</code>: {note}
              </li>
            ))}
          </ul>
        )}
      />
      <p class="note">
        Made by Socratic Tutor on {localTime(madeAt)}. Times are in{" "}
        {Intl.DateTimeFormat().resolvedOptions().timeZone}. Each text or listing is cut at{" "}
        {counted(longestListing, "character")}. Learners can edit their own files, so this page is a
        guide to teaching and proves nothing. It holds their words and code: share it with care.
      </p>
    </Section>
  );
}
