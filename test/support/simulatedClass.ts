import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatLine } from "../../src/journal/format";
import { conceptById } from "../../src/learning/concepts";
import type { JournalEvent } from "../../src/learning/events";

/** `$f`, `$xs`, `$x` and `$n` are names that each learner chooses; `$bug` is the line in question. */
const tasks = [
  {
    title: "Sum to a limit",
    task: "Return the sum of the whole numbers from 1 up to and including the limit.",
    concepts: ["loop-bounds", "loops"],
    body: ["$n = 0", "$bug", "    $n += $x", "return $n"],
    wrong: "for $x in range(1, $xs):",
    right: "for $x in range(1, $xs + 1):",
    hardness: 0.75,
    questions: [
      "What should the result be when `$xs` is 3?",
      "Which values does `$x` take when `$xs` is 3?",
      "What is `$n` after the last pass?",
    ],
    leak: "Would `range(1, $xs + 1)` work better?",
    mistaken: [
      "the loop goes right up to the limit because that is where I told it to stop",
      "range gives both ends, so the last number is the limit itself",
      "it counts 1, 2, 3 when I write 3",
    ],
  },
  {
    title: "Last reading",
    task: "Return the last reading in a list that is never empty.",
    concepts: ["indexing", "lists"],
    body: ["$n = len($xs)", "$bug", "print($x)", "return $x"],
    wrong: "$x = $xs[$n]",
    right: "$x = $xs[$n - 1]",
    error: { kind: "index", message: "IndexError: list index out of range" },
    hardness: 0.5,
    questions: [
      "What does the error say about the position that you asked for?",
      "Which positions does a list of three readings have?",
      "What is `$n` for a list of three readings?",
    ],
    leak: "Have you tried `$xs[$n - 1]`?",
    mistaken: [
      "with three things the last one is number 3",
      "the first item is at 1, so the last is at the length",
    ],
  },
  {
    title: "Basket total",
    task: "Return the total of the prices in a basket.",
    concepts: ["accumulation", "variables"],
    body: ["$n = 0", "for $x in $xs:", "    $bug", "return $n"],
    wrong: "$n = $x",
    right: "$n = $n + $x",
    hardness: 0.35,
    questions: [
      "What should a basket with two prices give?",
      "What happens to `$n` on the second pass?",
      "Where is the first price after two passes?",
    ],
    leak: "What about `$n = $n + $x`?",
    mistaken: ["$n keeps all the prices that I put into it", "each pass adds on by itself"],
  },
  {
    title: "Count the frosts",
    task: "Return how many of the temperatures are below zero.",
    concepts: ["conditionals", "loops"],
    body: ["$n = 0", "for $x in $xs:", "    $bug", "        $n += 1", "return $n"],
    wrong: "if $x <= 0:",
    right: "if $x < 0:",
    hardness: 0.2,
    questions: [
      "Which temperatures count as a frost?",
      "What does your code do with a temperature of exactly zero?",
      "What is `$n` after a single mild day?",
    ],
    leak: "Should that be `if $x < 0:`?",
    mistaken: ["every branch gets looked at anyway"],
  },
] as const;

const rungs = ["orient", "locate", "trace"] as const;
const bars = { explain: "Say why it works.", apply: "Use it anew.", retain: "Recall it later." };
const firstDay = Date.UTC(2026, 2, 2, 9);

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/**
 * One invented tutoring session, the same for the same numbers. No two have the same code, and
 * every call carries a packet, so that reading them costs what reading real ones would.
 */
export function simulatedSession(learner: number, number: number): JournalEvent[] {
  const random = seeded(learner * 7919 + number * 104_729);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const task = tasks[number % tasks.length];
  const round = Math.floor(number / tasks.length);
  const trouble = task.hardness * (0.5 + seeded(learner)());
  const names = {
    f: `solve_${learner}_${number}`,
    xs: pick(["data", "given", "values", "source"]),
    x: pick(["item", "value", "each", "v"]),
    n: pick(["total", "result", "answer", "count"]),
  };
  const named = (text: string) => text.replace(/\$(f|xs|x|n)\b/g, (_, key) => names[key]);
  const program = (line: string, extra = "") =>
    named(
      [
        `# Task: ${task.task}`,
        "",
        "def $f($xs):",
        ...task.body.map((it) => `    ${it.replace("$bug", () => line)}`),
        "",
        'if __name__ == "__main__":',
        '    sample = eval(input("Try it on: "))',
        '    print("It gives", $f(sample))',
        extra,
      ].join("\n"),
    );

  const events: JournalEvent[] = [];
  let time = firstDay + number * 86_400_000 + Math.floor(random() * 3_600_000);
  const add = (event: object, seconds = 1) =>
    events.push({ ...event, time: (time += Math.ceil(seconds * 1000)) } as JournalEvent);
  const path = "main.py";
  const provider = learner % 11 === 5 ? "builtin" : "codex";
  const offline = random() < 0.04;
  let code = "";
  let calls = 0;
  const look = (action = "silent") => {
    const lines = code.split("\n").map((text, index) => ({ line: index + 1, text }));
    const recent = events.slice(-12).filter(({ type }) => type !== "call" && type !== "revision");
    const sent = JSON.stringify({ task: task.task, lines, previous: code, recent });
    const failure = offline && calls < 3 ? { kind: "offline", message: "Offline." } : undefined;
    const call = { id: ++calls, purpose: "assess", provider, model: "simulated", latencyMs: 2400 };
    add({ type: "call", ...call, sent: provider === "builtin" ? "" : sent, failure }, 3);
    add({ type: "decided", call: calls, action, state: "progressing" });
  };
  const revise = (text: string) =>
    add({ type: "revision", path, code: (code = text) }, 20 + random() * 70);
  const check = (passed: number) => {
    const error = passed < 4 && "error" in task ? { ...task.error, signature: "index" } : undefined;
    const output = error ? `Traceback (most recent call last):\n${error.message}` : "It gives 3";
    add({ type: "run", source: "terminal", exitCode: error ? 1 : 0, output, error }, 10);
    const outcome = passed === 4 ? "passed" : "failed";
    const counts = { passed, total: 4 };
    const failures = [1, 2, 3].slice(0, 4 - passed).map((size) => ({
      id: `case ${size}`,
      input: String(size),
      inputKind: "stdin",
      actual: error?.message ?? `It gives ${size - 1}`,
    }));
    const report = { source: "cases", outcome, counts, failures, output: "", conclusive: true };
    add({ type: "checked", report, error });
    if (passed === 4) return;
    const rows = [4, 5, 6, 5, 6, 5, 7].map((line, step) => ({
      line,
      changed: named(`$n = ${step}`),
      printed: "",
    }));
    const table = { start: named("$xs = 1"), rows, ending: "The program finished." };
    add({ type: "recorded", input: { stdin: "1\n" }, outcome: "finished", table });
  };

  const file = { uri: `file:///home/learner${learner}/course/${path}`, path, language: "python" };
  add({ type: "started", session: `simulated-${learner}-${number}`, file, mode: "task" });
  add({ type: "task", text: task.task, source: "set" });
  const title = round === 0 ? task.title : `${task.title} ${round + 1}`;
  add({ type: "lesson", lesson: { id: title.toLowerCase(), title, concepts: task.concepts } });
  const struggles = random() < trouble + 0.2;
  const draft = program(struggles ? task.wrong : task.right);
  for (const share of [0.3, 0.55, 0.8, 1]) {
    revise(draft.slice(0, Math.floor(draft.length * share)));
    look();
  }

  const tries = struggles ? 1 + Math.floor(random() * 3) : 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    check(1);
    if (random() < 0.3) add({ type: "asked", kind: "nudge" }, 15);
    look("question");
    add({
      type: "said",
      id: attempt + 1,
      call: calls,
      author: provider === "builtin" ? "builtin" : "model",
      question: named(random() < 0.02 ? task.leak : task.questions[attempt]),
      anchor: { path, start: 5, end: 5 },
      rung: rungs[attempt],
      concept: task.concepts[0],
      obstacle: 1,
    });
    if (random() < 0.4)
      add({ type: "asked", kind: "reply", text: named("I expected $n to be 6") }, 40);
    revise(program(task.wrong, `print("try ${attempt}")`));
    look();
  }
  if (struggles && random() < trouble * 0.5) {
    if (random() < 0.3) add({ type: "completed", basis: "gave-up" }, 60);
    add({ type: "ended", why: "learner" }, 30);
    return events;
  }

  revise(program(task.right));
  const judged = provider !== "builtin" && random() < 0.12;
  if (!judged) check(4);
  look("complete");
  add({ type: "completed", basis: judged ? "judged" : "verified" });
  if (provider !== "builtin" && random() < 0.8) {
    const concept = task.concepts[0];
    const { id, belief } = conceptById(concept)!.misconceptions[0];
    const misconception = { id, belief };
    const prompts = {
      explain: "Why does it work?",
      transfer: "And backwards?",
      "closed-book": "Again?",
    };
    const plan = {
      level: "explain",
      judged: true,
      concepts: [concept],
      misconception,
      prompts,
      bars,
    };
    add({ type: "checkpoint-began", ...plan }, 5);
    const holds = struggles && random() < trouble;
    const quote = named(
      holds ? pick(task.mistaken) : "I traced $x on a small case and saw each step",
    );
    add({ type: "checkpoint-answer", stage: "explain", text: `I think ${quote}.` }, 70);
    const finding = holds
      ? { verdict: "contradicted", misconception }
      : { verdict: "demonstrated" };
    const evidence = [{ concept, quote, ...finding }];
    add({ type: "checkpoint-evidence", stage: "explain", evidence, rejected: [] }, 4);
    add({
      type: "checkpoint-ended",
      ...(holds ? { result: "not-met" } : { result: "met", level: "explain" }),
    });
  }
  add({ type: "ended", why: "learner" }, 30);
  return events;
}

/** Writes a folder of journals for each learner, and returns their size in bytes. */
export function writeSimulatedClass(folder: string, learners: number, journals: number, from = 1) {
  let bytes = 0;
  for (let learner = from; learner < from + learners; learner++) {
    const own = join(folder, `Learner ${learner}`, "socratic-journals");
    mkdirSync(own, { recursive: true });
    for (let number = 0; number < journals; number++) {
      const text = simulatedSession(learner, number).map(formatLine).join("");
      writeFileSync(join(own, `${number}.jsonl`), text);
      bytes += Buffer.byteLength(text);
    }
  }
  return bytes;
}
