import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DialogView, FromNotebookPage } from "../../protocol/notebookPage";
import { Button, Code } from "../elements";
import { send } from "../host";

/** Stands in for an editor's own dialogs, such as the approval of checks. */
export function DialogCard({
  dialog: { id, lines, answers, takesWords },
}: {
  dialog: DialogView;
}): JSX.Element {
  const [words, setWords] = useState("");
  const card = useRef<HTMLFormElement>(null);
  // The learner opened it, with a button that may be far below.
  useLayoutEffect(() => {
    if (document.hasFocus()) card.current?.focus();
  }, []);
  const answer = (text?: string): void =>
    send<FromNotebookPage>({ type: "answer", dialog: id, text });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (words.trim() !== "") answer(words);
  };
  const isMenu = answers?.some(({ detail }) => detail);
  return (
    <form
      id="dialog"
      class="card"
      aria-label={lines[0]?.text}
      tabIndex={-1}
      ref={card}
      onSubmit={submit}
    >
      {paragraphsOf(lines).map(({ text, tone, exact }, index) =>
        exact ? (
          <Code key={index} label="Code">
            {text}
          </Code>
        ) : (
          <p key={index} class={tone}>
            {text}
          </p>
        ),
      )}
      {takesWords && (
        <input
          type="text"
          aria-label={lines[0]?.text}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      )}
      <div class={isMenu ? "stack menu" : "row"}>
        {answers?.map(({ label, detail, text }) => (
          <div key={text} class="row">
            <Button onClick={() => answer(text)}>{label}</Button>
            {detail && <span class="muted">{detail}</span>}
          </div>
        ))}
        {takesWords && (
          <button type="submit" class="primary">
            OK
          </button>
        )}
        <Button kind="link" onClick={() => answer()}>
          {answers || takesWords ? "Cancel" : "Close"}
        </Button>
      </div>
    </form>
  );
}

/** Lines of code that follow each other are one block. */
function paragraphsOf(lines: DialogView["lines"]): DialogView["lines"] {
  const paragraphs: DialogView["lines"] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (last?.exact && line.exact) last.text += `\n${line.text}`;
    else paragraphs.push({ ...line });
  }
  return paragraphs;
}
