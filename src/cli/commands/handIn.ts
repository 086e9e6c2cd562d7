import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { InvalidArgumentError, Option, type Command } from "commander";
import { createEngine, type Engine } from "../../engine";
import type { HandInChoice, Learner, UnreadChoice } from "../../protocol/classwork";
import { repositoryTop } from "../../system/ignoreRules";
import { limits } from "../../tutor/limits";
import { InputError } from "../errors";
import { print, warn } from "../output";
import { orThrow, yesOrNo } from "../../console/dialog";
import { projectRoot } from "../../system/projectRoot";

interface Options {
  name?: string;
  pseudonym?: string;
  code: boolean;
  sessions?: string;
  unread?: string;
  out?: string;
  list?: boolean;
  preview?: boolean;
  yes?: boolean;
}

/** Undefined when there is nobody to ask. */
type Ask = ((question: string) => Promise<string>) | undefined;

export function addHandIn(program: Command): void {
  program
    .command("hand-in")
    .description("save your tutoring sessions as one file for your teacher")
    .option("--name <name>", "your full name, spelled the same way every time", validName)
    .addOption(
      new Option("--pseudonym <name>", "in place of your name")
        .argParser(validName)
        .conflicts("name"),
    )
    .option("--no-code", "results and the conversation alone")
    .option("--sessions <numbers>", "such as 1,3, or all (default: yours from this project)")
    .option("--unread <numbers>", "messages that no model has read to include, such as 1,3, or all")
    .option("--out <file>", "where to save it (default: the top of your repository)")
    .option("--list", "list the sessions with their numbers, and save nothing")
    .option("--preview", "print all that the file would hold, and save nothing")
    .option("-y, --yes", "ask no questions")
    .action(async (options: Options) => {
      const engine = createEngine({ openText: () => undefined, show: () => undefined });
      const asks = process.stdin.isTTY && !options.yes && !options.list && !options.preview;
      const terminal = asks
        ? createInterface({ input: process.stdin, output: process.stderr })
        : undefined;
      try {
        await handIn(engine, options, terminal && ((question) => terminal.question(question)));
      } finally {
        terminal?.close();
        await engine.dispose();
      }
    });
}

async function handIn(engine: Engine, options: Options, ask: Ask): Promise<void> {
  const top = repositoryTop(process.cwd());
  const repository = top && projectRoot(top);
  const folder = repository ?? process.cwd();
  const choicesFor = async (name?: string): Promise<HandInChoice[]> =>
    orThrow(await engine.request("socratic/handInChoices", { roots: [folder], name })).choices;
  // First, so that nobody types a name only to hear that there is nothing to hand in.
  const { choices: all, damaged } = orThrow(
    await engine.request("socratic/handInChoices", {
      roots: [folder],
      name: options.name ?? options.pseudonym,
    }),
  );
  if (damaged) warn(damaged);
  if (options.list) return print(listOf(all));

  const learner = await learnerFrom(options, ask);
  const chosen = await chooseSessions(await choicesFor(learner.name), options.sessions, ask);
  const withCode = options.code && (await agrees(ask, "Include your code?"));
  const journals = chosen.map(({ journal }) => journal);
  const wanted = { journals, learner, withCode };
  const draft = orThrow(await engine.request("socratic/handIn", wanted));
  const include = await chooseUnread(draft.unread, options.unread, ask);
  const { text, preview } =
    include.length > 0
      ? orThrow(await engine.request("socratic/handIn", { ...wanted, include }))
      : draft;
  if (options.preview || ask) print(preview);
  if (options.preview) return;
  if (!(await agrees(ask, "That is all that the file holds. Save it?")))
    throw new Error("Nothing was saved.");

  const where = options.out === undefined ? { folder } : { path: resolve(options.out) };
  const { path, notes } = orThrow(await engine.request("socratic/saveHandIn", { text, ...where }));
  const count = `${chosen.length} tutoring ${chosen.length === 1 ? "session" : "sessions"}`;
  print(`Saved ${path}: ${count}, ${withCode ? "with" : "without"} code.`);
  notes.forEach(warn);
  const next = repository && !options.out ? "commit and push it, or give it" : "give it";
  print(`Nothing was sent: ${next} to your teacher.`);
}

function validName(typed: string): string {
  const name = typed.trim();
  if (name !== "" && name.length <= limits.name) return name;
  throw new InvalidArgumentError(`Give a name of 1 to ${limits.name} characters.`);
}

/** No name is assumed, since the last one used on this login may be a classmate's. */
async function learnerFrom({ name, pseudonym }: Options, ask: Ask): Promise<Learner> {
  if (pseudonym !== undefined) return { name: pseudonym, pseudonym: true };
  if (name !== undefined) return { name, pseudonym: false };
  if (!ask) throw new InputError('Say who it is from: add --name "Your Name", or --pseudonym.');
  for (;;) {
    const typed = (await ask("Your full name, spelled the same way every time: ")).trim();
    if (typed !== "" && typed.length <= limits.name) return { name: typed, pseudonym: false };
  }
}

async function chooseSessions(
  choices: HandInChoice[],
  given: string | undefined,
  ask: Ask,
): Promise<HandInChoice[]> {
  if (given === undefined) warn(listOf(choices));
  const typed =
    given ?? (await ask?.("Press Enter for those marked [x], or type numbers such as 1,3: ")) ?? "";
  if (/^\s*all\s*$/i.test(typed)) return choices;
  const numbered = (typed.match(/[^\s,]+/g) ?? []).map((word) => {
    const choice = choices[Number(word) - 1];
    if (!choice) throw new InputError(`There is no session ${word}. --list shows the numbers.`);
    return choice;
  });
  const chosen = numbered.length > 0 ? numbered : choices.filter(({ nearby }) => nearby);
  if (chosen.length > 0) return [...new Set(chosen)];
  throw new Error(
    "No session is marked as yours. Run this in your project's folder, or add --sessions with their numbers.",
  );
}

async function chooseUnread(
  unread: UnreadChoice[],
  given: string | undefined,
  ask: Ask,
): Promise<string[]> {
  if (unread.length > 0 && given === undefined) {
    warn("No model has read these messages. They may be private, so they are left out:");
    unread.forEach(({ text }, index) => warn(`${index + 1}. ${text.replace(/\s+/g, " ")}`));
    if (!ask) warn("To include some, add --unread with their numbers.");
  }
  const question = "Press Enter to leave them out, or type the numbers to include, or all: ";
  const typed = given ?? (unread.length > 0 ? await ask?.(question) : undefined) ?? "";
  if (/^\s*all\s*$/i.test(typed)) return unread.map(({ id }) => id);
  return (typed.match(/[^\s,]+/g) ?? []).map((word) => {
    const message = unread[Number(word) - 1];
    if (!message)
      throw new InputError(`There is no unread message ${word}. --preview shows the numbers.`);
    return message.id;
  });
}

function listOf(choices: HandInChoice[]): string {
  const lines = choices.map(
    ({ title, description, nearby }, index) =>
      `[${nearby ? "x" : " "}] ${index + 1}. ${title} (${description})`,
  );
  return lines.join("\n");
}

async function agrees(ask: Ask, question: string): Promise<boolean> {
  if (!ask) return true;
  return yesOrNo((await ask(`${question} Type yes or no: `)).trim()) ?? agrees(ask, question);
}
