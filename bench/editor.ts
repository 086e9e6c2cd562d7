import { setTimeout as sleep } from "node:timers/promises";
import { createCodexExecModel } from "../src/models/createModel";
import { pauseMs } from "../src/tutor/limits";
import { createCodexHome } from "../test/support/codexHome";
import { question } from "../test/support/decisions";
import { launchEditor, until, type Editor } from "../test/support/editor";
import { startModelServer, type ModelServer } from "../test/support/modelServer";
import { descendantsOf } from "../test/support/processes";
import * as vowels from "../test/support/vowels";
import { percentile, report } from "./figures";

const rounds = 15;
const fifteenLines = `${vowels.buggy}\n\nfor word in ["banana", "Apple", "sky"]:\n    total = count_vowels(word)\n    print(word, total)\nlimit = 1`;

/** From a key press to the question in the status bar, by the page's own clock, less the pause. */
async function pauseToQuestion(editor: Editor, round: number): Promise<number> {
  const watching = await editor.page.evaluateHandle(
    (wanted) => ({
      elapsed: new Promise<number>((resolve) => {
        let pressedAt = 0;
        addEventListener("keydown", () => (pressedAt = performance.now()), {
          capture: true,
          once: true,
        });
        const bar = document.querySelector(".statusbar")!;
        const observer = new MutationObserver(() => {
          if (!bar.textContent.includes(wanted)) return;
          observer.disconnect();
          resolve(performance.now() - pressedAt);
        });
        observer.observe(bar, { subtree: true, childList: true, characterData: true });
      }),
    }),
    `after ${round} letters`,
  );
  await editor.page.keyboard.press("1");
  return (await watching.evaluate(({ elapsed }) => elapsed)) - pauseMs;
}

async function coldExec({ requests }: ModelServer): Promise<number> {
  const { instructions, input, schema } = requests[0];
  const model = createCodexExecModel();
  await model.prepare();
  const startedAt = performance.now();
  const result = await model.ask({
    instructions,
    input,
    schema: { ...schema },
    signal: AbortSignal.timeout(60_000),
  });
  const elapsed = performance.now() - startedAt;
  await model.dispose();
  if (!result.ok) throw new Error(result.failure.message);
  return elapsed;
}

async function activationMs(editor: Editor): Promise<number> {
  await editor.command("Developer: Show Running Extensions");
  const row = editor.page.locator(".runtime-extensions-editor .monaco-list-row", {
    hasText: "Socratic Tutor",
  });
  const time = Number(/(\d+)ms/.exec(await row.locator(".activation-time").innerText())?.[1]);
  await editor.command("View: Close Editor");
  return time;
}

export async function run(): Promise<boolean> {
  let round = 0;
  const server = await startModelServer(() => ({
    json: question(`What is \`count\` after ${round} letters?`, 5, { note: vowels.note }),
  }));
  const home = createCodexHome(server.url);
  const editor = await launchEditor({
    files: { "vowels.py": fifteenLines },
    env: { CODEX_HOME: home.env.CODEX_HOME, PATH: home.env.PATH },
    settings: { "socratic.attention": "attentive" },
  });
  try {
    await editor.openFile("vowels.py");
    await editor.code.codeLens("Start Socratic session").waitFor();
    const activation = await activationMs(editor);
    const early = descendantsOf(editor.pid).filter(({ command }) =>
      /dist\/server\.cjs|codex/.test(command),
    );
    await editor.openFile("vowels.py");
    await editor.command("Socratic: Start Socratic session");
    await until("the session", () => editor.status());
    await editor.code.goToLine(15);

    Object.assign(process.env, home.env);
    const [warm, cold] = [[] as number[], [] as number[]];
    for (round = 1; round <= rounds; round++) {
      warm.push(await pauseToQuestion(editor, round));
      // Lets the editor finish drawing, so that it does not slow the comparison down.
      await sleep(500);
      cold.push(await coldExec(server));
    }
    const sizes = server.requests.map(({ bytes }) => bytes);
    const spread = (times: number[]): string =>
      `median of ${rounds}; slowest ${Math.max(...times).toFixed(0)} ms`;
    return [
      report("Activation", activation, "ms", 50),
      report("Processes before a session", early.length, "", 0),
      report("First request for a 15-line file", sizes[0], "bytes", 12_000),
      report("The same after 14 questions", Math.max(...sizes), "bytes"),
      report("End of pause to visible question", percentile(warm, 0.5), "ms", 180, spread(warm)),
      report(
        "A cold codex exec, the call alone",
        percentile(cold, 0.5),
        "ms",
        undefined,
        spread(cold),
      ),
    ].every(Boolean);
  } finally {
    await editor.close();
    await server.close();
    home.remove();
  }
}
