import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Props {
  step: number;
  last: number;
  position: string;
  /** The steps at which a pass of a loop, or a call, begins. */
  jumps: Record<"pass" | "call", number[]>;
  goTo: (step: number) => void;
}

/** These have their own use for the arrow keys. */
const keepsKeys = "input, textarea, [role=group]";

export function Controls({ step, last, position, jumps, goTo }: Props): JSX.Element {
  useLayoutEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: last,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = targets[event.key];
      const isTaken = event.target instanceof Element && event.target.closest(keepsKeys);
      if (target === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(target);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  // A button with nowhere to go stays in place, so that it keeps the keyboard.
  const button = (text: string, kind: string, to: number): JSX.Element => {
    const canGo = to >= 0 && to <= last;
    return (
      <button type="button" class={kind} aria-disabled={!canGo} onClick={() => canGo && goTo(to)}>
        {text}
      </button>
    );
  };
  const jump = (text: string, starts: number[]): JSX.Element | false =>
    starts.some((start) => start > 0) &&
    button(text, "link", Math.min(...starts.filter((start) => start > step)));
  return (
    <>
      <div class="stepping">
        {button("Back", "secondary", step - 1)}
        {button("Forward", "secondary", step + 1)}
        <input
          id="slider"
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label="Step"
          aria-valuetext={position}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <strong id="position">{position}</strong>
        {jump("Next pass", jumps.pass)}
        {jump("Next call", jumps.call)}
      </div>
    </>
  );
}
