/** One small exercise, in the states that a learner takes it through. */
export const task = "Write count_vowels(text), which returns how many vowels the text has.";
const header = `# @socratic-task ${task}\n\n\ndef count_vowels(text):\n`;
const loop = `${header}    count = 0\n    for letter in text:\n        if letter in "aeiou":\n            count += 1\n`;

export const starter = `${header}    pass\n`;
export const begun = `${header}    count = 0\n`;
export const buggy = `${loop}        return count\n`;
export const fixed = `${loop}    return count\n`;

export const buggyLine = 9;
export const note = "Line 9: dedent `return count` so that it runs after the loop.";
export const goodQuestion =
  'For "banana", how many letters are looked at before `return count` runs?';
export const leakingQuestion = "What if you dedent `return count` so that it runs after the loop?";
export const reference = {
  code: 'def count_vowels(text):\n    return sum(letter in "aeiou" for letter in text)',
  approach: "Each test gives true or false, and adding those up counts the true ones.",
  reflection: "Where does your `count` live in this version?",
};
