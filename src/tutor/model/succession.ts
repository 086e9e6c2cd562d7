/** A model has a listed successor. `moved`: it was withdrawn, so the successor answers. */
export interface Succession {
  from: string;
  to: string;
  moved: boolean;
}

export function successionText({ from, to, moved }: Succession): string {
  return moved
    ? `${from} has been withdrawn, so the tutor uses its successor, ${to}.`
    : `${from} has a successor, ${to}.`;
}
