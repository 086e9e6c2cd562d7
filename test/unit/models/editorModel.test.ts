import { afterEach, expect, test, vi } from "vitest";
import { createModel } from "../../../src/models/createModel";
import type { EditorRelay } from "../../../src/protocol/methods";

const request = {
  instructions: "Be brief.",
  input: '{"code":"x"}',
  schema: { type: "object" },
  signal: new AbortController().signal,
};

afterEach(() => void vi.useRealTimers());

test("the relay gets the model's name and one prompt, with the fixed text first", async () => {
  const relay = vi.fn<EditorRelay>(async () => ({ text: '{"a":1}' }));
  await createModel({ provider: "editor", model: "small" }, relay).ask(request);
  expect(relay.mock.calls[0][0]).toEqual({
    model: "small",
    prompt: expect.stringMatching(/^Be brief\..*\{"type":"object"\}.*\{"code":"x"\}$/s),
  });
});

test("the deadline holds even when the relay ignores its signal", async () => {
  vi.useFakeTimers();
  const model = createModel({ provider: "editor", timeoutMs: 5000 }, () => new Promise(() => {}));
  const settled = vi.fn();
  void model.ask(request).then(settled);
  await vi.advanceTimersByTimeAsync(4999);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(settled.mock.calls).toMatchObject([[{ failure: { kind: "timeout" } }]]);
});

test("what a relay throws is not quoted", async () => {
  const model = createModel({ provider: "editor" }, () => {
    throw new Error("return a + b");
  });
  expect(await model.ask(request)).toMatchObject({
    failure: { kind: "unavailable", message: expect.not.stringContaining("a + b") },
  });
});

test("outside the editor, it says so", async () => {
  expect((await createModel({ provider: "editor" }).prepare())?.message).toContain("VS Code");
});
