import { VirtualClock } from "../../src/cli/replay/virtualClock";
import { deliver } from "../../src/cli/replay/virtualModels";
import { Checkpoint } from "../../src/learning/checkpoint/checkpoint";
import { addToStory, storyOf } from "../../src/learning/story";
import { defaultPreferences } from "../../src/tutor/preferences";
import { openRules } from "../../src/tutor/rules";
import { Session } from "../../src/tutor/session";
import { viewOf } from "../../src/tutor/view";
import { silent } from "./decisions";
import * as vowels from "./vowels";

export const path = "vowels.py";

/** The real engine on a virtual clock, with a model whose answers the test scripts. */
export function sessionRig(options: any = {}) {
  const { text = vowels.starter, language = "python", latency = 1, earlier, opening } = options;
  const clock = new VirtualClock(0);
  const preferences = { ...defaultPreferences, attention: "attentive", ...options.preferences };
  const events: any[] = [...(earlier ?? [])];
  const story = storyOf(events);
  const calls: any[] = [];
  /** Everything that any surface could have drawn, at any moment. */
  const everShown = new Set<string>();
  let script = options.script ?? (() => silent());

  const model = {
    provider: "openai",
    name: "scripted",
    prepare: async () => options.prepareFailure,
    dispose: async () => undefined,
    ask(request) {
      const packet = JSON.parse(request.input);
      const call = { ...request, packet, at: clock.now() / 1000, endedAt: undefined };
      calls.push(call);
      const answer = script(packet, request);
      const result = answer?.ok === false ? answer : { ok: true, value: answer };
      return deliver(result, latency * 1000, clock, request.signal).finally(() => {
        call.endedAt = clock.now() / 1000;
      });
    },
  };
  const keep = (event) => {
    events.push(structuredClone(event));
    addToStory(story, event);
  };
  const ports = {
    clock,
    model: options.builtin ? undefined : model,
    preferences: () => preferences,
    rules: () => ({ ...openRules, ...options.rules }),
    onEvent: keep,
    onChange: () =>
      queueMicrotask(() => everShown.add(JSON.stringify([view(), session.record.trace]))),
  };
  const file = { uri: `file:///${path}`, path, language };
  const session = earlier
    ? Session.restore(structuredClone(earlier), { file, text }, ports)
    : Session.start({ id: "test", file, text, ...opening }, ports);
  const view = () => viewOf(session, preferences);
  const wait = (seconds: number) => clock.runUntil(clock.now() + seconds * 1000);
  const add = (event) => keep({ ...event, time: clock.now() });

  return {
    session,
    model,
    calls,
    events,
    story,
    view,
    wait,
    add,
    checkpoint: new Checkpoint({ parts: session.parts, story, add, onChange: () => undefined }),
    /** One answer for every call, a list of answers in turn, or a function of the packet. */
    answer(answers) {
      const queue = Array.isArray(answers) ? [...answers] : undefined;
      script =
        typeof answers === "function"
          ? answers
          : () => (queue ? (queue.shift() ?? silent()) : answers);
    },
    async edit(code: string, thenWait = 0) {
      session.edit(path, code);
      await wait(thenWait);
    },
    async act(kind: string, more = {}, thenWait = 10) {
      const problem = session.act({ kind, ...more });
      await wait(thenWait);
      return problem;
    },
    async run(exitCode: number | undefined, output = "", thenWait = 10) {
      session.ran({ source: "terminal", exitCode, output });
      await wait(thenWait);
    },
    /** Checks that take a second, and judge the code with this function. */
    useChecks(judge: (code: string) => object) {
      session.useChecks((signal) => {
        const { hidden = [], ...report }: any = judge(session.parts.files.textOf(path));
        const result = {
          report: { source: "cases", failures: [], output: "", conclusive: true, ...report },
          secrets: { expected: hidden },
        };
        return deliver(result, 1000, clock, signal);
      });
    },
    said: () => events.filter(({ type }) => type === "said"),
    /** Every view, trace and journal line so far, as one text. */
    everything: () => [...everShown, JSON.stringify(events)].join("\n"),
  };
}

export const traceback = (line: number, error: string) =>
  `Traceback (most recent call last):\n  File "${path}", line ${line}, in count_vowels\n${error}\n`;
