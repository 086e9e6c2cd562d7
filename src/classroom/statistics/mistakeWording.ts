import type { FailingProgram, Symptom } from "./failure";
import { nameOf, recordedCheck, type Mistake } from "./mistakes";

/** Words, with the parts that are a program's marked. */
export type Phrase = (string | { code: string })[];

/** Each text that is put in becomes code. A phrase that is put in stays as it is. */
export function phrase(words: TemplateStringsArray, ...parts: (string | Phrase)[]): Phrase {
  return words.flatMap((text, index) => {
    const part = parts[index] ?? [];
    return typeof part === "string" ? [text, { code: oneLine(part) }] : [text, ...part];
  });
}

function oneLine(text: string): string {
  return text.trim().replaceAll("\n", " ⏎ ") || "(nothing)";
}

/** What the program does, to follow "It". */
export function describeSymptom({ kind, text }: Symptom): Phrase {
  if (kind === "error") return phrase`stops with ${text}`;
  const words = {
    limit: text,
    nothing: "gives no result",
    format: "is right but for capitals, spacing, punctuation or a prompt",
    value: "gives a wrong result",
    unknown: "fails",
  };
  return [words[kind]];
}

const mostChecksNamed = 3;

export function describeMistake({ by, members, smallest, isLoose }: Mistake<unknown>): Phrase {
  const [{ symptom, checks }] = members;
  if (by === "checks") {
    const names = [...new Set(checks.map(nameOf))].toSorted((a, b) => a.length - b.length);
    const named = names.slice(0, mostChecksNamed).map((name) => phrase`${name}`);
    const more = names.length - named.length;
    const list = [...named, ...(more > 0 ? [[`${more} more`]] : [])].flatMap(
      (item, index, { length }) => [
        index === 0 ? "" : index < length - 1 ? ", " : " and ",
        ...item,
      ],
    );
    return phrase`Fails on ${list}`;
  }
  if (symptom.kind === "error") {
    const [type = ""] = symptom.text.split(":");
    return isLoose
      ? phrase`Stops with various kinds of ${type}`
      : phrase`Stops with ${symptom.text}`;
  }
  if (symptom.kind !== "value" || !smallest) return phrase`The program ${describeSymptom(symptom)}`;
  const { input, actual = "" } = smallest;
  return isLoose
    ? phrase`Various wrong results for ${input}`
    : phrase`Gives ${actual} for ${input}`;
}

/** What to do in class, from this mistake's own input, result and line. */
export function teachingStep(mistake: Mistake<unknown>, program?: FailingProgram): Phrase {
  const [first] = mistake.members;
  const check = recordedCheck(first) ?? mistake.smallest;
  const { kind, text } = check?.symptom ?? first.symptom;
  const line = kind === "error" ? faultyLine(program, text) : undefined;
  const place = line ? phrase`${line}` : ["the line that it names"];
  if (!check)
    return kind === "error"
      ? phrase`Show the message ${text}, and ask what it says about ${place}.`
      : phrase`Ask which line the program is on when it ${[text]}, and what would let it move on.`;
  const { input, actual = "", expected } = check;
  const wanted = expected ? phrase`${expected}` : ["what the task asks for"];
  if (kind === "unknown")
    return phrase`Read ${nameOf(check)} together, and ask what it tries that the passing checks do not.`;
  if (mistake.by === "checks" && kind === "error")
    return phrase`Ask what ${place} takes for granted, and why that holds for the other inputs but not for ${input}.`;
  if (mistake.by === "checks" && kind === "nothing")
    return phrase`Have the class predict which lines run for ${input}, and which of them was meant to give ${wanted}.`;
  if (mistake.by === "checks" && kind === "value")
    return phrase`Work out ${input} by hand. Then step through the program to see where ${actual} comes from, and ask why other inputs work.`;
  switch (kind) {
    case "error":
      return phrase`Stop before ${place} on ${input}. Ask what each name there holds, and why that leads to this error.`;
    case "nothing":
      return phrase`Follow ${input} to the last line that runs, and ask where the result goes from there.`;
    case "limit":
      return phrase`Follow ${input} for two passes of the loop, and ask what brings it any nearer to its end.`;
    case "format":
      return phrase`Put ${actual} beside ${wanted}, and have the class compare them character by character.`;
    default:
      return phrase`Ask how ${actual} differs from ${wanted}. Then find the first step on ${input} that the class did not expect.`;
  }
}

/** The line at which the program stopped with an error of this type. */
export function faultyLine(program: FailingProgram | undefined, error: string): string | undefined {
  const { line, message = "" } = program?.error ?? {};
  if (!line || message.split(":")[0] !== error.split(":")[0]) return undefined;
  return program?.code.split("\n")[line - 1]?.trim() || undefined;
}
