import type { JSX } from "preact";

const linesAround = 3;

/** The cell around some marked lines. A notebook's own editor cannot be highlighted from here. */
export function Listing({
  code,
  from = 0,
  to = 0,
}: {
  code: string;
  from?: number;
  to?: number;
}): JSX.Element {
  const lines = code.trimEnd().split("\n");
  // The same number of rows at each step, so that the controls below stay where they are.
  const rows = to - from + 1 + 2 * linesAround;
  const first = Math.max(0, Math.min(from - 1 - linesAround, lines.length - rows));
  return (
    <pre class="listing" tabIndex={0} role="group" aria-label="Your cell">
      {lines.slice(first, first + rows).map((text, index) => {
        const number = first + index + 1;
        const Row = number >= from && number <= to ? "mark" : "span";
        return (
          <Row key={number}>
            <span class="muted">{String(number).padStart(3)}</span> {text}
          </Row>
        );
      })}
    </pre>
  );
}
