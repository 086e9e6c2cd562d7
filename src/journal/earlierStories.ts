import { taskKeyOf } from "../learning/model/digest";
import { storyOf, type Story } from "../learning/story";
import type { Digests } from "./digests";
import type { JournalStore } from "./journalStore";

/** The learner's other sessions on the same lesson or task. A journal that cannot be read is left out. */
export async function earlierStories(
  { id, lesson, task }: Story,
  digests: Digests,
  journals: JournalStore,
): Promise<Story[]> {
  const keys = [lesson?.id, task && taskKeyOf(task)];
  const stories: Story[] = [];
  for (const other of (await digests.read()).digests) {
    if (other.id === id || !keys.includes(other.task)) continue;
    const story = storyOf((await journals.read(other.id).catch(() => undefined))?.events ?? []);
    // A digest has only the start of a task, which several may share.
    const isSame = story.lesson
      ? story.lesson.id === lesson?.id
      : taskKeyOf(story.task ?? "", Infinity) === taskKeyOf(task ?? "", Infinity);
    if (isSame) stories.push(story);
  }
  return stories;
}
