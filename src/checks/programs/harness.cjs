// Preloaded before the learner's file. It reports the events of harness.ts.
const assert = require("node:assert");
const { AsyncLocalStorage } = require("node:async_hooks");
const { format, inspect } = require("node:util");
const { mark } = require("./job.json");

const write = process.stdout.write.bind(process.stdout);
const reported = new Set();
const seen = new Map();
const inAssertion = new AsyncLocalStorage();
const show = (value) => inspect(value, { breakLength: Infinity, depth: 4 }).slice(0, 1000);
const trace = (error) =>
  String(error?.stack ?? "Error: " + show(error))
    .split("\n")
    .filter((line) => !line.includes(__filename) && !/node:(?:internal|async_hooks)/.test(line))
    .join("\n")
    .slice(0, 2000);

function emit(event, fields = {}) {
  // A loop may pass the same assertion a million times.
  if (reported.has(event + fields.id)) return;
  reported.add(event + fields.id);
  write("\n" + mark + JSON.stringify({ ...fields, event }) + "\n");
}

function plain(_, value) {
  // oxlint-disable-next-line unicorn/no-array-sort -- the learner's Node may lack toSorted
  if (value instanceof Set) return [...value].sort((a, b) => (a < b ? -1 : 1));
  if (value instanceof Map) return Object.fromEntries(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return typeof value === "bigint" ? Number(value) : value;
}

// An endless loop would otherwise keep the last events in the stream's queue.
process.stdout._handle?.setBlocking?.(true);
globalThis.assert = assert;
console.assert = (holds) => assert.ok(Boolean(holds), "Assertion failed");
globalThis.__check = {
  emit,
  saw: (id, value) => (seen.set(id, value), value),
  /** Reports a failure and carries on, unless the program has a `catch` that waits for it. */
  watch(site, rethrow, assertion) {
    // What another assertion calls is for that one to judge: it may expect the failure.
    if (inAssertion.getStore()) return assertion();
    const { id } = site;
    const pass = (value) => (emit("pass", { id }), value);
    const fail = (error) => {
      if (error?.name !== "AssertionError") emit("fail", { id, error: trace(error) });
      else emit("fail", seen.has(id) ? { id, actual: show(seen.get(id)) } : { id });
      if (rethrow) throw error;
    };
    seen.delete(id);
    emit("start", site);
    try {
      const result = inAssertion.run(true, assertion);
      return result instanceof Promise ? result.then(pass, fail) : pass(result);
    } catch (error) {
      return fail(error);
    }
  },
  async call(calls) {
    const log = console.log;
    for (const [id, input, call] of calls) {
      emit("start", { id, input });
      let printed = "";
      console.log = (...parts) => (printed += format(...parts) + "\n");
      try {
        const value = await call();
        const json = JSON.stringify(value ?? null, plain) ?? "null";
        emit("value", { id, json, actual: show(value), printed });
      } catch (error) {
        emit("fail", { id, error: trace(error) });
      } finally {
        console.log = log;
      }
    }
    emit("done");
  },
};
