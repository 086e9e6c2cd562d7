import { hash } from "../source/hash";

const filler = new Set(
  `a about actually also always am an and any are as at basically be because been but by can could did
  do does each every for from get gets got had has have here how i if in into is it its just like me my
  of on one or our really right s simply since so some t that the their them then there these they this
  those to us very was we well were what when where which while who why will with would yes you your`.split(
    /\s+/,
  ),
);

/** Swapping one of these for another is the usual way to reword. */
const synonyms = [
  "end stop finish exit quit leave terminate halt",
  "start begin",
  "run execute",
  "return give send hand",
  "function method procedure routine",
  "item element entry member",
  "position index",
  "list array",
  "letter character char",
  "string text",
  "check test examine inspect look",
  "last final",
  "first initial",
  "immediately instantly straight away once",
  "change modify alter mutate update",
  "keep hold store save contain",
  "make create build",
  "less fewer smaller lower",
  "more greater bigger larger higher",
  "pass iteration round turn",
  "include cover",
  "print show display output",
  "length size",
  "rest remaining other",
  "inside within",
];

function stem(word: string): string {
  const bare =
    word.length > 4 ? word.replace(/(?:ing|ed|ly|es|s)$/, "") : word.replace(/(?<=...)s$/, "");
  return bare.replace(/(?<=..)e$/, "").replace(/(.)\1$/, "$1");
}

const sameAs = new Map(
  synonyms.flatMap((group) =>
    group.split(" ").map((word, _index, [head = ""]) => [stem(word), stem(head)] as const),
  ),
);

export function wordsIn(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Cf}/gu, "")
      .match(/\p{Script=Han}|[\p{L}\p{M}\p{N}_]+/gu) ?? []
  );
}

export function isFiller(word: string): boolean {
  return filler.has(word);
}

export function sentencesIn(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/).filter((sentence) => sentence.trim() !== "");
}

/** What a text says, apart from its order, endings and filler. It cannot be read back. */
export function wordingOf(text: string): string[] {
  const stems = wordsIn(text)
    .filter((word) => !filler.has(word))
    .map(stem);
  return [...new Set(stems.map((it) => hash(sameAs.get(it) ?? it).slice(0, 6)))].toSorted();
}
