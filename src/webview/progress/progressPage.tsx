import type { JSX } from "preact";

export function ProgressPage(): JSX.Element {
  return <main id="progress" />;
}
