import { z } from "zod";
import instructions from "../../prompts/cases.md";
import type { CodexLocation } from "../system/findCodex";
import { findSandbox, type Sandbox } from "../system/sandbox";
import { strictSchema, type ModelRequest, type ModelResult } from "../tutor/model/model";
import { clip } from "../tutor/text/clip";
import { calledName, isPlainData } from "./generatedInput";
import { caseKindSchema, GeneratedStore, taskKey } from "./generatedStore";
import type { CaseKind, CaseSet } from "./generatedStore";
import { hasHarness } from "./harness";
import { defaultLimits, type Limits } from "./limits";
import { taskText } from "./projectFiles";
import { runGenerated } from "./runGenerated";
import type { CheckSubject } from "./subject";
import { findTools, type Tools } from "./toolchains";

const maxCases = 12;
const minCases = 3;
const maxTask = 4000;
const maxCode = 6000;
const maxExpected = 2000;

const answerSchema = z.object({
  kind: z.enum([...caseKindSchema.options, "none"]),
  reference: z.string().max(20_000),
  cases: z.array(z.object({ input: z.string(), expected: z.string() })),
});

type Ask = (request: Omit<ModelRequest, "signal">) => Promise<ModelResult>;
type Ensured = { ok: true; count: number } | { ok: false; message: string };

export interface CachedTask {
  key: string;
  task: string;
  language: string;
  cases: number;
  disputed: number;
  createdAt: string;
}

/** Cases that the model wrote from a task, kept only if its own solution passes them. */
export class GeneratedCases {
  private readonly store: GeneratedStore;
  private readonly limits: Limits;
  /** For the guard. They are never written anywhere but the sandbox's folder. */
  private readonly references = new Map<string, string>();
  private writes: Promise<unknown> = Promise.resolve();

  constructor(dataFolder: string, limits: Partial<Limits> = {}) {
    this.store = new GeneratedStore(dataFolder);
    this.limits = { ...defaultLimits, ...limits };
  }

  /** Asks the model at most once, and only when the cache has nothing. Never rejects. */
  async ensure(
    subject: CheckSubject,
    ask: Ask,
    signal: AbortSignal,
    codex?: CodexLocation,
  ): Promise<Ensured> {
    try {
      if ((await this.store.read(taskKey(subject))) === undefined) {
        await this.generate(subject, ask, signal, codex);
      }
      return { ok: true, count: (await this.load(subject)).cases.length };
    } catch (error) {
      const cancelled = "Writing cases was cancelled.";
      return { ok: false, message: signal.aborted ? cancelled : (error as Error).message };
    }
  }

  /** The undisputed cases. Throws the cause and the next step when there are none. */
  async load(subject: CheckSubject): Promise<CaseSet & { reference: string | undefined }> {
    const key = taskKey(subject);
    const set = await this.store.read(key);
    if (set === undefined) {
      throw new Error("No cases have been written for this task. Set up the checks again.");
    }
    if (set === "newer") {
      throw new Error("A newer version saved this task's cases. Update, or clear generated cases.");
    }
    const cases = set.cases.filter(({ id }) => !set.disputed.includes(id));
    if (cases.length === 0) {
      throw new Error("Every generated case is disputed. Clear them to have new ones written.");
    }
    return { ...set, cases, reference: this.references.get(key) };
  }

  dispute(subject: CheckSubject, caseId: string): Promise<void> {
    const key = taskKey(subject);
    return this.inTurn(async () => {
      const set = await this.store.read(key);
      if (typeof set !== "object" || !set.cases.some(({ id }) => id === caseId)) return;
      await this.store.write(key, { ...set, disputed: [...new Set([...set.disputed, caseId])] });
    });
  }

  /** Newest first. */
  async list(): Promise<CachedTask[]> {
    const tasks: CachedTask[] = [];
    for (const key of await this.store.keys()) {
      const set = await this.store.read(key);
      if (typeof set !== "object") continue;
      const { task, language, createdAt, cases, disputed } = set;
      tasks.push({
        key,
        task,
        language,
        cases: cases.length,
        disputed: disputed.length,
        createdAt,
      });
    }
    return tasks.toSorted((first, second) => second.createdAt.localeCompare(first.createdAt));
  }

  /** One task's cases, or all. */
  clear(key?: string): Promise<void> {
    return this.inTurn(async () => {
      for (const name of key === undefined ? await this.store.keys() : [key]) {
        this.references.delete(name);
        await this.store.remove(name);
      }
    });
  }

  private async generate(
    subject: CheckSubject,
    ask: Ask,
    signal: AbortSignal,
    codex: CodexLocation | undefined,
  ): Promise<void> {
    const setting = await generatedSetting(subject, codex);
    if (typeof setting === "string") throw new Error(setting);
    signal.throwIfAborted();
    const { language } = subject;
    const kinds = kindsFor(subject);
    const task = clip(subject.task, maxTask);
    const code = clip(taskText(subject), maxCode);
    const result = await ask({
      instructions,
      input: JSON.stringify({ language, kinds, task, code }),
      schema: strictSchema(answerSchema),
    });
    if (!result.ok) throw new Error(result.failure.message);
    const answer = answerSchema.safeParse(result.value).data;
    if (answer?.kind === "none") {
      throw new Error("The task does not say enough to be tested. Add an example, and try again.");
    }
    const kind = kinds.find((allowed) => allowed === answer?.kind);
    if (!answer || !kind) throw new Error("The model's cases were malformed. Try again.");

    const { reference } = answer;
    const known = `${task}\n${code}`;
    const names = new Set(known.split(/\W+/));
    const proposed = [...new Map(answer.cases.map((item) => [item.input, item])).values()]
      .filter(
        ({ input, expected }) =>
          expected.length <= maxExpected && isPlainData(input, reference, known),
      )
      .filter(({ input }) => kind === "stdin" || names.has(calledName(input, language) ?? " "))
      .slice(0, maxCases)
      .map((item, index) => ({ id: String(index + 1), ...item }));
    const cases = await this.confirmed(
      subject,
      reference,
      { kind, cases: proposed },
      setting,
      signal,
    );
    // Cases that all expect the same would pass a program that does nothing.
    if (cases.length < minCases || new Set(cases.map(({ expected }) => expected)).size < 2) {
      throw new Error(
        "Too few of the model's cases passed its own solution. Try again, or write cases yourself.",
      );
    }
    const key = taskKey(subject);
    const createdAt = new Date().toISOString();
    await this.inTurn(() =>
      this.store.write(key, { task, language, createdAt, kind, disputed: [], cases }),
    );
    this.references.set(key, reference);
  }

  private async confirmed(
    { language, task }: CheckSubject,
    reference: string,
    set: Pick<CaseSet, "kind" | "cases">,
    setting: Setting,
    signal: AbortSignal,
  ): Promise<CaseSet["cases"]> {
    if (set.cases.length < minCases) return [];
    const path = "reference";
    const buffers = { [path]: reference };
    const subject = { root: undefined, directory: undefined, path, language, task, buffers };
    const context = { subject, signal, limits: this.limits };
    // What goes wrong here may quote the reference, so no detail is passed on.
    const { passed } = await runGenerated(context, set, { ...setting, author: "model" }).catch(
      () => {
        throw new Error("The model's solution could not be run in the sandbox. Try again.");
      },
    );
    return set.cases.filter(({ id }) => passed.includes(id));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.writes.then(work);
    this.writes = done.catch(() => undefined);
    return done;
  }
}

interface Setting {
  sandbox: Sandbox;
  tools: Tools;
}

/** What generated cases need in order to run, or why they are off. */
export async function generatedSetting(
  subject: CheckSubject,
  codex: CodexLocation | undefined,
): Promise<Setting | string> {
  const tools = await findTools(subject);
  if (typeof tools === "string") return tools;
  if (kindsFor(subject).length === 0) {
    return "In notebooks, cases can be generated only for Python. Move the code to a file.";
  }
  if (subject.task.trim() === "")
    return "Cases are written from the task. Describe the task first.";
  const search = await findSandbox(codex);
  return search.ok ? { sandbox: search.sandbox, tools } : search.reason;
}

function kindsFor(subject: CheckSubject): CaseKind[] {
  const calls: CaseKind[] = hasHarness(subject) ? ["returns", "prints"] : [];
  return subject.notebook ? calls : [...calls, "stdin"];
}
