import { rungSchema } from "../../tutor/model/decision";
import type { YamlMistake } from "../yaml/readYaml";
import { closestName, nameAmong } from "../yaml/shape";
import { namedProviders } from "./addresses";
import { courseSchema, type Course } from "./schema";

// A mistake must never lift a rule, so each rule that it may hide stands at its strictest.

const groups = {
  help: ["highestRung", "reference", "assist", "notYetTaught"],
  privacy: ["runs", "otherFiles", "generatedCases"],
} as const;
const switches = ["reference", "assist", ...groups.privacy] as const;

/** Not the journal: work that is not journalled cannot be got back, so that takes more evidence. */
export const usualRules = [...groups.help, ...groups.privacy, "providers"] as const;
const rules = [...usualRules, "journal", "checks"] as const;
export type Rule = (typeof rules)[number];

export function tightened(course: Course, atStake: readonly Rule[]): Course {
  const strict = structuredClone(course);
  for (const rule of atStake) {
    if (rule === "providers") strict.providers = [];
    // General questions steer towards no construct, whichever the list would have named.
    else if (rule === "highestRung" || rule === "notYetTaught")
      strict.help = { ...strict.help, highestRung: "orient" };
    else if (rule === "reference" || rule === "assist")
      strict.help = { ...strict.help, [rule]: false };
    else if (rule !== "checks") strict.privacy = { ...strict.privacy, [rule]: false };
  }
  return strict;
}

export function rulesAtStake({ path = [], text = "" }: YamlMistake): Rule[] {
  const [typed = "", inner, innermost] = path.map(String);
  const top = nameAmong(Object.keys(courseSchema.shape), typed);
  // A rule's very name at the start of a line has lost its colon.
  const leading = new Set(text.match(/(?<=^[ \t-]{0,40})\p{L}+(?=[^\p{L}:])/gmu));
  const named = [
    ...rulesNamedIn(text),
    ...rules.filter((it) => it !== "journal" && leading.has(it)),
  ];
  const asRule = (key = ""): Rule[] => rules.filter((it) => it === closestName(rules, key));
  // One entry fewer only makes this list stricter.
  if (top === "providers") return inner === undefined ? ["providers", ...named] : named;
  if (top === "tasks") {
    const own = asRule(innermost).filter((it) => it === "checks" || it === "notYetTaught");
    return [...own, ...named];
  }
  const journal: Rule[] = mayStopJournal(text) ? ["journal"] : [];
  const group = top ?? closestName(Object.keys(groups), typed);
  if (group === "help" || group === "privacy") {
    const known = inner === undefined ? [] : asRule(inner);
    return [...(known.length > 0 ? known : groups[group]), ...named, ...journal];
  }
  if (top) return named;
  const known = [...asRule(typed), ...named];
  return [...(known.length > 0 ? known : rulesSuggestedBy(typed, text)), ...journal];
}

const setting =
  /(?:^|[{,])[^\p{L}\n#]{0,40}(\p{L}[\p{L}_ -]{0,29}?)["']?[ \t]{0,9}(?:[:=]|(?= (?:false|no|off)[ \t]*$)|(?<=^[ \t]{0,40}\p{L}{1,30})$)[ \t"']{0,9}([^\n,}]{0,200})/gimu;

/** Goes by the text alone, since it may not be YAML, and allows for misspellings. */
function rulesNamedIn(text: string): Rule[] {
  return [...text.replace(/(?:^|\s)#.*/g, "").matchAll(setting)].flatMap(
    ([, key = "", value = ""]) => {
      const rule = rules.find((it) => it === closestName(rules, key));
      const isSwitch = rule === "journal" || switches.some((it) => it === rule);
      // "run: python main.py" is no attempt at "runs: false".
      const isOther = isSwitch && /^(?:true|yes|on)\b|^\S+ +\S|[./]/i.test(value);
      return rule && !isOther ? rule : [];
    },
  );
}

/** A key that is like none of ours, such as `solutions: false`, may still be meant as a rule. */
function rulesSuggestedBy(key: string, text: string): Rule[] {
  const hasValue = (words: readonly string[]): boolean =>
    new RegExp(`[:[,-][ \\t"']{0,9}(?:${words.join("|")})["' \\t]{0,9}(?:$|[\\],}#])`, "im").test(
      text,
    );
  const isAboutModels = /model|server|endpoint|llm|\bai\b/i.test(key) || hasValue(namedProviders);
  return [
    ...(hasValue(["false", "no", "off"]) ? switches : []),
    ...(hasValue(rungSchema.options) ? (["highestRung"] as const) : []),
    ...(isAboutModels ? (["providers"] as const) : []),
  ];
}

export function mayStopJournal(source: string): boolean {
  const settings = source
    .replace(/(?:^|\s)#.*/g, "")
    .matchAll(/(?:^|[{,:])[ \t"'-]{0,40}(\p{L}{1,30})(?=["' \t:=]{0,9}(\p{L}{0,9}))/gmu);
  return [...settings].some(([, key = "", value = ""]) => {
    const name = closestName(["journal", "privacy"], key);
    if (name === "privacy") return value !== "";
    return name === "journal" && !/^(?:true|yes|on)$/i.test(value);
  });
}
