/** What is no sign of failure, though it has one of its words. */
const allWell =
  /\b(?:0|no|zero|none|without) (?:\w+ ){0,2}?(?:fail|error|wrong|incorrect|mismatch)\w*|\b(?:fail|error)\w*(?: ?[:=] *| +)(?:0|none|false)\b(?![./]\d)/gi;
const passingLine =
  /^\W*(?:ok|pass(?:ed)?)\b(?! ?[:=] *\d|\W+false\W*$)|^\s*(?:[✓✔✅]|:\))|(?<!not )\b(?:ok|pass(?:ed)?)\W*$/i;

/** Marks and counts, which the name of a test does not hold by chance. */
const marks = [
  /\bFAIL(?:ED|URES?|S)?\b|^\s*not ok\b|^:\( |[✗✘✖❌]/,
  /\b[1-9]\d* (?:\w+ ){0,2}?(?:failed|failing|failures?)\b|\b(?:failed|failures?) ?[:=] *[1-9]/i,
];
const sentences = [
  /\b(?:tests?|checks?|cases?|assertions?)\b.{0,80}\b(?:failed|did not pass)\b/i,
  /^\W*fail(?:ed)?\b|(?:: |\.\.\. ?|"status": ")(?:fail(?:ed)?|wrong|incorrect)\W*$|\bwrong answer\b/i,
  /\b(?:pass(?:ed|es)?|correct|ok)\W+false\W*$/i,
  /\bexpected\b.*\b(?:got|but (?:was|found|received))\b|\bgot\b.*\bexpected\b/i,
];
const share = /(\d+(?:\.\d+)?) ?(?:\/|of|out of) ?(\d+(?:\.\d+)?)/;
const scored = /\b(?:pass(?:ed|ing)?|score|correct|points|marks|grade)\b/i;
/** A mark below 100%. It may be a grader's, or what a program about grades prints. */
const partMark =
  /\b(?:score|grade|marks?|result|pass rate)\b[a-z :=]{0,10}(?<![\d.])\d\d?(?:\.\d+)? ?%|(?<![\d.])\d\d?(?:\.\d+)? ?% (?:\w+ ){0,3}?(?:pass|correct)/i;
/** Words that a right program, or the name of a test, may print too. */
const hints =
  /\b(?:fail|wrong|incorrect|mismatch|differ(?:s|ed)?\b|false\b|traceback|panic|segmentation)|error|exception|\bexpected\b/i;

/** How surely the output of a command that ended well reports a failure, surest first. */
export function failureSign(output: string): "mark" | "sentence" | "hint" | undefined {
  const lines = output.split("\n").map((line) => line.slice(0, 400).replace(allWell, ""));
  const holds = (patterns: RegExp[], among: string[]): boolean =>
    among.some((line) => patterns.some((pattern) => pattern.test(line)));
  if (holds(marks, lines) || lines.some(fallsShort)) return "mark";
  const others = lines.filter((line) => !passingLine.test(line));
  if (holds(sentences, others)) return "sentence";
  return holds([hints], others) || holds([partMark], lines) ? "hint" : undefined;
}

/** "3 of 5 passed", but not "test 3 of 5 passed". */
function fallsShort(line: string): boolean {
  const [, got, most] = share.exec(line) ?? [];
  const isProgress = /(?:\b(?:test|case|check) #?|\[ *)\d+ ?(?:\/|of)/i.test(line);
  const isTally = /^\W*(?:[a-z ]{0,30}[:=]? *)?\d[\d. ]*(?:\/|of|out of)/i.test(line);
  return isTally && scored.test(line) && !isProgress && Number(got) < Number(most);
}
