import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FromNotebookPage } from "../../protocol/notebookPage";
import { Button } from "../elements";
import { send } from "../host";

const hasOwnVoice = (): boolean =>
  speechSynthesis.getVoices().some(({ localService }) => localService);

export function ReadAloud({ isOn }: { isOn: boolean }): JSX.Element {
  const [hasVoice, setHasVoice] = useState(hasOwnVoice);
  // A browser lists its voices some time after the page has loaded.
  useEffect(() => {
    const update = (): void => setHasVoice(hasOwnVoice());
    update();
    speechSynthesis.addEventListener("voiceschanged", update);
    return () => speechSynthesis.removeEventListener("voiceschanged", update);
  }, []);
  return (
    <>
      {isOn && !hasVoice && (
        <span class="muted" role="status">
          This browser has no voice of its own. Add one in your system's settings.
        </span>
      )}
      <Button
        kind="link"
        pressed={isOn}
        onClick={() => send<FromNotebookPage>({ type: "read-aloud", readsAloud: !isOn })}
      >
        Read aloud
      </Button>
    </>
  );
}
