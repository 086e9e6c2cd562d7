import type { Rung } from "../tutor/decision";
import type { EventOf } from "../tutor/events";
import { sentencesIn } from "../tutor/text/wording";
import type { TutorWordings } from "./checkpoint/ownWords";
import { partsOfQuestion, wordingsOf } from "./checkpoint/phrasing";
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
  /** The file that it concerned, and its text at that moment. */
  path: string;
  code: string;
  answers: string[];
}

/** A tutoring session from its first line to its last, with nothing windowed away. */
export interface Story {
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
  debriefed: boolean;
}

export function emptyStory(): Story {
  return {
    id: "",
    startedAt: 0,
    language: "plaintext",
    mainPath: "",
    code: new Map(),
    exchanges: [],
    assisted: false,
    sawReference: false,
    referenceWordings: [],
    otherSurfaces: [],
    debriefed: false,
  };
}

export function storyOf(events: Iterable<JournalEvent>): Story {
  const story = emptyStory();
  for (const event of events) addToStory(story, event);
  return story;
}

export function addToStory(story: Story, event: JournalEvent): void {
  const mainCode = story.code.get(story.mainPath);
  switch (event.type) {
    case "started":
      Object.assign(story, { id: event.session, startedAt: event.time });
      Object.assign(story, { mainPath: event.file.path, language: event.file.language });
      break;
    case "task":
      story.task = event.text;
      break;
    case "lesson":
      story.lesson = event.lesson;
      break;
    case "file-moved":
      moveFile(story, event);
      break;
    case "revision":
      if (event.path === story.mainPath && mainCode !== undefined)
        story.firstRevision ??= event.code;
      story.code.set(event.path, event.code);
      break;
    case "run":
      story.firstAttempt ??= mainCode;
      break;
    case "said": {
      // Fixed words of care are no help with the task, and belong in no record of it.
      if (event.author === "care") break;
      const { time, obstacle, concept, rung, reply, question, anchor } = event;
      const path = anchor?.path ?? story.mainPath;
      story.firstAttempt ??= mainCode;
      story.exchanges.push({
        time,
        obstacle,
        concept,
        rung,
        reply,
        question,
        path,
        code: story.code.get(path) ?? "",
        answers: [],
      });
      break;
    }
    case "asked":
      if (event.text === undefined) break;
      story.exchanges.at(-1)?.answers.push(event.text);
      if (story.latestAnswers?.isRead !== false)
        story.latestAnswers = { from: Math.max(0, story.exchanges.length - 1), isRead: false };
      break;
    case "care":
      if (event.tag === "safety") forgetAnswersInDoubt(story);
      break;
    case "completed":
      story.completion = event.basis;
      story.assisted ||= event.basis === "gave-up";
      break;
    case "revealed":
      story.sawReference = story.debriefed = true;
      story.referenceWordings.push(...event.wordings);
      break;
    case "debriefed":
      story.debriefed = true;
      break;
    case "reopened":
      story.completion = undefined;
      story.assisted ||= story.debriefed;
      break;
    case "other-surface":
      if (!story.otherSurfaces.includes(event.surface)) story.otherSurfaces.push(event.surface);
      break;
    default:
  }
  if (story.latestAnswers && readsConversation(event)) story.latestAnswers.isRead = true;
  story.checkpoint = applyToCheckpoint(story.checkpoint, event);
}

function forgetAnswersInDoubt({ exchanges, latestAnswers, completion }: Story): void {
  if (!latestAnswers || (completion && latestAnswers.isRead)) return;
  for (const exchange of exchanges.slice(latestAnswers.from)) exchange.answers = [];
}

function moveFile(story: Story, { from, file }: EventOf<"file-moved">): void {
  const code = story.code.get(from) ?? "";
  story.code.delete(from);
  story.code.set(file.path, code);
  if (story.mainPath === from)
    Object.assign(story, { mainPath: file.path, language: file.language });
  for (const exchange of story.exchanges) if (exchange.path === from) exchange.path = file.path;
}

/** Every sentence that the tutor has said. Those that only ask are kept apart from those that tell. */
export function tutorWordings(...stories: Story[]): TutorWordings {
  const exchanges = stories.flatMap((story) => story.exchanges);
  const questions = exchanges.map(({ question = "" }) => partsOfQuestion(question));
  const replies = exchanges.flatMap(({ reply = "" }) => sentencesIn(reply));
  const prompts = stories.flatMap(({ checkpoint }) => checkpoint?.everSaid ?? []);
  return {
    told: [
      ...wordingsOf([...replies, ...questions.flatMap(({ tells }) => tells)]),
      ...stories.flatMap(({ referenceWordings }) => referenceWordings),
    ],
    asked: wordingsOf([...questions.flatMap(({ asks }) => asks), ...prompts.flatMap(sentencesIn)]),
  };
}
