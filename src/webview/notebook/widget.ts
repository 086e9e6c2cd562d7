import type { FromNotebookPage, ToNotebookPage } from "../../protocol/notebookPage";
import type { Drafts } from "../../protocol/webview";

// The module that anywidget loads. The page lives in a frame, so that neither its styles nor its
// keys reach the notebook, where a stray "dd" deletes a cell.

interface Model {
  get(name: "script" | "style"): string;
  get(name: "polls"): boolean;
  send(message: unknown): void;
  on(event: "msg:custom", listener: (message: ToNotebookPage) => void): void;
  off(event: "msg:custom", listener: (message: ToNotebookPage) => void): void;
}

const blankPage = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Socratic Tutor</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<body data-page="notebook">`;
const patienceMs = 4_000;
const pollMs = 700;
/** Longer than a model's answer takes. Any click starts the polling again. */
const pollForMs = 300_000;

/** By session. They outlive a page, which is drawn anew each time that its cell runs. */
const drafts: Record<string, Drafts> = {};

function initialize({ model }: { model: Model }): () => void {
  const listener = (message: ToNotebookPage): void => {
    if (message.type === "speak") speak(message.text);
  };
  model.on("msg:custom", listener);
  return () => model.off("msg:custom", listener);
}

/** Some of a browser's voices are a service that is sent the text, and those are never used. */
function speak(text: string | undefined): void {
  speechSynthesis.cancel();
  const voices = speechSynthesis.getVoices().filter(({ localService }) => localService);
  const voice =
    voices.find((it) => it.default) ??
    voices.find(({ lang }) => lang.startsWith("en")) ??
    voices[0];
  if (text && voice)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const frame = Object.assign(document.createElement("iframe"), {
    title: "Socratic Tutor",
    srcdoc: blankPage,
  });
  frame.style.cssText = "display: block; width: 100%; height: 0; border: 0";
  let lastActivity = Date.now();
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const send = (message: FromNotebookPage): void => {
    lastActivity = Date.now();
    const name = message.type === "shortcut" && message.name;
    if (name === "showSteps" || name === "showLine")
      forward({ type: "show", part: name === "showLine" ? "line" : "steps" });
    else if (message.type === "line") forward(message);
    else if (message.type === "draft") (drafts[message.session] ??= {})[message.box] = message.text;
    else if (message.type !== "typing") {
      waiting ??= setTimeout(() => forward({ type: "unanswered" }), patienceMs);
      model.send(message);
    }
  };
  const receive = (message: ToNotebookPage): void => {
    clearTimeout(waiting);
    waiting = undefined;
    forward(message);
  };
  const forward = (message: ToNotebookPage): void => {
    const kept = message.type === "view" && { drafts: drafts[message.view?.id ?? ""] };
    const data = { ...message, ...kept };
    frame.contentWindow?.dispatchEvent(new MessageEvent("message", { data }));
  };
  const followTheme = (): void => {
    const scheme = isLight(getComputedStyle(el).color) ? "dark" : "light";
    frame.style.colorScheme = scheme;
    frame.contentDocument?.documentElement.setAttribute("data-theme", scheme);
  };

  // A notebook that moves a cell loads its frames again.
  frame.addEventListener("load", () => {
    const { contentWindow: window, contentDocument: page } = frame;
    if (!window || !page) return;
    Object.assign(window, { acquireVsCodeApi: () => ({ postMessage: send }) });
    followTheme();
    for (const name of ["style", "script"] as const)
      page.head.append(Object.assign(page.createElement(name), { textContent: model.get(name) }));
  });
  const themes = new MutationObserver(followTheme);
  for (const host of [document.documentElement, document.body])
    themes.observe(host, { attributes: true });
  const poll = (): unknown => Date.now() - lastActivity < pollForMs && model.send({ type: "poll" });
  const polling = model.get("polls") ? setInterval(poll, pollMs) : undefined;
  model.on("msg:custom", receive);
  el.append(frame);
  return () => {
    model.off("msg:custom", receive);
    themes.disconnect();
    clearInterval(polling);
  };
}

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 3 * 128;
}

export default { initialize, render };
