import { join } from "node:path";
import type { Snippet, Template } from "../../learning/practice/template";
import { readTextFile } from "../../system/textFile";
import { limits } from "../../tutor/limits";
import { programmingConcepts } from "../../tutor/model/conceptIds";
import { taskCommentAt } from "../../tutor/source/taskComment";
import { referenceFolder, type Exercise } from "../exercises/loadExercises";
import { edited, type Sources } from "./fromPage";
import type { ExerciseEntry } from "./templateFiles";

/** Questions on an exercise's own starter and reference. None, if it lacks the language. */
export async function fromExercise(
  { info, versions }: Exercise,
  entry: ExerciseEntry,
  sources: Sources,
): Promise<Template[]> {
  const { language, handbook } = sources;
  const version = versions.find((it) => it.language === language);
  const concept = programmingConcepts.find((it) => it === info.concepts[0]);
  if (!version || !concept) return [];
  const starter = await readTextFile(join(version.folder, version.file), limits.file);
  const reference = snippetOf(
    await readTextFile(join(version.folder, referenceFolder, version.file), limits.file),
  );

  const id = `${language}/exercise/${info.id}`;
  const bug = entry.bug?.[language];
  const misconception = sources.misconception(entry.misconception ?? info.misconception?.id);
  const common = {
    language,
    topic: info.id,
    concept,
    page: entry.pages.find((it) => handbook.page(it)) ?? handbook.forConcept(concept)?.id,
    spoils: bug && info.id,
    data: entry.data,
    snippet: bug ? edited(reference, bug, id) : snippetOf(starter),
  };
  const inLanguage = (call: string): string =>
    language === "javascript" ? inJavaScript(call) : call;
  const templates: Template[] = [];
  if (entry.predict) {
    const wrong = [{ misconception, expects: reference }];
    const value = inLanguage(entry.predict);
    templates.push({ ...common, id: `${id}.predict`, kind: "predict", value, fails: false, wrong });
  }
  if (entry.calls) {
    const task = (taskCommentAt(starter)?.text ?? "")
      .replace(/The code below has a bug.*/s, "")
      .replace(/Write (\w+\([^)]*\)),\s+which/, "$1")
      .replace(/\s+/g, " ")
      .trim();
    const calls = entry.calls.map(inLanguage);
    templates.push({
      ...common,
      id: `${id}.bug`,
      kind: "bug",
      task,
      calls,
      fixed: reference.define,
      misconception,
    });
  }
  return templates;
}

function snippetOf(source: string): Snippet {
  const define = source
    .replace(/^(?:#|\/\/).*\n|^export /gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  return { define, code: "", input: "" };
}

function inJavaScript(call: string): string {
  return call
    .replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    .replace(/\b(?:True|False)\b/g, (word) => word.toLowerCase());
}
