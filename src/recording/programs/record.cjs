// Answers the hooks that addHooks.ts put in the learner's file, and writes the events of recorder.ts.
// oxlint-disable typescript/unbound-method -- Built-in methods are applied to the learner's objects.
"use strict";
const { AsyncLocalStorage } = require("node:async_hooks");
const EventEmitter = require("node:events");
const { openSync, writeSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { inspect, types } = require("node:util");
const { runInNewContext } = require("node:vm");
const job = require("./job.json");

/** Runs in a context of its own, since the learner may replace built-ins such as `Array.prototype.map`. */
function createTracer({ steps, job, types, emitter, now, write, printed, isWanted, outerGlobal }) {
  const { Array, Date, JSON, Map, Object, RegExp, Set, String, WeakMap } = globalThis;
  const { limits, sites } = job;
  const numbers = new WeakMap();
  const count = { objects: 0, calls: 0, steps: 0, bytes: 0, ms: 0 };
  const newFrame = (name, id) => ({
    name,
    id,
    parent: undefined,
    depth: 0,
    site: undefined,
    values: undefined,
    isRunning: false,
    hasResult: false,
    result: undefined,
  });
  const top = newFrame("", 0);
  const unrecorded = newFrame("", -1);
  let current = top;
  let returned = [];
  let outermost = top;
  let raising;

  // Showing values. Nothing here may run a getter, a proxy's trap or a method of the learner's.

  const clip = (text) =>
    text.length > limits.textLength ? `${text.slice(0, limits.textLength - 1)}…` : text;
  const own = (object, key) =>
    object && !types.isProxy(object) ? Object.getOwnPropertyDescriptor(object, key) : undefined;
  const typeOf = (object) => {
    const name = own(own(Object.getPrototypeOf(object), "constructor")?.value, "name")?.value;
    return typeof name === "string" && name !== "" ? clip(name) : "Object";
  };
  const typedLength = own(Object.getPrototypeOf(Uint8Array.prototype), "length").get;
  const opaqueKinds = "Promise WeakMap WeakSet MapIterator SetIterator"
    .concat(" AnyArrayBuffer BoxedPrimitive ModuleNamespaceObject")
    .split(" ")
    .map((kind) => types[`is${kind}`]);

  function isNodes(object) {
    let prototype = object;
    while (prototype && prototype !== emitter && !types.isProxy(prototype)) {
      prototype = Object.getPrototypeOf(prototype);
    }
    return prototype === emitter || object === outerGlobal || typeOf(object) === "Timeout";
  }

  /** Undefined for an object whose entries are shown. */
  function textOf(value) {
    if (typeof value === "string") {
      const inner = JSON.stringify(value.slice(0, limits.textLength)).slice(1, -1);
      return inner.includes("'") ? `"${inner}"` : `'${inner.replaceAll('\\"', '"')}'`;
    }
    if (typeof value === "bigint") {
      return BigInt.asIntN(2000, value) === value ? `${value}n` : "<huge BigInt>";
    }
    if (value === null || (typeof value !== "object" && typeof value !== "function")) {
      return Object.is(value, -0) ? "-0" : String(value);
    }
    if (numbers.has(value)) return undefined;
    if (types.isProxy(value)) return "<Proxy>";
    if (typeof value === "function") {
      const name = own(value, "name")?.value;
      return typeof name === "string" && name !== "" ? `<function ${name}>` : "<function>";
    }
    if (Array.isArray(value)) return undefined;
    if (types.isDate(value)) {
      const time = Date.prototype.getTime.call(value);
      return new Date(time).toJSON() ?? "Invalid Date";
    }
    if (types.isRegExp(value)) return `/${own(RegExp.prototype, "source").get.call(value)}/`;
    if (types.isGeneratorObject(value)) return "<Generator>";
    if (types.isNativeError(value)) {
      const message = own(value, "message")?.value;
      return `<${typeOf(value)}${typeof message === "string" ? `: ${clip(message)}` : ""}>`;
    }
    const isOpaque = opaqueKinds.some((is) => is(value)) || isNodes(value);
    return isOpaque ? `<${typeOf(value)}>` : undefined;
  }

  function first(iterator) {
    const items = [];
    for (const item of iterator) if (items.push(item) === limits.entries) break;
    return items;
  }

  function describe(object, show) {
    const field = (key) => {
      const place = own(object, key);
      if (place && Object.hasOwn(place, "value"))
        return { name: clip(key), value: show(place.value) };
      return { name: clip(key), value: { text: place ? "<getter>" : "<empty>" } };
    };
    let [shape, size, entries] = ["sequence", 0, []];
    if (Array.isArray(object) || types.isTypedArray(object)) {
      size = Array.isArray(object) ? object.length : typedLength.call(object);
      for (let at = 0; at < size && at < limits.entries; at++) entries.push(field(`${at}`));
    } else if (types.isMap(object)) {
      [shape, size] = ["mapping", own(Map.prototype, "size").get.call(object)];
      entries = first(Map.prototype.entries.call(object)).map(([key, value]) => ({
        name: clip(textOf(key) ?? `<${typeOf(key)}>`),
        value: show(value),
      }));
    } else if (types.isSet(object)) {
      [shape, size] = ["set", own(Set.prototype, "size").get.call(object)];
      entries = first(Set.prototype.values.call(object)).map((one) => ({
        name: "",
        value: show(one),
      }));
    } else {
      const keys = Object.keys(object);
      [shape, size, entries] = ["record", keys.length, first(keys).map(field)];
    }
    const more = size > entries.length ? size - entries.length : undefined;
    return { type: typeOf(object), shape, entries, more };
  }

  function variablesOf({ site, values }, show) {
    const variables = [];
    site?.variables.forEach(({ name, kind, lazy }, index) => {
      let value;
      try {
        value = lazy ? values[index]() : values[index];
      } catch {
        return; // It has no value yet.
      }
      if (typeof value === "function" && kind !== "parameter") return;
      const isUnset = value === undefined || value === outerGlobal;
      if (isUnset && (kind === "var" || kind === "this")) return;
      variables.push({ name, value: show(value) });
    });
    return variables;
  }

  function state(innermost) {
    const reached = new Set();
    const show = (value) => {
      const text = textOf(value);
      if (text !== undefined) return { text: clip(text) };
      if (reached.size >= limits.objects && !reached.has(value))
        return { text: `<${typeOf(value)}>` };
      if (!numbers.has(value)) numbers.set(value, ++count.objects);
      reached.add(value);
      return { ref: numbers.get(value) };
    };
    // The innermost go first, so that their objects are the last to be left out.
    const frames = [];
    for (let frame = innermost; frame !== top; frame = frame.parent) {
      if (frames.push(frame) === limits.frames - 1) break;
    }
    const hiddenFrames = innermost.depth - frames.length || undefined;
    const stack = [...frames, top].map((frame) => ({
      id: frame.id,
      name: frame.name,
      line: frame.site?.line ?? 0,
      variables: variablesOf(frame, show),
    }));
    const results = returned.map(({ id, result }) => ({
      frame: id,
      value: result === undefined ? undefined : show(result),
    }));
    returned = [];
    const objects = {};
    // The set grows as it is walked, so the nearest objects come first.
    for (const object of reached) objects[numbers.get(object)] = describe(object, show);
    return {
      // oxlint-disable-next-line unicorn/no-array-reverse -- The learner's Node may be older than 20.
      stack: stack.reverse(),
      hiddenFrames,
      objects,
      printed: printed(),
      returned: results.length > 0 ? results : undefined,
    };
  }

  // Following the run.

  function cut() {
    steps.isOn = false;
    write('{"event":"cut"}');
  }

  function attach(frame) {
    if (frame.isRunning || frame.id <= 0) return;
    frame.parent = current;
    frame.depth = current.depth + 1;
    frame.isRunning = true;
    current = frame;
  }

  function detach(frame) {
    if (!frame.isRunning) return;
    frame.isRunning = false;
    current = frame.parent;
  }

  const hooks = {
    enter(name) {
      if (!isWanted()) return unrecorded;
      const frame = newFrame(name, ++count.calls);
      attach(frame);
      return frame;
    },
    note(frame, site, values) {
      frame.site = sites[site];
      frame.values = values;
    },
    step(frame, site, values) {
      if (frame === unrecorded || !isWanted()) return;
      hooks.note(frame, site, values);
      attach(frame);
      raising = undefined;
      if (count.steps++ >= limits.steps || count.bytes >= limits.bytes) return cut();
      if (count.ms > limits.writingMs) return cut();
      const start = now();
      try {
        count.bytes += write(
          JSON.stringify({ event: "step", line: frame.site.line, ...state(frame) }),
        );
      } catch {
        // The stack is nearly full, and what is left of it belongs to the program.
        steps.isOn = false;
      }
      count.ms += now() - start;
    },
    give(frame, result) {
      Object.assign(frame, { hasResult: true, result });
      return result;
    },
    pause(frame, value) {
      detach(frame);
      return value;
    },
    resume(frame, value) {
      attach(frame);
      return value;
    },
    leave(frame) {
      if (frame === unrecorded) return;
      detach(frame);
      if (!frame.hasResult) raising ??= frame;
      else returned.push(frame);
      if (frame.id === 1 && job.isCall) outermost = frame;
    },
  };

  function end(fields) {
    if (!steps.isOn) {
      cut();
      write(JSON.stringify({ event: "end", ...fields }));
      return;
    }
    const hasRaised = fields.outcome === "raised";
    const last = hasRaised ? (raising ?? current) : current === top ? outermost : current;
    // The error's own trace is more exact, but a value that is no Error has none.
    const errorLine = fields.errorLine ?? ((hasRaised && last.site?.line) || undefined);
    const hasState = fields.outcome !== "build-failed";
    write(
      JSON.stringify({
        event: "end",
        ...fields,
        errorLine,
        state: hasState ? state(last) : undefined,
      }),
    );
  }

  return { top, hooks, end, hasStarted: () => count.steps > 0 || top.site !== undefined };
}

// A worker or a child process loads this file too, and finds that the events are taken.
function openEvents() {
  try {
    const file = openSync(job.events, "ax");
    return (event) => writeSync(file, `${event}\n`);
  } catch {
    return undefined;
  }
}

const { stdout, exit } = process;
const write = openEvents();
const inCall = new AsyncLocalStorage();
const isWanted = job.isCall ? () => inCall.getStore() === true : () => true;
// Once the steps end, these cost next to nothing: V8 can inline them, unlike another context's.
const steps = {
  isOn: write !== undefined,
  top: undefined,
  step: (frame, site, values) => hooks.step(frame, site, values),
  note: (frame, site, values) => hooks.note(frame, site, values),
  enter: (name) => steps.isOn && hooks.enter(name),
  leave: (frame) => steps.isOn && hooks.leave(frame),
  give: (frame, value) => (steps.isOn ? hooks.give(frame, value) : value),
  pause: (frame, value) => (steps.isOn ? hooks.pause(frame, value) : value),
  resume: (frame, value) => (steps.isOn ? hooks.resume(frame, value) : value),
  call: () => undefined,
};
const { top, hooks, end, hasStarted } = runInNewContext(
  `"use strict";(${createTracer.toString()})`,
)({
  steps,
  job,
  types,
  emitter: EventEmitter.prototype,
  now: Date.now,
  write,
  printed: () => stdout.bytesWritten,
  isWanted,
  outerGlobal: globalThis,
});
steps.top = top;
Object.defineProperty(globalThis, "__steps", { value: steps });

const sourceOf = Function.prototype.call.bind(Function.prototype.toString);
// oxlint-disable-next-line no-extend-native -- A printed function must not show the hooks.
Function.prototype.toString = function toString() {
  return sourceOf(this).replace(/ \/\*<hook\*\/.*?(?:\/\*hook>\*\/|$)/g, "");
};

let ending = { outcome: "finished" };

function fail(error) {
  const isError = types.isNativeError(error);
  const text = isError ? `${error.name}: ${error.message}` : `${typeof error}: ${inspect(error)}`;
  const trace = isError
    ? String(error.stack).replaceAll(pathToFileURL(job.file).href, job.file)
    : "";
  const line = Number.parseInt(trace.split(`${job.file}:`)[1], 10);
  ending = {
    outcome: isError && error.name === "SyntaxError" && !hasStarted() ? "build-failed" : "raised",
    error: text
      .slice(0, job.limits.errorLength)
      .replaceAll("__steps.resume(...)", "(intermediate value)"),
    errorLine: line <= job.lines ? line : job.errorLine,
  };
}

function printable(value) {
  const whole = { depth: null, maxArrayLength: job.limits.valueLength / 3, maxStringLength: null };
  const text = inspect(value, { ...whole, breakLength: Infinity, compact: true });
  return text.slice(0, job.limits.valueLength + 1);
}

if (write) {
  // Otherwise an endless loop would keep what it has printed in the stream's queue.
  stdout._handle?.setBlocking?.(true);
  process.on("uncaughtExceptionMonitor", (error) => {
    if (process.listenerCount("uncaughtException") === 0) fail(error);
  });
  process.on("exit", () => end(ending));
}

if (write && job.isCall) {
  // What the file does by itself, now or in a later callback, is not part of the call.
  const print = stdout.write.bind(stdout);
  stdout.write = (text, ...rest) => print(isWanted() ? text : "", ...rest);
  process.exit = (code) => {
    if (isWanted() || hasStarted()) exit(code);
    throw new Error("The file ended the program before the call.");
  };
  const stop = (error) => {
    fail(error);
    exit(1);
  };
  process.on("uncaughtException", (error) => isWanted() && stop(error));
  steps.call = (call) => {
    inCall.run(true, call).then((value) => (ending.value = printable(value)), stop);
  };
  import(pathToFileURL(job.file).href).catch(stop);
}
