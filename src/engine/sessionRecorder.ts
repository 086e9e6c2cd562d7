import { calledName } from "../checks/generatedInput";
import { taskStem } from "../checks/projectFiles";
import type { CheckSubject } from "../checks/subject";
import { nearbyTests } from "../checks/testCommands/nearbyTests";
import { testFile } from "../checks/testFiles";
import type { Settings } from "../protocol/messages";
import { record, whyNotRecordable } from "../recording/record";
import type { Recorder } from "../tutor/steps/stepper";

const untrusted =
  "Watching a run runs your code, so it is off in Restricted Mode. Trust this folder first.";

export function sessionRecorder(subject: () => CheckSubject, settings: () => Settings): Recorder {
  return {
    obstacle: () => (settings().trusted ? whyNotRecordable(subject().language) : untrusted),
    record: (input, signal, code) => {
      const now = subject();
      const buffers = code === undefined ? now.buffers : { ...now.buffers, [now.path]: code };
      return record({ ...now, buffers }, input, { signal, codex: settings().model });
    },
    isLiteralCall: (call) => {
      const { language, buffers, path } = subject();
      const name = calledName(call, language);
      return name !== undefined && defines(buffers[path] ?? "", name);
    },
  };
}

/** The tests that name the task's file, for the inputs in them. */
export async function testTexts(subject: CheckSubject): Promise<string[]> {
  const found = await nearbyTests(
    subject,
    (name) => testFile.test(name),
    ({ text }) => Promise.resolve(text.includes(taskStem(subject))),
  );
  return found?.texts ?? [];
}

/** Only the learner's own functions count: `exec("…")` has literal arguments too. */
function defines(code: string, name: string): boolean {
  const declared = `\\b(?:def|function|const|let|var)\\s+${name}\\b`;
  const typed = `[\\w\\]>*&][ \\t*&]+${name}\\s*\\([^()]*\\)[\\w\\s,]*\\{`;
  return new RegExp(`${declared}|${typed}`).test(code);
}
