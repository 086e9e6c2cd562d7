import { mentionsUntaught } from "../dialogue/objections";
import { wordsSaid } from "../dialogue/turnText";
import { conceptOfError, programmingConcepts } from "../model/conceptIds";
import { allowsRung } from "../rules";
import type { RunError } from "../runs/errorKinds";
import { tutorTurns, unansweredWords, type SessionRecord } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { generalPart } from "./intent";
import { isTitleOf, type HandbookPage } from "./page";

export type PageName = Pick<HandbookPage, "id" | "title">;

type Sources = Pick<SessionContext, "handbook" | "rules" | "log">;

const pagesPerTopic = 8;

/** The page with this id, if the course lets the tutor show it and it is not the one just shown. */
export function allowedPage(id: string | null, sources: Sources): PageName | undefined {
  const isOnShow = tutorTurns(sources.log.record).at(-1)?.page?.id === id;
  return firstAllowed([id && !isOnShow ? sources.handbook().page(id) : undefined], sources);
}

/** The page that answers what the learner has just written. */
export function pageForWords(sources: Sources): PageName | undefined {
  const { record } = sources.log;
  const words = unansweredWords(record);
  if (words === undefined) return undefined;
  const meansTheirError = /\b(?:this|that|the|my) (?:error|message|exception)\b/i.test(words);
  // In Python `pass` is also a keyword, but after the tutor has used the word, it is that one they mean.
  const meansLoopPass =
    [words, wordsSaid(tutorTurns(record).at(-1) ?? {})].every((it) =>
      /\bpass(?:es)?\b/i.test(it),
    ) && /\bmean|what/i.test(words);
  const general = generalPart(words);
  const pages = [
    sources.handbook().pages.find((page) => isTitleOf(page, words)),
    sources.handbook().forError(general ?? words),
    meansLoopPass ? sources.handbook().page("loop-pass") : undefined,
    meansTheirError ? pageOfError(sources) : undefined,
    general === undefined ? undefined : sources.handbook().find(general),
    sources.handbook().find(words),
  ];
  return firstAllowed(pages, sources);
}

/** Best first, however poorly they fit what the learner has just written. */
export function pagesNearWords(sources: Sources): PageName[] {
  const words = unansweredWords(sources.log.record) ?? "";
  const nearest = sources.handbook().nearest(generalPart(words) ?? words, pagesPerTopic);
  return nearest.flatMap((page) => firstAllowed([page], sources) ?? []);
}

/** The page on the error of their last run, until they have opened it. */
export function errorPage(sources: Sources): PageName | undefined {
  return firstAllowed(unread([pageOfError(sources)], sources.log.record), sources);
}

/** The unread page nearest to what they are stuck on. */
export function helpfulPage(sources: Sources): PageName | undefined {
  const { record } = sources.log;
  const handbook = sources.handbook();
  const onMethod = record.run || record.checks ? "trace-by-hand" : "planning";
  const pages = [pageOfError(sources), pageOfObstacle(sources), handbook.page(onMethod)];
  return firstAllowed(unread(pages, record), sources);
}

/** Titles by id. A short list, since all of them would be a tenth of the request. */
export function pagesForModel(sources: Sources): Record<string, string> | undefined {
  const { record } = sources.log;
  const topic = unansweredWords(record) ?? record.question?.turn.question;
  const nearest = topic ? sources.handbook().nearest(topic, pagesPerTopic) : [];
  const pages = [...nearest, pageOfError(sources), pageOfObstacle(sources)].flatMap(
    (page) => firstAllowed([page], sources) ?? [],
  );
  return pages.length > 0
    ? Object.fromEntries(pages.map(({ id, title }) => [id, title]))
    : undefined;
}

function pageOfError({ handbook, log }: Sources): HandbookPage | undefined {
  const error = lastError(log.record);
  return error && handbook().forError(error.message);
}

function pageOfObstacle({ handbook, log: { record } }: Sources): HandbookPage | undefined {
  const turns = tutorTurns(record).filter(({ obstacle }) => obstacle === record.obstacle.number);
  const error = lastError(record);
  const named =
    turns.findLast((turn) => turn.concept)?.concept ?? (error && conceptOfError[error.kind]);
  const concept = programmingConcepts.find((it) => it === named);
  return concept && handbook().forConcept(concept);
}

function lastError({ run, checks }: SessionRecord): RunError | undefined {
  return run?.error ?? checks?.error;
}

function unread(
  pages: (HandbookPage | undefined)[],
  record: SessionRecord,
): (HandbookPage | undefined)[] {
  return pages.filter((it) => tutorTurns(record).every(({ page }) => page?.id !== it?.id));
}

/** A page explains an idea, which is the highest rung. Help with set-up is on no rung. */
function firstAllowed(
  pages: (HandbookPage | undefined)[],
  { rules, log: { record } }: Sources,
): PageName | undefined {
  const page = pages.find((it) => {
    if (!it || (it.kind !== "setup" && !allowsRung(rules(), "explain"))) return false;
    const learnerSaid = record.dialogue.flatMap((turn) =>
      turn.role === "learner" ? turn.text : [],
    );
    const known = [record.task?.text ?? "", ...record.code.values(), ...learnerSaid];
    return !mentionsUntaught(`${it.title}\n${it.body}`, known, rules());
  });
  return page && { id: page.id, title: page.title };
}
