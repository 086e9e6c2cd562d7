/** What is being checked, as it stands in the editor now. */
export interface CheckSubject {
  /** The project folder. Absent for untitled files and lone files. */
  root: string | undefined;
  /** The task's file, relative to `root` with forward slashes, or a bare name. */
  path: string;
  /** The real folder of the task's file, if it is saved. */
  directory: string | undefined;
  /** VS Code's language id. */
  language: string;
  task: string;
  /** The interpreter that the learner chose in their editor. */
  python?: string | undefined;
  /** Current, maybe unsaved, text by relative path. Always includes `path`: in a notebook, the cell. */
  buffers: Record<string, string>;
  notebook?:
    | {
        /** The code cells above. */
        prelude: string;
        /** The next code cell, or the cells that grade this one. */
        below: string | undefined;
        /** The notebook marks `below` as tests. */
        graded?: boolean | undefined;
        /** The tests are as the task came with them. */
        testsAreSet?: boolean | undefined;
      }
    | undefined;
}
