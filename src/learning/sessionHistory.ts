import type { Rung } from "../tutor/model/decision";
import type { Anchor, EventOf } from "../tutor/state/events";
import type { RunInput } from "../tutor/steps/format";
import { asTyped } from "../tutor/steps/inputs";
import { sentencesIn } from "../tutor/text/words";
import type { TutorWordings } from "./checkpoint/ownWords";
import { partsOfQuestion, wordingsOf } from "./checkpoint/phrasing";
import { addToRounds, type Round } from "./checkpoint/predictions/rounds";
import { applyToCheckpoint, type CheckpointState } from "./checkpoint/state";
import type { JournalEvent, Lesson } from "./events";
import { readsConversation } from "./taggedMessages";

/** One thing that the tutor said, and what the learner did about it. */
export interface Exchange {
  time: number;
  obstacle: number;
  concept?: string;
  rung?: Rung;
  reply?: string;
  question?: string;
  page?: EventOf<"said">["page"];
  /** It was said after the task, so it was no help with it. */
  afterTask: boolean;
  /** The file that it concerned, and its text at that moment. */
  path: string;
  code: string;
  lines?: Pick<Anchor, "start" | "end">;
  answers: string[];
}

/** A tutoring session from its first line to its last, with nothing windowed away. */
export interface SessionHistory {
  id: string;
  startedAt: number;
  language: string;
  mainPath: string;
  task?: string;
  lesson?: Lesson;
  /** The code at the first run or question, else at the first look. */
  firstAttempt?: string;
  firstRevision?: string;
  code: Map<string, string>;
  /** The latest versions of the task's file that were run or checked, oldest first. */
  tried: string[];
  /** The latest inputs that failed a check or were watched, newest first. */
  inputs: RunInput[];
  exchanges: Exchange[];
  /** The answers that a model reads together start in this exchange. A care tag may be about any. */
  latestAnswers?: { from: number; isRead: boolean };
  completion?: EventOf<"completed">["basis"];
  assisted: boolean;
  sawReference: boolean;
  /** Sentences of the reference, which the journal keeps only as wordings. */
  referenceWordings: string[][];
  /** Places that showed the tutor's words, and that we cannot clear. */
  otherSurfaces: string[];
  checkpoint?: CheckpointState;
  rounds: Round[];
  debriefed: boolean;
}

export function emptyHistory(): SessionHistory {
  return {
    id: "",
    startedAt: 0,
    language: "plaintext",
    mainPath: "",
    code: new Map(),
    tried: [],
    inputs: [],
    exchanges: [],
    rounds: [],
    assisted: false,
    sawReference: false,
    referenceWordings: [],
    otherSurfaces: [],
    debriefed: false,
  };
}

export function historyOf(events: Iterable<JournalEvent>): SessionHistory {
  const history = emptyHistory();
  for (const event of events) addToHistory(history, event);
  return history;
}

export function addToHistory(history: SessionHistory, event: JournalEvent): void {
  const mainCode = history.code.get(history.mainPath);
  switch (event.type) {
    case "started":
      Object.assign(history, { id: event.session, startedAt: event.time });
      Object.assign(history, { mainPath: event.file.path, language: event.file.language });
      break;
    case "task":
      history.task = event.text;
      break;
    case "lesson":
      history.lesson = event.lesson;
      break;
    case "file-moved":
      moveFile(history, event);
      break;
    case "revision":
      if (event.path === history.mainPath && mainCode !== undefined)
        history.firstRevision ??= event.code;
      history.code.set(event.path, event.code);
      break;
    case "run":
      history.firstAttempt ??= mainCode;
      break;
    case "said": {
      // Fixed words of care are no help with the task, and belong in no record of it.
      if (event.author === "care") break;
      const { time, obstacle, concept, rung, reply, question, page, anchor } = event;
      const path = anchor?.path ?? history.mainPath;
      history.firstAttempt ??= mainCode;
      history.exchanges.push({
        time,
        obstacle,
        concept,
        rung,
        reply,
        question,
        page,
        afterTask: history.completion !== undefined,
        path,
        code: history.code.get(path) ?? "",
        lines: anchor,
        answers: [],
      });
      break;
    }
    case "asked":
      if (event.text === undefined || history.completion) break;
      history.exchanges.at(-1)?.answers.push(event.text);
      if (history.latestAnswers?.isRead !== false)
        history.latestAnswers = { from: Math.max(0, history.exchanges.length - 1), isRead: false };
      break;
    case "care":
      if (event.tag === "safety") forgetAnswersInDoubt(history);
      break;
    case "completed":
      history.completion = event.basis;
      history.assisted ||= event.basis === "gave-up";
      break;
    case "revealed":
      history.sawReference = history.debriefed = true;
      history.referenceWordings.push(...event.wordings);
      break;
    case "debriefed":
      history.debriefed = true;
      break;
    case "reopened":
      history.completion = undefined;
      history.assisted ||= history.debriefed;
      break;
    case "other-surface":
      if (!history.otherSurfaces.includes(event.surface)) history.otherSurfaces.push(event.surface);
      break;
    default:
  }
  if (history.latestAnswers && readsConversation(event)) history.latestAnswers.isRead = true;
  history.checkpoint = applyToCheckpoint(history.checkpoint, event);
  addToRounds(history.rounds, event);
  addToTries(history, event);
}

const mostTries = 6;

function addToTries(history: SessionHistory, event: JournalEvent): void {
  if (event.type !== "run" && event.type !== "checked" && event.type !== "recorded") return;
  const code = history.code.get(history.mainPath);
  const isBuilt = event.type === "recorded" || event.error?.kind !== "syntax";
  if (code && isBuilt && code !== history.tried.at(-1))
    history.tried = [...history.tried, code].slice(-mostTries);

  const failures = event.type === "checked" ? event.report.failures : [];
  const inputs = failures.flatMap(({ inputKind, input, exactInput = input }): RunInput[] => {
    if (inputKind === "test-name") return [];
    return [inputKind === "call" ? { call: input } : asTyped(exactInput)];
  });
  if (event.type === "recorded") inputs.push(event.input);
  const isNew = (input: RunInput): boolean =>
    !history.inputs.some(({ call, stdin }) => call === input.call && stdin === input.stdin);
  history.inputs = [...inputs.filter(isNew), ...history.inputs].slice(0, mostTries);
}

function forgetAnswersInDoubt({ exchanges, latestAnswers, completion }: SessionHistory): void {
  if (!latestAnswers || (completion && latestAnswers.isRead)) return;
  for (const exchange of exchanges.slice(latestAnswers.from)) exchange.answers = [];
}

function moveFile(history: SessionHistory, { from, file }: EventOf<"file-moved">): void {
  const code = history.code.get(from) ?? "";
  history.code.delete(from);
  history.code.set(file.path, code);
  if (history.mainPath === from)
    Object.assign(history, { mainPath: file.path, language: file.language });
  for (const exchange of history.exchanges) if (exchange.path === from) exchange.path = file.path;
}

/** Every sentence that the tutor has said. Those that only ask are kept apart from those that tell. */
export function tutorWordings(
  histories: SessionHistory[],
  pageText: (id: string) => string,
): TutorWordings {
  const exchanges = histories.flatMap((history) => history.exchanges);
  const questions = exchanges.map(({ question = "" }) => partsOfQuestion(question));
  const taught = histories
    .flatMap(({ checkpoint }) => checkpoint?.everTaught ?? [])
    .map(({ text, page }) => ({ reply: text, page }));
  const replies = [...exchanges, ...taught].flatMap(({ reply = "", page }) =>
    sentencesIn(`${reply}\n${page ? pageText(page.id) : ""}`),
  );
  const prompts = histories.flatMap(({ checkpoint }) => checkpoint?.everSaid ?? []);
  return {
    told: [
      ...wordingsOf([...replies, ...questions.flatMap(({ tells }) => tells)]),
      ...histories.flatMap(({ referenceWordings }) => referenceWordings),
    ],
    asked: wordingsOf([...questions.flatMap(({ asks }) => asks), ...prompts.flatMap(sentencesIn)]),
  };
}
