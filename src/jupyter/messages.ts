import type { FromNotebookPage, ToNotebookPage } from "../protocol/notebookPage";

// The lines of JSON between the kernel's Python, in jupyter/, and this process.

export interface Frame {
  file: string;
  line: number;
  function: string | null;
  text: string;
  /** The line is in a cell, and not in a file. */
  inCell: boolean;
}

export interface CellRun {
  /** The notebook's own id for the cell, where the host gives one. */
  id: string | null;
  code: string;
  /** The end of what it printed, and then its value. */
  printed: string;
  error: { frames: Frame[]; message: string } | null;
}

export interface Opening {
  /** Where the host says that the notebook is saved. */
  notebook: string | null;
  /** Colab gives the notebook itself. */
  ipynb: unknown;
  folder: string;
  python: string;
  host: "jupyter" | "colab" | "text";
}

export type Magic = "task" | "nudge" | "model" | "watch" | "hand_in" | "help";

/** The kernel waits for `done` after a message with a `request`. A `slot` is a place under a cell. */
export type FromKernel = { request?: number } & (
  | ({ type: "open"; slot: string } & Opening)
  | { type: "notebook"; ipynb: unknown }
  | { type: "running" }
  | ({ type: "ran"; slot: string } & CellRun)
  | { type: "magic"; name: Magic; text: string; slot: string }
  | { type: "page"; message: FromNotebookPage }
  | { type: "secret"; value: string | null }
);

export type ToKernel =
  | { type: "print"; text: string }
  | { type: "place"; slot: string }
  | { type: "page"; message: ToNotebookPage }
  | { type: "secret"; name: string }
  | { type: "done"; request: number; problem?: string };

export interface Kernel {
  send(message: ToKernel): void;
  /** A value of the kernel's environment, or one of Colab's secrets. Only during a request. */
  secret(name: string): Promise<string | undefined>;
}
