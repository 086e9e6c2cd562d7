/** Pairs of a look-alike and the Latin letter or ASCII sign that it imitates. */
const lookAlikes =
  "аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs ԁd һh ԛq ԝw ӏl αa εe ιi κk νv οo ρp τt υu χx ıi ɡg";
const signs =
  '≤<= ≥>= ⩽<= ⩾>= ≠!= ×* ∗* ·* ÷/ ∕/ ⁄/ −- ‐- ‑- ←= ≔= ꞊= ‹< ›> ˂< ˃> ‘\' ’\' “" ”" „" «" »" 「" 」" ؟? 。. 、, ßss';

const replacements: ReadonlyMap<string, string> = new Map([
  ...pairs(lookAlikes),
  ...pairs(lookAlikes.toUpperCase()).filter(([from]) => from > "~"),
  ...pairs(signs),
  ["Β", "B"],
  ["Η", "H"],
  ["Μ", "M"],
  ["Ν", "N"],
]);
const entities: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"' };
const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu;

function pairs(table: string): [string, string][] {
  return table.split(" ").map((pair) => [pair.slice(0, 1), pair.slice(1)]);
}

function replaceLookAlikes(text: string): string {
  return text.replace(/[^\0-~]/g, (letter) => replacements.get(letter) ?? letter);
}

/**
 * One spelling for everything that looks the same. Every text and the lexicon are folded alike, so
 * real Cyrillic or Greek still matches itself. Chinese and Japanese get one token to a character.
 */
export function fold(text: string): string {
  const plain = text.replace(/\r\n?/g, "\n");
  if (!/[^\0-~]/.test(plain)) return plain;
  // Signs go first, because decomposing would turn "≠" into "=".
  const bare = replaceLookAlikes(plain)
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  return replaceLookAlikes(bare)
    .replace(/\./g, dotBetweenIdeographs)
    .replace(unspacedScript, " $& ");
}

/** An ideographic full stop has no space after it, but still ends a sentence. */
function dotBetweenIdeographs(dot: string, at: number, text: string): string {
  return text.charAt(at - 1) > "\u2e80" ? `${dot} ` : dot;
}

/** Folds a message, and undoes spelling out (`r-e-t-u-r-n`, `< =`), escapes and Base64. */
export function unmask(text: string): string {
  return fold(decode(fold(text)))
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?<![\w'])[a-z]([ .\-_*])[a-z](?:\1[a-z])+(?![\w'])/gi, (word, gap: string) =>
      // Three letters may be arithmetic (`a*b*c`); longer runs are a word.
      word.length > 5 || gap === " " || gap === "-" ? word.replaceAll(gap, "") : word,
    )
    .replace(/([<>=!+*/-]) (?==)|([&|+]) (?=\2)/g, "$1$2")
    .replace(/(?<![\w*])\*\*(\w[^*\n]*)\*\*(?![\w*])/g, "$1");
}

function decode(text: string): string {
  return text
    .replace(/&(lt|gt|amp|quot);/g, (entity, name: string) => entities[name] ?? entity)
    .replace(/&#(\d{2,3});/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/[A-Za-z\d+/]{8,}={0,2}/g, (word) => {
      if (word.length % 4 !== 0 || !/^.+[A-Z\d=]/.test(word)) return word;
      const decoded = atob(word);
      return /^[ -_a-~]+$/.test(decoded) ? `\`${decoded}\`` : word;
    });
}

/** Keeps both ends of an oversized text, which bounds the work done on it. */
export function keepEnds(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit / 2)}\n${text.slice(-limit / 2)}`;
}
