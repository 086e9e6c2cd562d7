import { useEffect } from "preact/hooks";
import type { Problem } from "../protocol/methods";
import type { FromWebview, Shortcut, ToWebview, ViewAction } from "../protocol/webview";

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

const vscode = acquireVsCodeApi();

export function send<Message = FromWebview>(message: NoInfer<Message>): void {
  vscode.postMessage(message);
}

export function shortcut(name: Shortcut): () => void {
  return () => send({ type: "shortcut", name });
}

function listen<Message = ToWebview>(receive: (message: Message) => void): () => void {
  const listener = (event: MessageEvent<Message>): void => receive(event.data);
  window.addEventListener("message", listener);
  return () => window.removeEventListener("message", listener);
}

/** Listens for as long as the page lives, and then asks for the current state. */
export function useMessages<Message = ToWebview>(receive: (message: Message) => void): void {
  useEffect(() => {
    const stop = listen(receive);
    send({ type: "ready" });
    return stop;
  }, []);
}

export function perform(action: ViewAction): Promise<Problem> {
  const id = Math.random();
  return new Promise((resolve) => {
    const stop = listen((message) => {
      if (message.type !== "acted" || message.id !== id) return;
      stop();
      resolve(message.problem);
    });
    send({ type: "act", id, action });
  });
}

/** Resolves to whether the action was taken. */
export type Act = (action: ViewAction) => Promise<boolean>;
