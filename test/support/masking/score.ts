import { maskSecrets } from "../../../src/tutor/source/secrets";

// Tokens are made up as the tests run, so that no scanner takes these files for a leak.
let seed = 1;
const drawn = (letters: string) => (length: number) =>
  Array.from({ length }, () => {
    seed = (seed * 48271) % 2147483647;
    return letters[seed % letters.length];
  }).join("");

const capitalLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const digits = drawn("0123456789");
export const hex = drawn("0123456789abcdef");
export const capitals = drawn(`${capitalLetters}234567`);
export const mixed = drawn(`${capitalLetters}${capitalLetters.toLowerCase()}0123456789`);

export interface MaskingSet {
  ordinary: string[];
  /** In each, the credential stands between « and ». */
  credentials: string[];
}

/** An ordinary line must come through whole. Of a credential, no five characters in a row may. */
export function score({ ordinary, credentials }: MaskingSet) {
  const altered = ordinary.filter((line) => maskSecrets(line) !== line);
  const missed = credentials.filter((marked) => {
    const masked = maskSecrets(marked.replace(/[«»]/g, "")).replace(/\[secret-\d+\]/g, "«»");
    const around = marked.replace(/«.*?»/gs, "«»");
    const pieces = [...marked.matchAll(/«(.*?)»/gs)].flatMap(([, secret = ""]) =>
      Array.from({ length: Math.max(1, secret.length - 4) }, (_, at) => secret.slice(at, at + 5)),
    );
    return pieces.some((piece) => masked.split(piece).length > around.split(piece).length);
  });
  return {
    altered,
    missed,
    intact: 1 - altered.length / ordinary.length,
    masked: 1 - missed.length / credentials.length,
  };
}
