import { VirtualClock } from "../../src/system/virtualClock";
import { deliver } from "../../src/cli/replay/virtualModels";
import { Checkpoint } from "../../src/learning/checkpoint/checkpoint";
import { addToHistory, historyOf } from "../../src/learning/sessionHistory";
import { loadHandbook } from "../../src/library/handbook/loadHandbook";
import { defaultPreferences } from "../../src/tutor/preferences";
import { openRules } from "../../src/tutor/rules";
import { Session } from "../../src/tutor/session";
import { silent } from "./decisions";
import * as vowels from "./vowels";

const { handbook } = await loadHandbook("python");

export const path = "vowels.py";

/** The real engine on a virtual clock, with a model whose answers the test scripts. */
export function sessionRig(options: any = {}) {
  const { text = vowels.starter, language = "python", latency = 1, earlier, opening } = options;
  const clock = new VirtualClock(0);
  /** The computer's clock, which can be set without moving any timer. */
  let clockErrorMs = 0;
  const wallClock = { now: () => clock.now() + clockErrorMs, after: clock.after.bind(clock) };
  const preferences = { ...defaultPreferences, attention: "attentive", ...options.preferences };
  const events: any[] = [...(earlier ?? [])];
  const history = historyOf(events);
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
      const result = answer?.ok !== undefined ? answer : { ok: true, value: answer };
      return deliver(result, latency * 1000, clock, request.signal).finally(() => {
        call.endedAt = clock.now() / 1000;
      });
    },
  };
  const keep = (event) => {
    events.push(structuredClone(event));
    addToHistory(history, event);
    options.onEvent?.(event);
  };
  const ports = {
    clock: wallClock,
    model: options.builtin ? undefined : model,
    preferences: () => preferences,
    rules: () => ({ ...openRules, ...options.rules }),
    handbook: () => handbook,
    onEvent: keep,
    onChange: () =>
      queueMicrotask(() => everShown.add(JSON.stringify([view(), session.record.trace]))),
  };
  const file = { uri: `file:///${path}`, path, language };
  const session = new Session(ports, structuredClone(earlier));
  if (earlier) session.restore({ file, text });
  else session.start({ id: "test", file, text, ...opening });
  const view = () => session.view();
  const wait = (seconds: number) => clock.runUntil(clock.now() + seconds * 1000);
  const add = (event) => keep({ ...event, time: clock.now() });

  return {
    session,
    clock,
    model,
    calls,
    events,
    history,
    view,
    wait,
    shiftClock: (seconds: number) => void (clockErrorMs += seconds * 1000),
    add,
    checkpoint: new Checkpoint({
      model: session.lentModel,
      isComplete: () => session.record.phase === "complete",
      rules: ports.rules,
      handbook: ports.handbook,
      history,
      add,
      onChange: () => undefined,
    }),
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
      const refusal = session.act({ kind, ...more });
      await wait(thenWait);
      return refusal?.message;
    },
    async run(exitCode: number | undefined, output = "", thenWait = 10) {
      session.ran({ source: "terminal", exitCode, output });
      await wait(thenWait);
    },
    /** Checks that take a second, and judge the code with this function. */
    useChecks(judge: (code: string) => object) {
      session.useChecks((signal) => {
        const { hidden = [], ...report }: any = judge(session.files.textOf(path));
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
