import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { loadExercises, type Exercise } from "../../library/exercises/loadExercises";
import { verifyExercise } from "../../checks/verifyExercise";
import { verifiedSeeds, verifyTemplates } from "../../checks/practice/verifyTemplates";
import { languageNames, practiceLanguages } from "../../learning/practice/template";
import { findCourseConcepts } from "../../engine";
import { InputError, messageOf } from "../errors";
import { print, printJson, progressBar } from "../output";

const folderHelp = "a folder of exercises, instead of those that ship";
const mostAtOnce = 4;

export function addExercises(program: Command): void {
  const exercises = program.command("exercises").description("list or verify practice exercises");
  exercises
    .command("list")
    .description("list the exercises, easiest first")
    .argument("[folder]", folderHelp)
    .option("--json", "print an array with a row for each exercise and language")
    .action(list);
  exercises
    .command("verify")
    .description(
      "run the checks, to prove that each starter fails and each reference passes; without a folder, prove the quick questions too",
    )
    .argument("[folder]", folderHelp)
    .action(verify);
}

async function list(folder: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const all = (await load(folder)).map(({ info }) => info);
  if (json) {
    return printJson(
      all.flatMap(({ id, languages, concepts }) =>
        languages.map((language) => ({ id, language, concepts })),
      ),
    );
  }
  const header = ["Exercise", "Difficulty", "Languages", "Concepts"];
  const rows = [
    header,
    ...all.map((it) => [
      it.id,
      `${it.difficulty} of 5`,
      it.languages.join(", "),
      it.concepts.join(", "),
    ]),
  ];
  const widths = header.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  for (const row of rows) {
    print(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    );
  }
}

async function verify(folder: string | undefined): Promise<void> {
  const jobs = (await load(folder)).flatMap((exercise) =>
    exercise.versions.map((version) => ({ exercise, version })),
  );
  const progress = progressBar("Verifying", jobs.length);
  const { signal } = new AbortController();
  const problems: (string | undefined)[] = [];
  const queue = jobs.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, { exercise, version }] of queue) {
      problems[index] = await verifyExercise(exercise, version, signal);
      progress(++done);
    }
  };
  progress(0);
  await Promise.all(Array.from({ length: Math.min(mostAtOnce, availableParallelism()) }, work));

  // A missing interpreter is one problem, however many exercises it stops.
  const namesByProblem = new Map<string, string[]>();
  for (const [index, { exercise, version }] of jobs.entries()) {
    const problem = problems[index];
    if (problem === undefined) continue;
    const name = `${exercise.info.id} (${version.language})`;
    namesByProblem.set(problem, [...(namesByProblem.get(problem) ?? []), name]);
  }
  for (const [problem, names] of namesByProblem) {
    print(`FAILED ${names.join(", ")}\n${problem.replace(/^/gm, "  ")}`);
  }
  const sound = problems.filter((problem) => problem === undefined).length;
  print(`${sound} of ${jobs.length} verified: the starter fails and the reference passes.`);
  if (sound < jobs.length) process.exitCode = 1;
  if (folder === undefined) await verifyQuickQuestions(signal);
}

async function verifyQuickQuestions(signal: AbortSignal): Promise<void> {
  const reports = await Promise.all(
    practiceLanguages.map(async (language) => {
      const name = languageNames[language];
      const faults = await verifyTemplates(language, signal).catch(messageOf);
      if (typeof faults === "string")
        return [`FAILED the quick questions in ${name}\n${faults.replace(/^/gm, "  ")}`];
      const failed = [...faults].flatMap(([{ id }, fault]) =>
        fault ? `FAILED ${id}\n  ${fault}` : [],
      );
      const topics = new Set([...faults.keys()].map(({ topic }) => topic)).size;
      const tally = `${faults.size - failed.length} of ${faults.size} templates`;
      return [
        ...failed,
        `Quick questions in ${name}: ${tally}, on ${topics} topics, hold for ${verifiedSeeds} seeds each.`,
      ];
    }),
  );
  reports.flat().forEach(print);
  if (reports.flat().some((line) => line.startsWith("FAILED"))) process.exitCode = 1;
}

async function load(folder: string | undefined): Promise<readonly Exercise[]> {
  const own = await findCourseConcepts(folder);
  const exercises = await loadExercises(folder, own).catch((error: unknown) => {
    throw new InputError(messageOf(error));
  });
  if (exercises.length > 0) return exercises;
  throw new InputError(
    `There are no exercises in ${folder ?? "this installation"}. Name the folder that holds a folder for each exercise.`,
  );
}
