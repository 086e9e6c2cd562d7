import { diffArrays } from "diff";
import type { JSX } from "preact";
import type { Bug } from "../../protocol/checkpoint";
import "./checkpoint.css";

interface ListingProps {
  label: string;
  lines: { text: string; changed?: boolean }[];
  /** With it, the lines are numbered. */
  firstLine?: number;
  isOld?: boolean;
}

/** It can scroll, so the keyboard must be able to reach it. */
export function Listing({ label, lines, firstLine, isOld }: ListingProps): JSX.Element {
  return (
    <pre
      class={isOld ? "code-lines old" : "code-lines"}
      tabIndex={0}
      role="group"
      aria-label={label}
    >
      {lines.map(({ text, changed }, at) => (
        <span
          key={at}
          class={changed ? "changed" : undefined}
          data-line={firstLine && firstLine + at}
        >
          {`${text}\n`}
        </span>
      ))}
    </pre>
  );
}

export function BeforeAndAfter({ bug }: { bug: Bug }): JSX.Element {
  const parts = diffArrays(bug.before.split("\n"), bug.after.split("\n"));
  const side = (label: string, isOld: boolean): JSX.Element => {
    const lines = parts
      .filter(({ added, removed }) => !(isOld ? added : removed))
      .flatMap(({ value, added, removed }) =>
        value.map((text) => ({ text, changed: added || removed })),
      );
    return (
      <div>
        <p class="muted">{label}</p>
        <Listing label={label} lines={lines} isOld={isOld} />
      </div>
    );
  };
  return (
    <div class="before-after">
      {side("Before", true)}
      {side("After your fix", false)}
    </div>
  );
}
