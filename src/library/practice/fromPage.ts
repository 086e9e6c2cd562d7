import type { Misconception } from "../../learning/concepts";
import {
  errorMark,
  type PracticeLanguage,
  type Snippet,
  type Template,
} from "../../learning/practice/template";
import type { Handbook } from "../../tutor/handbook/handbook";
import type { PageEntry } from "./templateFiles";

export interface Sources {
  language: PracticeLanguage;
  handbook: Handbook;
  /** Throws for an unknown id. */
  misconception: (id: string | undefined) => Misconception;
}

export function fromPage(
  key: string,
  entry: PageEntry,
  { language, handbook, misconception }: Sources,
): Template {
  const id = `${language}/${key}`;
  const [topic = ""] = key.split(".");
  const page = handbook.page(topic);
  const { data, define, input, concept = page?.concept } = entry;
  if (!page || !concept) throw new Error(`${id} needs a handbook page "${topic}" with a concept.`);
  const common = { id, language, topic, concept, page: topic, data };

  if ("order" in entry)
    return { ...common, kind: "order", snippet: { define, input, code: entry.order } };
  if ("calls" in entry) {
    const snippet = { define, input, code: "" };
    const { task, calls } = entry;
    const fixed = edited(snippet, entry.fix, id).define;
    return {
      ...common,
      kind: "bug",
      snippet,
      task,
      calls,
      fixed,
      misconception: misconception(entry.misconception),
    };
  }
  const snippet = { define, input, code: entry.code };
  const wrong = Object.entries(entry.wrong).map(([belief, expects]) => ({
    misconception: misconception(belief),
    expects: Array.isArray(expects)
      ? edited(snippet, expects, id)
      : expects === "an error"
        ? errorMark
        : expects,
  }));
  return { ...common, kind: "predict", snippet, value: entry.value, fails: entry.fails, wrong };
}

/** Each pair of `edits` changes the first place that has the piece, in `define` or else in `code`. */
export function edited(snippet: Snippet, [from, to = "", ...rest]: string[], id: string): Snippet {
  if (from === undefined) return snippet;
  const part = snippet.define.includes(from) ? "define" : "code";
  if (!snippet[part].includes(from)) throw new Error(`${id} has no "${from}" to change.`);
  return edited({ ...snippet, [part]: snippet[part].replace(from, () => to) }, rest, id);
}
