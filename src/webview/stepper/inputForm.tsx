import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { watchTerms, type RunInput } from "../../protocol/stepper";
import type { Act } from "../host";

interface Props {
  file: string;
  input: RunInput;
  /** There is no run yet, or the program wanted more input than it got. */
  isNeeded: boolean;
  /** Grows each time that the learner asks to type here. */
  requests: number;
  act: Act;
}

export function InputForm({ file, input, isNeeded, requests, act }: Props): JSX.Element {
  const [call, setCall] = useState(input.call ?? "");
  const [stdin, setStdin] = useState(input.stdin ?? "");
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (requests === 0 || !details.current) return;
    details.current.open = true;
    details.current.querySelector("input")?.focus();
  }, [requests]);
  const submit = (event: Event): void => {
    event.preventDefault();
    void act({ kind: "watch", input: { call, stdin } });
  };
  return (
    <details ref={details} open={isNeeded}>
      <summary>Choose the input</summary>
      <form onSubmit={submit}>
        <label>
          A call to one of your functions
          <input
            type="text"
            placeholder="Leave it empty to run the whole file"
            value={call}
            onInput={(event) => setCall(event.currentTarget.value)}
          />
        </label>
        <label>
          What you would type, one answer on each line
          <textarea
            rows={3}
            value={stdin}
            onInput={(event) => setStdin(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="submit" class="primary">
            Watch {file} run
          </button>
          <span class="muted">{watchTerms}</span>
        </div>
      </form>
    </details>
  );
}
