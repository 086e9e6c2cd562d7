import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PracticeQuestion, Reply } from "../../protocol/practice";
import { Button } from "../elements";

interface Props {
  form: PracticeQuestion["form"];
  answered: boolean;
  onReply: (reply: Reply) => void;
}

/** It stays in sight after the reply, so that the feedback can be compared with it. */
export function ReplyForm({ form, answered, onReply }: Props): JSX.Element {
  const [reply, setReply] = useState<Reply | undefined>(
    form.kind === "order"
      ? { kind: "order", lines: form.lines.map((_, index) => index) }
      : undefined,
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (reply) onReply(reply);
  };
  return (
    <form onSubmit={submit}>
      <fieldset class="stack" disabled={answered} aria-labelledby="prompt">
        {form.kind === "choose" &&
          form.options.map(({ text, words }, option) => (
            <Option key={option} onChoose={() => setReply({ kind: "choose", option })}>
              {text && <samp>{text}</samp>}
              {words && <span>{words}</span>}
            </Option>
          ))}
        {form.kind === "type" && <Typing reply={reply} onChange={setReply} />}
        {form.kind === "order" && reply?.kind === "order" && (
          <Ordering
            lines={form.lines}
            order={reply.lines}
            onChange={(lines) => setReply({ kind: "order", lines })}
          />
        )}
      </fieldset>
      {!answered && (
        <div class="row">
          <button type="submit" class="primary" disabled={!reply}>
            Check
          </button>
          <Button kind="link" onClick={() => onReply({ kind: "unsure" })}>
            I don’t know
          </Button>
        </div>
      )}
    </form>
  );
}

function Option({
  onChoose,
  children,
}: {
  onChoose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="option">
      <input type="radio" name="option" onChange={onChoose} />
      <span class="stack">{children}</span>
    </label>
  );
}

function Typing({
  reply,
  onChange,
}: {
  reply: Reply | undefined;
  onChange: (reply: Reply | undefined) => void;
}): JSX.Element {
  const fails = reply?.kind === "error";
  return (
    <>
      <input
        type="text"
        aria-label="Your answer"
        placeholder="Your answer. Put a space between lines."
        autocomplete="off"
        spellcheck={false}
        disabled={fails}
        value={reply?.kind === "type" ? reply.text : ""}
        onInput={({ currentTarget: { value: text } }) =>
          onChange(text ? { kind: "type", text } : undefined)
        }
      />
      <label class="row">
        <input
          type="checkbox"
          checked={fails}
          onChange={() => onChange(fails ? undefined : { kind: "error" })}
        />
        It stops with an error
      </label>
    </>
  );
}

interface OrderingProps {
  lines: string[];
  order: number[];
  onChange: (order: number[]) => void;
}

function Ordering({ lines, order, onChange }: OrderingProps): JSX.Element {
  const move = (from: number, to: number, { currentTarget }: Event): void => {
    const line = order[from];
    if (line === undefined || to < 0 || to >= order.length) return;
    onChange(order.toSpliced(from, 1).toSpliced(to, 0, line));
    // A button loses the keyboard when its row is moved.
    requestAnimationFrame(() => (currentTarget as HTMLElement).focus());
  };
  return (
    <ol class="lines" aria-label="Lines to put in order">
      {order.map((line, place) => (
        <li key={line}>
          {(["up", "down"] as const).map((way) => (
            <button
              key={way}
              type="button"
              class="secondary"
              aria-label={`Move line ${place + 1} ${way}: ${lines[line]?.trim()}`}
              onClick={(event) => move(place, way === "up" ? place - 1 : place + 1, event)}
            >
              {way === "up" ? "↑" : "↓"}
            </button>
          ))}
          <samp>{lines[line]}</samp>
        </li>
      ))}
    </ol>
  );
}
