import type { FromWebview, ToWebview } from "./webview";
import type { FromStepperPage, ToStepperPage } from "./stepper";

// What the page under a notebook's cell exchanges, beyond the messages of the views inside it.

export interface DialogView {
  id: string;
  /** An exact line is code, or a command. */
  lines: { text: string; tone: string; exact?: boolean }[];
  /** Pressing one stands for typing its `text`. */
  answers?: { label: string; detail?: string; text: string }[];
  takesWords: boolean;
}

export interface NotebookState {
  /** Otherwise the page is one line. */
  isOpen: boolean;
  readsAloud: boolean;
  /** The cell as the tutor last read it. */
  code?: string;
  dialog?: DialogView;
  notice?: { text: string; tone: string };
}

export type ToNotebookPage =
  | ToWebview
  | ToStepperPage
  | ({ type: "notebook" } & NotebookState)
  /** These three come from the widget itself. */
  | { type: "show"; part: "steps" | "line" }
  | { type: "line"; line: number | undefined }
  | { type: "unanswered" }
  /** No text means: fall silent. */
  | { type: "speak"; text?: string };

export type FromNotebookPage =
  | FromWebview
  | FromStepperPage
  | { type: "open"; isOpen: boolean }
  | { type: "want-trace" }
  | { type: "read-aloud"; readsAloud: boolean }
  /** No text closes the dialog. */
  | { type: "answer"; dialog: string; text?: string };
