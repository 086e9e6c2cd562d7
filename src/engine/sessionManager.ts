import { isDeepStrictEqual } from "node:util";
import pDebounce from "p-debounce";
import { GeneratedCases } from "../checks/generatedCases";
import { counted } from "../classroom/reportLabels";
import { journalFolder } from "../journal/folders";
import { dataFolder } from "../system/dataFolder";
import { Digests } from "../journal/digests";
import { earlierHistories } from "../journal/earlierHistories";
import { JournalStore, newSessionId, type ReopenedJournal } from "../journal/journalStore";
import { outlineOf } from "../journal/outline";
import type { NotebookContext, Place, Settings } from "../protocol/messages";
import type { EditorRelay, Params, View } from "../protocol/methods";
import { limits, tooLarge } from "../tutor/limits";
import { Cancellation } from "../tutor/pacing/cancellation";
import { defaultPreferences } from "../tutor/preferences";
import { refuse, type Refusal } from "../tutor/refusal";
import type { Session } from "../tutor/session";
import { isSecretPath } from "../tutor/source/secrets";
import { findEarlierWork } from "./earlierWork";
import { SessionController, type HostServices, type SessionSetup } from "./sessionController";
import { findSetup, presetTask } from "./sessionSetup";

/** What the engine needs from a front end. */
export interface FrontEnd {
  /** The text of a document that the editor is syncing. */
  openText(uri: string): string | undefined;
  show(view: View): void;
  relay?: EditorRelay;
}

/** Work picked up after this long comes back paused, so that nothing is sent by surprise. */
const longBreakMs = 12 * 3_600_000;

/** Holds at most one tutoring session, and the way to the next. */
export class SessionManager {
  current: SessionController | undefined;
  readonly journals = new JournalStore(journalFolder(), () => void this.publishSoon());
  readonly digests = new Digests(this.journals);
  readonly generated = new GeneratedCases(dataFolder());
  /** Until it is told otherwise, the engine sends nothing and runs nothing. */
  settings: Settings = {
    model: { provider: "builtin" },
    preferences: defaultPreferences,
    journal: true,
    trusted: false,
  };
  /** Each lets go of something of the learner's that is kept in memory. */
  readonly onForget: (() => void)[] = [];
  private shown = "";
  private lastTurn: Promise<unknown> = Promise.resolve();
  private readonly modelInUse = new Cancellation();
  private readonly publishSoon = pDebounce(() => this.publish(), 1);
  private readonly services: HostServices;

  constructor(private readonly frontEnd: FrontEnd) {
    this.services = {
      settings: () => this.settings,
      openText: (uri) => frontEnd.openText(uri),
      changed: () => void this.publishSoon(),
      storageProblem: () => this.journals.problem,
      earlierHistories: (history) => earlierHistories(history, this.digests, this.journals),
      earlierSessions: () => this.digests.outlines(),
      relay: frontEnd.relay,
      generated: this.generated,
    };
  }

  /** The way to the editor's own models, where there is one. */
  get relay(): EditorRelay | undefined {
    return this.frontEnd.relay;
  }

  private get hasLiveSession(): boolean {
    return this.current !== undefined && this.current.session.record.phase !== "ended";
  }

  /** Ends a call that is made outside any session, such as a walk's, when the model is changed. */
  untilModelChanges(signal: AbortSignal): AbortSignal {
    return AbortSignal.any([signal, this.modelInUse.signal]);
  }

  configure(settings: Settings): void {
    if (!isDeepStrictEqual(settings.model, this.settings.model)) this.modelInUse.cancelAll();
    this.settings = settings;
    this.current?.reconfigure();
  }

  /** Carries on with the task's earlier session, if there is one to come back to. */
  start(params: Params<"socratic/start">): Promise<Refusal | undefined> {
    return this.inTurn(() => this.startNow(params));
  }

  restore(params: Params<"socratic/restore">): Promise<Refusal | undefined> {
    return this.inTurn(() => this.restoreNow(params));
  }

  /** Ends the session and lets go of it. Nothing starts until `erase` is over. */
  forget<Value>(erase: () => Promise<Value>): Promise<Value> {
    return this.inTurn(() => {
      this.current?.session.end("learner");
      this.publish();
      this.current = undefined;
      for (const forget of this.onForget) forget();
      return erase();
    });
  }

  /** Sends the view now, if it has changed. */
  publish(): View | undefined {
    const view = this.current?.view();
    const serialised = JSON.stringify(view);
    if (!view || serialised === this.shown) return view;
    this.shown = serialised;
    this.frontEnd.show(view);
    return view;
  }

  async dispose(): Promise<void> {
    this.journals.flush();
    await this.current?.dispose();
  }

  /** One at a time, so that two never open the same journal. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.lastTurn.then(work);
    this.lastTurn = done.catch(() => undefined);
    return done;
  }

  private async startNow({
    place,
    notebook,
    tabs,
    ...asked
  }: Params<"socratic/start">): Promise<Refusal | undefined> {
    const textNow = (): string | undefined => this.frontEnd.openText(place.uri);
    const { file, ...found } = await findSetup(place);
    const set = await presetTask(found, { ...file, text: textNow() ?? "" });
    const outlines = await this.digests.outlines();
    const text = textNow();
    if (text === undefined)
      return refuse("bad-input", `${file.path} is not open. Open it, then start again.`);
    const refusal = whyNotTutorable(file.path, text);
    if (refusal) return refusal;
    // A notebook has many tasks, so its own Markdown outranks one that is set for the whole file.
    const task =
      set && asked.task?.source !== "notebook"
        ? ({ text: set, source: "set" } as const)
        : asked.task;
    const opening = { ...asked, file, text, task };
    const isOpen = (uri: string): boolean => this.frontEnd.openText(uri) !== undefined;
    const earlier = findEarlierWork(outlines, opening, isOpen);
    const setup = { ...found, notebook, tabs };

    const live = this.hasLiveSession ? this.current : undefined;
    const isLive = live !== undefined && live.session.record.id === earlier.session?.id;
    if (isLive && live.session.isOpen && !earlier.isReworded) return carryOn(live, place, notebook);
    // To start on the finished task that is on show is to ask for another go at it.
    const comesBack = earlier.comesBack && !(isLive && !live.session.isOpen);
    if (isLive) live.session.end("replaced");
    const reopened =
      comesBack && earlier.session ? await this.reopen(earlier.session.id, false) : undefined;
    this.current?.session.end("replaced");
    // The learner may have typed while a lock was waited for.
    opening.text = textNow() ?? text;

    if (reopened && "writer" in reopened) {
      const main = { ...opening, task: earlier.isReworded ? task : undefined };
      const current = await this.bringBack(reopened, setup, main);
      if (current.session.record.phase === "paused") current.act({ kind: "resume" });
      return undefined;
    }
    const id = newSessionId(Date.now(), outlines.at(-1)?.id);
    const missing = reopened && `${reopened.message} This is a new conversation.`;
    const journal = this.journals.create(id);
    const current = (this.current = new SessionController(
      { ...setup, journal, missing },
      this.services,
    ));
    current.open((session) => session.start({ ...opening, id }));
    if (earlier.wasHelped) current.add({ type: "helped-earlier" });
    if (earlier.approval) await current.checks.use(earlier.approval);
    return undefined;
  }

  private async restoreNow({
    id,
    place,
    notebook,
  }: Params<"socratic/restore">): Promise<Refusal | undefined> {
    // Its journal may have been deleted from another window.
    if (this.hasLiveSession || !this.journals.has(id)) return undefined;
    const { file, ...setup } = await findSetup(place);
    const reopened = await this.reopen(id, true);
    if (!("writer" in reopened))
      return { ...reopened, message: `${reopened.message} Start a new one here.` };
    const outline = outlineOf(id, reopened.events);
    if (!outline || outline.ending) {
      reopened.writer.close();
      return outline
        ? undefined
        : refuse(
            "storage",
            "The last tutoring session's journal is damaged, so it could not be restored. Start a new one.",
          );
    }
    const text = this.frontEnd.openText(place.uri);
    const main = text === undefined ? undefined : { file, text };
    // A time to come means that the clock has jumped, and then the break's length is unknown.
    const isLongBreak = Math.abs(Date.now() - (reopened.events.at(-1)?.time ?? 0)) > longBreakMs;
    await this.bringBack(reopened, { ...setup, notebook }, main, isLongBreak);
    return undefined;
  }

  private async reopen(id: string, mayBeLeaving: boolean): Promise<ReopenedJournal | Refusal> {
    try {
      return (
        (await this.journals.reopen(id, mayBeLeaving)) ??
        refuse("busy", "The last tutoring session on this task is open in another window.")
      );
    } catch (error) {
      const cause = (error as Error).message;
      return refuse("storage", `The last tutoring session could not be restored. ${cause}`);
    }
  }

  private async bringBack(
    { events: earlier, unreadable, writer: journal }: ReopenedJournal,
    setup: Omit<SessionSetup, "journal">,
    main: Parameters<Session["restore"]>[0],
    paused = false,
  ): Promise<SessionController> {
    const missing =
      unreadable.length > 0
        ? `This session's journal is damaged: ${counted(unreadable.length, "line")} could not be read. The rest is here.`
        : undefined;
    const current = (this.current = new SessionController(
      { ...setup, journal, earlier, missing },
      this.services,
    ));
    const { ending, checks } = outlineOf("", earlier) ?? {};
    current.open((session) => {
      if (ending) current.add({ type: "returned" });
      session.restore(main);
    });
    if (paused) current.act({ kind: "pause" });
    current.reconfigure();
    if (checks?.approval) await current.checks.restore(checks.approval);
    return current;
  }
}

/** Starting on the task that is under way changes nothing, except that it ends a pause. */
async function carryOn(
  live: SessionController,
  place: Place,
  notebook: NotebookContext | undefined,
): Promise<undefined> {
  const { uri } = live.session.files.main;
  if (uri !== place.uri) live.moved(uri, place);
  if (notebook) live.useNotebook(notebook);
  await live.refresh();
  if (live.session.record.phase === "paused") live.act({ kind: "resume" });
}

function whyNotTutorable(path: string, text: string): Refusal | undefined {
  if (text.length > limits.file) return refuse("bad-input", tooLarge(path));
  if (!isSecretPath(path)) return undefined;
  return refuse(
    "bad-input",
    `${path} looks like it holds secrets, so the tutor will not read it. Start on another file, or rename this one.`,
  );
}
