import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../elements";

export interface Entry {
  key: string;
  content: JSX.Element;
}

interface ThreadProps {
  entries: Entry[];
  /** Grows when the learner asks for something, and so wants to see the newest entry. */
  requests: number;
  /** Shown under the last entry. */
  children: ComponentChildren;
}

/** Pixels by which two scroll positions can differ and still count as the same. */
const slack = 8;

/** A scrolling list that keeps up with its newest entry, unless the learner has scrolled up. */
export function Thread({ entries, requests, children }: ThreadProps): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const [missed, setMissed] = useState(false);
  const memory = useRef({
    keys: [] as string[],
    requests,
    /** The first of the entries that arrived last. */
    newest: entries.at(-1)?.key,
    /** How far below the newest entry the learner has scrolled. Negative is above it. */
    distance: 0,
    scrolledTo: 0,
  }).current;

  // Entries keep the order in which they came, so a reference stands where it was asked for.
  const kept = memory.keys.flatMap((key) => entries.find((entry) => entry.key === key) ?? []);
  const arrived = entries.filter(({ key }) => !memory.keys.includes(key));
  const ordered = [...kept, ...arrived];

  /** The end of the thread, or the top of the newest entry if that would be cut off. */
  const restingPlace = (element: HTMLElement): number => {
    const end = element.scrollHeight - element.clientHeight;
    const newest = element.querySelector<HTMLElement>(`[data-key="${memory.newest}"]`);
    return Math.max(0, Math.min(end, (newest?.offsetTop ?? Infinity) - slack));
  };
  const keepUp = (): void => {
    const element = scroller.current;
    if (!element || Math.abs(memory.distance) > slack) return;
    element.scrollTop = restingPlace(element);
    memory.scrolledTo = element.scrollTop;
  };
  const catchUp = (): void => {
    memory.distance = 0;
    setMissed(false);
    keepUp();
  };
  const onScroll = ({ currentTarget: element }: { currentTarget: HTMLElement }): void => {
    if (element.scrollTop === memory.scrolledTo) return;
    memory.scrolledTo = element.scrollTop;
    memory.distance = element.scrollTop - restingPlace(element);
    if (memory.distance >= -slack) setMissed(false);
  };

  useLayoutEffect(() => {
    const [first] = arrived;
    if (first) memory.newest = (memory.keys.length > 0 ? first : ordered.at(-1))?.key;
    if (requests !== memory.requests || (first && memory.distance >= -slack)) catchUp();
    else if (first) setMissed(true);
    else keepUp();
    memory.keys = ordered.map(({ key }) => key);
    memory.requests = requests;
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(keepUp);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="thread-frame">
      <section
        id="thread"
        ref={scroller}
        aria-label="Conversation"
        tabIndex={0}
        onScroll={onScroll}
      >
        {ordered.map(({ key, content }) => (
          <div key={key} data-key={key} class="stack">
            {content}
          </div>
        ))}
        {children}
      </section>
      {missed && <Button onClick={catchUp}>New message ↓</Button>}
    </div>
  );
}
