import type { JSX } from "preact";
import { percent } from "../../classroom/reportLabels";

export interface Slice {
  label: string;
  value: number;
  /** A class of the style sheet. */
  tone: string;
}

/** One stacked bar. Its text alternative gives every value. */
export function Bar({ slices, whole, text }: BarProps): JSX.Element {
  const shown = slices.filter(({ value }) => value > 0);
  const label = text ?? shown.map(({ label: name, value }) => `${name}: ${value}`).join(", ");
  const share = (value: number): string => `${((value / (whole || 1)) * 100).toFixed(1)}%`;
  let start = 0;
  return (
    <svg class="bar" role="img" aria-label={label || "None"}>
      <title>{label}</title>
      {shown.map(({ value, tone }) => {
        start += value;
        return <rect class={tone} x={share(start - value)} width={share(value)} height="100%" />;
      })}
    </svg>
  );
}

interface BarProps {
  slices: Slice[];
  whole: number;
  text?: string;
}

export function Legend({ slices }: { slices: Omit<Slice, "value">[] }): JSX.Element {
  return (
    <ul class="legend">
      {slices.map(({ label, tone }) => (
        <li>
          <svg aria-hidden="true">
            <rect class={tone} width="100%" height="100%" />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

interface BarTableProps {
  caption: string;
  rows: Slice[];
  whole: number;
  format?: (value: number) => string;
}

export function BarTable({ caption, rows, whole, format = String }: BarTableProps): JSX.Element {
  return (
    <table class="bars">
      <caption>{caption}</caption>
      <tbody>
        {rows.map((row) => (
          <tr>
            <th scope="row">{row.label}</th>
            <td class="chart">
              <Bar slices={[row]} whole={whole} text={percent(row.value, whole)} />
            </td>
            <td class="number">{format(row.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
