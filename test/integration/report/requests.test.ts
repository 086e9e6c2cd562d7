import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { JournalStore } from "../../../src/journal/journalStore";
import { classHandlers } from "../../../src/engine/requests/classRequests";
import { journal, task } from "../../unit/classroom/events";
import { classFolder } from "./classFolder";

const { signal } = new AbortController();
const learner = { name: "Ana", pseudonym: false };

function requestsWith(closedBook = false) {
  const { folder, beside } = classFolder();
  const journals = new JournalStore(folder);
  const sessions = { here: ["week2", "CS1"], sameCourse: ["week1", "CS1"], hobby: ["week2-game"] };
  for (const [id, [place, course]] of Object.entries(sessions)) {
    const uri = pathToFileURL(join(beside(place), "main.py")).href;
    const [started, ...rest] = journal(
      id,
      task(id),
      ...(course ? [{ type: "course", name: course }] : []),
    );
    const writer = journals.create(id);
    const file = { uri, path: "main.py", language: "python" };
    for (const event of [{ ...started, file }, ...rest]) writer.append(event);
    writer.close();
  }
  const current = {
    closedBook,
    view: () => ({ id: "here" }),
    noteSurface: vi.fn(),
    session: { recordFailingCheck: vi.fn() },
  };
  const handlers = classHandlers({ journals, current, settings: { journal: true } } as any);
  return {
    current,
    choices: () => handlers["socratic/handInChoices"]({ roots: [beside("week2")] }, signal),
    handIn: (id) =>
      handlers["socratic/handIn"]({ journals: [id], learner, withCode: true }, signal),
  };
}

test("only this workspace's sessions are ticked, since the login may be shared", async () => {
  const { choices } = (await requestsWith().choices()) as any;
  expect(Object.fromEntries(choices.map((it) => [it.journal, it.nearby]))).toEqual({
    here: true,
    sameCourse: false,
    hobby: false,
  });
});

test("the current session is told when a preview shows it", async () => {
  const { current, handIn } = requestsWith();
  await handIn("hobby");
  expect(current.noteSurface).not.toHaveBeenCalled();
  await handIn("here");
  expect(current.noteSurface).toHaveBeenCalledWith("a hand-in");
});

test("nothing is shown behind a closed book", async () => {
  const { choices, handIn } = requestsWith(true);
  const refusal = { code: "book-closed", message: expect.stringContaining("book is closed") };
  expect([await choices(), await handIn("hobby")]).toEqual([refusal, refusal]);
});
