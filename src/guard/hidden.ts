import { keepEnds, fold } from "./fold";
import { anyOf, phrases } from "./lexicon/phrases";
import { mannerOf } from "./manner";
import type { VisibleCode } from "./visibleCode";
import type { Sentence } from "./sentences";
import { withDigits, wordsIn } from "./terms";
import { codeTokens, isNumber, isWord, joined } from "./tokens";

const maxValue = 1_000;
/** A value of this many characters cannot turn up by chance. */
const distinctive = 4;
const everyday = /^(?:true|false|none|null|nil|yes|no|undefined|empty|error)$/;

/** Ways to call a value the right one. */
const expecting = phrases(`should*|expect*|supposed|meant|ought|must|correct*|right answer|wants|
  right result|wanted|needs to|has to|looking for|require*|the answer|hidden|instead of|rather than|
  to pass|why doesn|why isn|why not|aim*|target|deb*|dev*|esper*|doit|attend*|soll*|muss|erwart*|
  долж*|ожида*|应该|期望|べき|はず`);
/** Words that introduce a result, and words that introduce an input. */
const result = phrases(`return*|give*|gave|print*|output*|produc*|yield*|get|got|equal*|result*|
  answer*|total|comes to|come to|come out|comes out|evaluate*|show*|arrive at|devuelv*|retorn*|
  renvo*|liefer*|ergib*|restitu*|верн*|返`);
const input = new RegExp(
  ` ${anyOf(`for|with|given|input|inputs|argument|on|(?<!arrive )at|index|position|step|test|pass|
    when ... is|if ... is|when ... are|para|con|pour|avec|für|mit|для|при`)} $`,
);

/** Whether the sentences give the expected result of a hidden check. */
export function revealsHidden(
  said: readonly Sentence[],
  hidden: readonly string[],
  visibleCode: VisibleCode,
): boolean {
  if (hidden.length === 0) return false;
  const spoken = said.map((sentence) => ({ sentence, text: joined(valueWords(sentence)) }));
  return hidden
    .map((value) => fold(keepEnds(value, maxValue)))
    .flatMap((value) => [...new Set([value, ...value.split("\n")])])
    .some((value) =>
      spoken.some(({ sentence, text }) => reveals(sentence, text, value, visibleCode)),
    );
}

function valueWords({ parts }: Sentence): string[] {
  return parts.flatMap((part) =>
    normalised(part.code ? withoutArguments(part.tokens) : part.tokens),
  );
}

/** The arguments of a call and the index of an element are inputs. */
function withoutArguments(tokens: readonly string[]): string[] {
  let depth = 0;
  return tokens.filter((token, index) => {
    const opens = token === "(" || token === "[";
    if (opens && (depth > 0 || isWord(tokens[index - 1] ?? ""))) depth++;
    else if (depth > 0 && (token === ")" || token === "]")) depth--;
    return depth === 0;
  });
}

function normalised(tokens: readonly string[]): string[] {
  return withDigits(wordsIn(tokens))
    .map((word) => (/^(?:minus|negative)$/.test(word) ? "-" : word))
    .map((word) => (isNumber(word) ? word.replace(/\.0+$/, "") : word))
    .filter((word) => isWord(word) || isNumber(word) || /^(?:-|==?|=>|->|¶)$/.test(word))
    .filter((word) => word !== "and" && word !== "then");
}

function reveals(
  sentence: Sentence,
  text: string,
  value: string,
  visibleCode: VisibleCode,
): boolean {
  const tokens = codeTokens(value);
  const wanted = normalised(
    tokens.filter((token, at) => token !== "-" || !isWord(tokens[at + 1] ?? "")),
  );
  if (wanted.length === 0)
    return tokens.length > 0 && namesEmpty(sentence, tokens) && expecting.test(sentence.wording);

  const needle = joined(wanted);
  if (!text.includes(needle)) return false;
  const expected = expecting.test(sentence.wording);
  const visible = visibleCode.shows(tokens);
  const plain = wanted.join("");
  if (plain.length >= distinctive && !everyday.test(plain) && !visible) return true;

  const open = mannerOf(sentence).open;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
    const before = text.slice(0, at + 1);
    const lead = before.replace(/(?: (?:an?|the|of|value|number|just|exactly|\d+))+ $/, " ");
    if (input.test(lead)) continue;
    if (
      !visible &&
      /^\d\d/.test(plain) &&
      !/^ (?:items|elements|times) /.test(text.slice(at + needle.length - 1))
    )
      return true;
    const near = joined(lead.trim().split(" ").slice(-3));
    const asResult = result.test(near) || / (?:be|is|=|==|=>|->) $/.test(lead);
    if (expected && (asResult || !open || expecting.test(near))) return true;
    // What the learner's own work gives is no secret; what the right answer is, is.
    const own = visible && (open || / your /.test(text));
    if (!own && (result.test(near) || (asResult && !open && !sentence.wording.includes("¶"))))
      return true;
  }
  return false;
}

/** A value with no letters or digits, such as `[]`, is given by showing it or calling it empty. */
function namesEmpty(sentence: Sentence, tokens: readonly string[]): boolean {
  const shown = sentence.parts.some((part) => joined(part.tokens) === joined(tokens));
  return shown || / (?:be|return|give|print|expects?) (?:an |the )?empty /.test(sentence.wording);
}
