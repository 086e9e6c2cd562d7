import { createInterface } from "node:readline";
import { Option, type Command } from "commander";
import { createEngine, type Engine } from "../../engine";
import { practiceLanguages } from "../../learning/practice/template";
import { plainText } from "../../protocol/markdown";
import type {
  PracticeFeedback,
  PracticeQuestion,
  PracticeWish,
  Reply,
  Shown,
} from "../../protocol/practice";
import { programmingConcepts } from "../../tutor/model/conceptIds";
import { defaultPreferences } from "../../tutor/preferences";
import { InputError } from "../errors";
import { print, warn } from "../output";

const letters = "abcdefgh";
const instructions = {
  choose: "Type a letter.",
  type: 'Type your answer on one line, or "error" if it stops with one.',
  order: "Type the letters from first to last, such as bca.",
};

export function addPractise(program: Command): void {
  program
    .command("practise")
    .description("answer quick questions on short programs, with no model")
    .addOption(
      new Option("--language <id>", "default: the one that you last used").choices(
        practiceLanguages,
      ),
    )
    .addOption(
      new Option("--concept <id>", "default: what you most need").choices(programmingConcepts),
    )
    .option("--no-journal", "keep no record of your answers")
    .action(async ({ journal, ...wish }: PracticeWish & { journal: boolean }) => {
      const engine = createEngine({ openText: () => undefined, show: () => undefined });
      const terminal = createInterface({ input: process.stdin });
      const lines = terminal[Symbol.asyncIterator]();
      try {
        await engine.request("socratic/configure", {
          model: { provider: "builtin" },
          preferences: defaultPreferences,
          journal,
          trusted: true,
        });
        await practise(engine, wish, lines);
      } finally {
        terminal.close();
        await engine.dispose();
      }
    });
}

async function practise(
  engine: Engine,
  wish: PracticeWish,
  lines: AsyncIterator<string>,
): Promise<void> {
  print("Type ? if you don't know, and /quit to stop.");
  for (let { language } = wish; ;) {
    const question = await engine.request("socratic/practiceQuestion", { ...wish, language });
    if ("message" in question) throw new InputError(question.message);
    language = question.language;
    print(`\n${questionText(question)}`);
    for (;;) {
      const line = await lines.next();
      if (line.done || line.value.trim() === "/quit") return;
      const reply = replyTo(question, line.value.trim());
      const feedback = await engine.request("socratic/practiceReply", { id: question.id, reply });
      if ("message" in feedback) warn(`${feedback.message} ${instructions[question.form.kind]}`);
      else {
        print(`\n${feedbackText(feedback)}`);
        break;
      }
    }
  }
}

function replyTo({ form }: PracticeQuestion, text: string): Reply {
  if (text === "?") return { kind: "unsure" };
  if (form.kind === "type") return { kind: "type", text };
  const places = (text.toLowerCase().match(/[a-z]/g) ?? []).map((letter) =>
    letters.indexOf(letter),
  );
  if (form.kind === "order") return { kind: "order", lines: places };
  return { kind: "choose", option: places.length === 1 ? (places[0] ?? -1) : -1 };
}

function questionText({
  about,
  again,
  prompt,
  task,
  program,
  input,
  form,
}: PracticeQuestion): string {
  const entries =
    form.kind === "choose" ? form.options.map(shownText) : form.kind === "order" ? form.lines : [];
  const lettered = entries.map((entry, at) => `${letters[at]})  ${indented(entry).slice(4)}`);
  return [
    `[${about}${again ? ", missed before" : ""}] ${prompt}`,
    task,
    form.kind === "order" && indented(form.output),
    form.kind === "order" && program && "These lines come first:",
    program && indented(program),
    input && `Typed into it:\n${indented(input)}`,
    lettered.join("\n"),
    instructions[form.kind],
  ]
    .filter(Boolean)
    .join("\n\n");
}

function feedbackText({ verdict, facts, idea, page, unsaved }: PracticeFeedback): string {
  return [
    verdict,
    ...facts.map((fact) => `${fact.label}:\n${indented(shownText(fact))}`),
    idea && `${idea.lead} “${idea.belief}”\nIn fact: ${idea.correction}`,
    page && !idea && `From the handbook: ${page.title}\n${indented(plainText(page.body))}`,
    unsaved,
  ]
    .filter(Boolean)
    .join("\n");
}

function shownText({ text, words }: Shown): string {
  return [text, words].filter(Boolean).join("\n");
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "    ");
}
