import { limits } from "../tutor/limits";
import { handIn } from "./handIn";
import type { Magic } from "./messages";
import { keyAdvice, modelNamed } from "./modelWords";
import type { NotebookTutor } from "./notebookTutor";
import { testsHeading } from "./setTests";

const help = `Run your cells as usual. The task is the Markdown above a cell, and its checks are the test cells below.

%socratic_nudge          Ask for a nudge. Add words to ask or answer something.
%socratic_task WORDS     Give the task for the next cell that you run.
%%socratic               On a cell's first line: tutor this cell, even when watching is off.
%socratic_watch on|off   Start or stop watching the cells that you run.
%socratic_model          Show the model. Add builtin, codex, or an endpoint and a name to change it.
%socratic_hand_in NAME   Save your work as a file for your teacher.
%socratic_help           Show this list.`;

/** Each throws an error that names the next step when its words cannot be used. */
const magics: Record<
  Magic,
  (tutor: NotebookTutor, text: string, slot: string) => Promise<void> | void
> = {
  async nudge(tutor, text, slot) {
    if (/^\/join\s+(?!(?:yes|no)$)/i.test(text)) throw new Error(keyAdvice("SOCRATIC_COURSE_KEY"));
    await tutor.engage();
    await tutor.display.ask(text || "/nudge", slot);
  },
  async task(tutor, text) {
    if (text === "")
      return tutor.display.print(
        tutor.engine.view()?.task ?? "There is no task yet. Write it after %socratic_task.",
      );
    const [words = "", ...tests] = text.split(testsHeading);
    if (words.trim() === "")
      throw new Error("Describe the task in a sentence or two, above its tests.");
    if (words.length > limits.task)
      throw new Error(`A task can have at most ${limits.task} characters. Shorten it.`);
    await tutor.giveTask({ text: words.trim(), tests: tests.join("") || undefined });
    tutor.display.print("That is the task for the next cell that you run.");
  },
  async model(tutor, text) {
    if (text !== "") await tutor.model.choose(modelNamed(text));
    tutor.display.print(await tutor.model.notice());
  },
  async watch(tutor, text) {
    const word = text.toLowerCase();
    if (!["on", "off", ""].includes(word))
      throw new Error("Write %socratic_watch on, or %socratic_watch off.");
    if (word !== "") await tutor.watch(word === "on");
    tutor.display.print(
      tutor.isWatching
        ? "The tutor is watching the cells that you run."
        : "The tutor is not watching. Nothing is sent, unless you ask for a nudge or start a cell with %%socratic.",
    );
  },
  async hand_in(tutor, text) {
    await tutor.catchUp();
    tutor.display.print(...(await handIn(tutor.engine, tutor.file, text)));
  },
  help: (tutor) => tutor.display.print(help),
};

export async function runMagic(
  tutor: NotebookTutor,
  { name, text, slot }: { name: Magic; text: string; slot: string },
): Promise<void> {
  await magics[name](tutor, text.trim(), slot);
}
