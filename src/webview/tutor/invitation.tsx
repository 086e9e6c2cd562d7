import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CourseInvitation } from "../../protocol/course";
import type { View } from "../../protocol/methods";
import { approvalTerms, invitationWords } from "../../protocol/wording";
import { Button, Code } from "../elements";
import { send } from "../host";

export function Invitation({
  view,
  invitation,
}: {
  view: View;
  invitation: CourseInvitation;
}): JSX.Element {
  const { id, model, command, key } = invitation;
  const { title, sentences } = invitationWords(view, invitation);
  const [apiKey, setApiKey] = useState("");
  const keyBox = useRef<HTMLInputElement>(null);
  // Only straight after Accept, whose button has gone. The tutor takes focus from nothing else.
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) keyBox.current?.focus();
  }, [id]);
  const answer = (accepted: boolean): void => {
    send({ type: "join", id, accepted, apiKey: key && accepted ? apiKey : undefined });
    setApiKey("");
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    answer(true);
  };
  return (
    <form class="card" aria-labelledby="invitation" onSubmit={submit}>
      <h2 id="invitation">{title}</h2>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {command && <Code label="The checks' command">{command}</Code>}
      {command && <p class="muted">{approvalTerms}</p>}
      {key && (
        <input
          ref={keyBox}
          type="password"
          aria-label="Your key"
          placeholder="Paste your key"
          autocomplete="off"
          value={apiKey}
          onInput={(event) => setApiKey(event.currentTarget.value)}
        />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {key ? "Use this key" : model ? "Accept and join" : "Run the checks"}
        </button>
        <Button onClick={() => answer(false)}>No thanks</Button>
      </div>
    </form>
  );
}
