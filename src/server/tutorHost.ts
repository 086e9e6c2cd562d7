import pDebounce from "p-debounce";
import { findExercise } from "../checks/exercises/findExercise";
import { GeneratedCases } from "../checks/generatedCases";
import { dataFolder, journalFolder } from "../journal/dataFolder";
import { Digests } from "../journal/digests";
import { earlierStories } from "../journal/earlierStories";
import { JournalStore, newSessionId } from "../journal/journalStore";
import { isTutorEvent } from "../learning/events";
import type { EditorRelay } from "../models/editorModel";
import type { Place, Settings } from "../protocol/messages";
import type { Params, Problem, View } from "../protocol/methods";
import type { FileIdentity } from "../tutor/events";
import { limits, tooLarge } from "../tutor/limits";
import { defaultPreferences } from "../tutor/preferences";
import { Session } from "../tutor/session";
import { isSecretPath } from "../tutor/text/secrets";
import { diskPathOf, locate } from "./project";
import { SessionCourse } from "./sessionCourse";
import { Tutoring, type Seat, type Surroundings } from "./tutoring";

export interface Editor {
  /** The text of a document that the editor is syncing. */
  openText(uri: string): string | undefined;
  show(view: View): void;
  relay?: EditorRelay;
}

/** Work picked up after this long comes back paused, so that nothing is sent by surprise. */
const longBreakMs = 12 * 3_600_000;

/** The engine of one window or terminal: at most one tutoring session, and the way to the next. */
export class TutorHost {
  current: Tutoring | undefined;
  readonly journals = new JournalStore(journalFolder());
  readonly digests = new Digests(this.journals);
  readonly generated = new GeneratedCases(dataFolder());
  /** Until it is told otherwise, the engine sends nothing and runs nothing. */
  settings: Settings = {
    model: { provider: "builtin" },
    preferences: defaultPreferences,
    journal: true,
    trusted: false,
  };
  private shown = "";
  private readonly publishSoon = pDebounce(() => this.publish(), 1);
  private readonly surroundings: Surroundings;

  constructor(private readonly editor: Editor) {
    this.surroundings = {
      settings: () => this.settings,
      openText: (uri) => editor.openText(uri),
      changed: () => void this.publishSoon(),
      earlierStories: (story) => earlierStories(story, this.digests, this.journals),
      relay: editor.relay,
      generated: this.generated,
    };
  }

  /** The way to the editor's own models, where there is one. */
  get relay(): EditorRelay | undefined {
    return this.editor.relay;
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.current?.reconfigure();
  }

  async start({ place, notebook, ...opening }: Params<"socratic/start">): Promise<Problem> {
    const { file, ...seat } = await findSeat(place);
    const text = this.editor.openText(place.uri);
    if (text === undefined) return `${file.path} is not open. Open it, then start again.`;
    if (text.length > limits.file) return tooLarge(file.path);
    if (isSecretPath(file.path)) {
      return `${file.path} looks like it holds secrets, so the tutor will not read it. Start on another file, or rename this one.`;
    }
    this.current?.session.end("replaced");
    const id = newSessionId(Date.now());
    const journal = seat.course.restrict(this.settings).journal
      ? this.journals.create(id)
      : undefined;
    const set = seat.course.assignment.task ?? seat.exercise?.task;
    // A notebook has many tasks, so its own Markdown outranks one that is set for the whole file.
    const task =
      set && opening.task?.source !== "notebook"
        ? ({ text: set, source: "set" } as const)
        : opening.task;
    this.current = new Tutoring({ ...seat, notebook, journal }, this.surroundings, (ports) =>
      Session.start({ ...opening, id, file, text, task }, ports),
    );
    this.publish();
    return null;
  }

  async restore({ id, place, notebook }: Params<"socratic/restore">): Promise<Problem> {
    const before = this.current;
    const { file, ...seat } = await findSeat(place);
    const reopened = await this.journals.reopen(id).catch((error: Error) => error.message);
    if (typeof reopened === "string")
      return `The last tutoring session could not be restored. ${reopened}`;
    if (!reopened)
      return "The last tutoring session is open in another window. Start a new one here.";
    const { events: earlier, writer: journal } = reopened;
    const usable = earlier[0]?.type === "started" && !earlier.some(({ type }) => type === "ended");
    if (!usable || this.current !== before) {
      journal.close();
      return null;
    }

    const text = this.editor.openText(place.uri);
    this.current = new Tutoring(
      { ...seat, notebook, journal, earlier },
      this.surroundings,
      (ports) =>
        Session.restore(
          earlier.filter(isTutorEvent),
          text === undefined ? undefined : { file, text },
          ports,
        ),
    );
    if (Date.now() - (earlier.at(-1)?.time ?? 0) > longBreakMs) this.current.act({ kind: "pause" });
    this.current.reconfigure();
    this.publish();
    return null;
  }

  /** Sends the view now, if it has changed. */
  publish(): void {
    const view = this.current?.view();
    const serialised = JSON.stringify(view);
    if (!view || serialised === this.shown) return;
    this.shown = serialised;
    this.editor.show(view);
  }

  async dispose(): Promise<void> {
    await this.current?.dispose();
  }
}

async function findSeat(place: Place): Promise<Seat & { file: FileIdentity }> {
  const { project, file } = locate(place);
  const course = await SessionCourse.load(project, file.path);
  const onDisk = diskPathOf(place.uri);
  const own = onDisk && course.exercises ? await findExercise(onDisk, course.exercises) : undefined;
  return {
    project,
    file,
    course,
    exercise: own ?? (onDisk ? await findExercise(onDisk) : undefined),
  };
}
