import { gzipSync } from "node:zlib";
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { renderToString } from "preact-render-to-string";
import { maskPrivate } from "../../classroom/sharing/masks";
import type { Source, Student } from "../../classroom/statistics/classStatistics";
import type { Phrase } from "../../classroom/statistics/mistakeWording";
import { counted } from "../../classroom/reportLabels";
import { clip } from "../../tutor/text/clip";

/** Whether folded parts are compressed, to be unpacked by the page's script when opened. */
export const Packing = createContext(false);

export const longestListing = 6_000;

interface FoldProps {
  summary: ComponentChildren;
  children: ComponentChildren;
  id?: string;
  /** How the ids inside begin, so that a link can find one that is still packed. */
  holds?: string;
}

export function Fold({ summary, children, id, holds }: FoldProps): JSX.Element {
  const packed = useContext(Packing)
    ? gzipSync(renderToString(<>{children}</>), { level: 4 }).toString("base64")
    : undefined;
  return (
    <details id={id} data-holds={holds}>
      <summary>{summary}</summary>
      {packed === undefined ? <div>{children}</div> : <div data-packed={packed} />}
    </details>
  );
}

interface FirstFewProps<Item> {
  items: readonly Item[];
  few: number;
  noun: string;
  holds?: string;
  show: (items: readonly Item[], offset: number) => JSX.Element;
}

/** Shows the first few items, and folds the rest away. */
export function FirstFew<Item>(props: FirstFewProps<Item>): JSX.Element {
  const { items, few, noun, holds, show } = props;
  const rest = items.slice(few);
  return (
    <>
      {items.length > 0 && show(items.slice(0, few), 0)}
      {rest.length > 0 && (
        <Fold summary={counted(rest.length, `more ${noun}`)} holds={holds}>
          {show(rest, few)}
        </Fold>
      )}
    </>
  );
}

interface SectionProps {
  id: string;
  title: string;
  note?: string;
  children: ComponentChildren;
}

export function Section({ id, title, note, children }: SectionProps): JSX.Element {
  return (
    <section id={id}>
      <h2>{title}</h2>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}

export function None({ children }: { children: string }): JSX.Element {
  return <p class="none">{children}</p>;
}

/** Text from a learner or a model. */
export function words(text: string): string {
  return maskPrivate(clip(text, longestListing));
}

export function Words({ phrase }: { phrase: Phrase }): JSX.Element {
  return (
    <>
      {phrase.map((part) =>
        typeof part === "string" ? words(part) : <code>{words(part.code)}</code>,
      )}
    </>
  );
}

export function Code({ text }: { text: string }): JSX.Element {
  return <pre>{words(text.trimEnd())}</pre>;
}

export function Header({ columns }: { columns: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th scope="col">{column}</th>
        ))}
      </tr>
    </thead>
  );
}

export function studentId({ index }: Student): string {
  return `learner-${index + 1}`;
}

export function sessionId({ student, session }: Source): string {
  return `${studentId(student)}-${student.sessions.indexOf(session) + 1}`;
}

export function Who({ source }: { source: Source }): JSX.Element {
  return <a href={`#${sessionId(source)}`}>{source.student.name}</a>;
}

export function Names({ sources }: { sources: readonly Source[] }): JSX.Element {
  // Canvas writes a name as "Silva, Ana".
  return <>{sources.map((source, index) => [index > 0 && "; ", <Who source={source} />])}</>;
}

export function titleOfSession({ session }: Source): string {
  return session.exercise?.heading ?? session.exercise?.title ?? "Exploring, with no task";
}
