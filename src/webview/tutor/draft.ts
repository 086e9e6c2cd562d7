import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Drafts } from "../../protocol/webview";
import { send } from "../host";

/** The session on show, and the drafts that the extension has kept for it. */
export const DraftScope = createContext<{ session: string; kept: Drafts }>({
  session: "",
  kept: {},
});

/** Newer than what the extension sends back, so typing is never overwritten. */
const typed = new Map<string, string>();
/** The box that sent a text may have been replaced by the time that it is taken. */
const boxesOnShow = new Set<() => void>();

export function forgetDrafts(): void {
  typed.clear();
}

/** A half-written text that stays with its session. `sent` empties it, unless it has changed since. */
export function useDraft(box: string): {
  draft: string;
  setDraft: (text: string) => void;
  sent: (text: string) => void;
} {
  const { session, kept } = useContext(DraftScope);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const refresh = (): void => redraw({});
    boxesOnShow.add(refresh);
    return () => void boxesOnShow.delete(refresh);
  }, []);
  const key = `${session} ${box}`;
  const current = (): string => typed.get(key) ?? kept[box] ?? "";
  const setDraft = (text: string): void => {
    typed.set(key, text);
    send({ type: "draft", session, box, text });
    for (const refresh of boxesOnShow) refresh();
  };
  const sent = (text: string): void => {
    if (current() === text) setDraft("");
  };
  return { draft: current(), setDraft, sent };
}
