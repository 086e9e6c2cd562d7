/** A text that may be the task. No model sees it until the learner confirms it. */
export interface TaskOffer {
  text: string;
  /** Where it came from, such as "README.md, under “Exercise 2”". */
  origin: string;
}

export interface FoundTasks {
  /** The best first. */
  likely: TaskOffer[];
  /** Nothing ties these to the file, so a model's suggestion comes before them. */
  unlikely: TaskOffer[];
  /** Why a document could not be read, and what to do. */
  problems: string[];
}

export const nothingFound: FoundTasks = { likely: [], unlikely: [], problems: [] };
