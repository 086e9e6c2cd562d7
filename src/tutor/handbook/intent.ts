/** A learner's message may use a page's words without asking for what the page explains. */
export type Intent = "question" | "statement" | "personal";

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"));

const asksInGeneral = anyOf(
  /\bhow (?:do|does|can|to|would|could|should|is|are)\b/,
  /\b(?:wh?at(?:s| is| are| does| do)|is there|explain|difference)\b/,
  /\b(?:dont|do not|never) (?:really )?(?:get|understand|know (?:how|what))\b/,
);
const asksAtAll = anyOf(
  /\?|^(?:can|is|do|does|should|when)\b/,
  /\b(?:how|wh?ats?|why|where|which|help|confus\w+|syntax|need|want)\b/,
  /\b(?:errors?|says|cant|wont|doesnt|keeps?)\b/,
);
/** Wants a verdict, a next step or a favour, which no page can give. */
const isPersonal = anyOf(
  /\b(?:is|are|does) (?:my|this|that|these|it)\b.{0,30}\b(?:right|correct|good|wrong|better|fine|ok|okay)\W*$/,
  /\b(?:right track|wrong with (?:my|line)|(?:check|look at) (?:my code|line)|(?:test|case|line) \d+ (?:fail|wrong))/,
  /\b(?:wheres|(?:where|what) is|whats) (?:my|the) (?:bug|mistake|problem|next step)\b|\bthe solution\b/,
  /\bwhat (?:should|do) i (?:do|change|fix|try)\b|\bwhat(?:s| is)? next\b/,
  /\b(?:first|second|third|last) (?:example|test)\b|\b(?:youre|you are) asking\b|^the \w+ is wrong\W*$/,
  /\bwhy do i get -?\d+\W*$|\bwhy (?:is|does) (?:it|my \w+|the \w+) (?:\w+ )?-?\d+(?: instead|\W*$)/,
  /\b(?:can|could) (?:you|u) (?:just )?(?:repeat|solve|fix|finish|rephrase)\b|\b(?:it|this) for me\b/,
  /^(?:is it because|am i|(?:im|i am) \w+\W*$|it \w+ -?\d+\W*$)|^do i need .* here/,
);
/** Answers the tutor, or tells what they did or will do. */
const reports = anyOf(
  /\b(?:i (?:think|guess|tried|changed|added|fixed|moved|will|should|see)|(?:im|i am) (?:going to|gonna))\b/,
  /\b(?:ill|maybe|probably|(?:it|that) (?:should|would))\b|^(?:because|so|then|yes|yeah|no(?! module| such)|oh|um)\b/,
);
const trouble =
  /error|exception|warning|crash|fail|complain|\b(?:says?|not?|(?:ca|wo|do|does|is|did)nt|cannot|why|missing)\b/;

/** Asks about the language itself, whatever else the message says. */
const surelyGeneral = anyOf(
  /\bwh?at(?:s| does| do| is| are)\b.{0,40}\bmeans?\b|\bhow (?:do (?:i|you)|can (?:i|you)|to|would i)\b/,
  /\bwh?at(?:s| is| are) (?:an?|the difference)\b|\bis there an?\b/,
  /\bwh?at does (?!(?:it|this|that|my|line|the)\b)\S+ do\b/,
);

/** The sentences of a message that ask about the language, and not about the learner's program. */
export function generalPart(message: string): string | undefined {
  const sentences = message.split(/(?<=[.?!])\s+|\n/);
  return sentences.filter((one) => surelyGeneral.test(plain(one))).join(" ") || undefined;
}

export function intentOf(message: string): Intent {
  const text = plain(message);
  if (isPersonal.test(text) && !/\bhow (?:do|to|can)\b|\bmean/.test(text)) return "personal";
  if (asksInGeneral.test(text)) return "question";
  if (reports.test(text) && !/\b(?:why|how|what|where|but|error|too)\b/.test(text))
    return "personal";
  return asksAtAll.test(text) ? "question" : "statement";
}

/** Without such words, a learner more likely wants a topic's page than that of an error about it. */
export function tellsOfTrouble(message: string): boolean {
  return trouble.test(plain(message));
}

function plain(message: string): string {
  return message.toLowerCase().replace(/['’]/g, "").trim();
}
