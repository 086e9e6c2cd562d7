import type { ComponentChildren, JSX } from "preact";

/** Text from a learner or a model. Backticks mark code; nothing else has any meaning. */
export function Words({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`\n]+)`/);
  return (
    <bdi>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</bdi>
  );
}

interface ButtonProps {
  onClick: () => unknown;
  kind?: "primary" | "secondary" | "link";
  label?: string;
  pressed?: boolean;
  expanded?: boolean;
  children: ComponentChildren;
}

export function Button({
  onClick,
  kind = "secondary",
  label,
  pressed,
  expanded,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => void onClick()}
    >
      {children}
    </button>
  );
}

/** It can scroll, so the keyboard must be able to reach it. */
export function Code({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <pre tabIndex={0} role="group" aria-label={label}>
      {children}
    </pre>
  );
}
