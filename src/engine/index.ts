import type { Method, Params, Result, View } from "../protocol/methods";
import { handlersFor } from "./requests/handlers";
import { SessionManager, type FrontEnd } from "./sessionManager";

// All that a front end may import from this folder.

export { checkOnce } from "./checkOnce";
export { findCourseConcepts } from "./course/courseFile";
export { checkCourse } from "./course/checkCourse";
export { courseForMarks } from "./course/courseForMarks";
export { replay, type ReplayOptions } from "./replay";
export type { FrontEnd };

/** The tutor of one window or terminal: requests and edits go in, and views come out. */
export interface Engine {
  /** By the time that it resolves, the front end has been shown what it changed. */
  request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    signal?: AbortSignal,
  ): Promise<Result<Name>>;
  /** A document's new text. One that is not in the session is ignored. */
  edited(uri: string, text: string): void;
  /** Shows the front end any change that is still waiting, and returns the view. */
  view(): View | undefined;
  /** Leaves the session to be restored. The journal is closed before this first awaits. */
  dispose(): Promise<void>;
}

export function createEngine(frontEnd: FrontEnd): Engine {
  const manager = new SessionManager(frontEnd);
  const handlers = handlersFor(manager);
  return {
    async request(method, params, signal = new AbortController().signal) {
      const result = await handlers[method](params, signal);
      manager.publish();
      return result;
    },
    edited: (uri, text) => manager.current?.edited(uri, text),
    view: () => manager.publish(),
    dispose: () => manager.dispose(),
  };
}
