import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../protocol/methods";
import { Button } from "../elements";
import type { SessionProps } from "./task";

/** The actions that need nothing but their kind. */
type PlainKind = Exclude<Action, { text: string } | { path: string } | { steps: unknown }>["kind"];

/** For a control that may vanish once it is pressed, which would leave the keyboard nowhere. */
export function focusReplyBox(): void {
  document.getElementById("reply")?.focus();
}

/** A quiet control, there only while the session offers its action. */
export function ActionLink({
  view,
  act,
  kind,
  children,
}: SessionProps & { kind: PlainKind; children: ComponentChildren }): JSX.Element | null {
  if (!view.actions.includes(kind)) return null;
  const press = (): Promise<boolean> => {
    focusReplyBox();
    return act({ kind });
  };
  return (
    <Button kind="link" onClick={press}>
      {children}
    </Button>
  );
}
