import { createHash } from "node:crypto";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Period } from "../../classroom/period";
import type { ClassStatistics } from "../../classroom/statistics/classStatistics";
import { counted, localTime } from "../../classroom/wording";
import type { ClassFiles } from "../readClass";
import { Loops, PassRates, Stalls } from "./exercises";
import { Learners, type DetailOf } from "./learners";
import { KeyFigures, Tomorrow } from "./overview";
import { FirstFew, longestListing, Names, Packing, Section } from "./parts";
import { script } from "./script";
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
            {found.notes.length > 0 && [
              " · ",
              <a href="#files">{counted(found.notes.length, "problem")} with files</a>,
            ]}
          </p>
        </header>
        <Packing.Provider value={packing}>
          <main>
            {sources.length === 0 ? (
              <p class="none">Nobody worked in this period.</p>
            ) : (
              <>
                <Tomorrow statistics={statistics} />
                <KeyFigures statistics={statistics} />
                <nav aria-label="Sections">
                  {Object.entries(contents).map(([id, label]) => (
                    <a href={`#${id}`}>{label}</a>
                  ))}
                </nav>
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
