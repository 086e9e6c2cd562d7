import { rm } from "node:fs/promises";
import { alertFolder } from "../../journal/alertOutbox";
import { handInLog } from "../../journal/handInLog";
import { notebookFolder } from "../../journal/folders";
import { modelMemoryFolder } from "../../models/memory";
import { fileProblem } from "../../system/fileProblem";
import { refuse, type Refusal } from "../../tutor/refusal";
import { courseAnswersFolder } from "../course/courseAnswers";
import type { SessionManager } from "../sessionManager";

/** Deletes all that it can, and then names what it could not. */
export function deleteEverything(manager: SessionManager): Promise<Refusal | undefined> {
  return manager.forget(async () => {
    const problems: string[] = [];
    const note = (what: string) => (error: unknown) =>
      void problems.push(fileProblem(`delete ${what}`, error));
    await manager.generated.clear().catch(note("the generated cases"));
    for (const folder of [
      alertFolder(),
      handInLog(),
      courseAnswersFolder(),
      notebookFolder(),
      modelMemoryFolder(),
    ])
      await rm(folder, { recursive: true, force: true }).catch(note(folder));
    const kept = await manager.journals
      .deleteAll()
      .catch((error: Error) => void problems.push(error.message));
    // The digests in memory go with their journals.
    await manager.digests.read();
    if (problems.length > 0)
      return refuse("storage", `Not everything was deleted. ${problems.join(" ")}`);
    return kept
      ? refuse(
          "busy",
          `Another window is still writing ${kept} of the journals. End tutoring there, then delete again.`,
        )
      : undefined;
  });
}
