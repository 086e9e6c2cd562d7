// How assignments are worded. English is known best; elsewhere names and numbers do the work.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** What one piece of work is called, as in "Exercise 2" or ex2.py. */
export const exerciseWord = anyOf(`
  exercises? exercice exerc[ií]cio ejercicio esercizio problema? probl[eè]me prob questions? task
  part challenge activity aufgabe [uü]bung opgave oppgave uppgift teht[aä]v[aä] zadanie задача
  задание ex q p`);

/** What a set of them is called, as in "Lab 2" or hw2.py. */
export const sheetWord = anyOf(
  "lab homework hw week assignment project pset sheet chapter unit day lesson blatt tp",
);

const headingOf = (words: string): RegExp =>
  new RegExp(
    `^${anyOf(words)}(?:(?: and| &|,)? ${anyOf(`${words} instructions notes guide guidelines policy your the this it work code tests? locally python java node dependencies`)})*$`,
    "iu",
  );

/** The heading of a part that is about the course, and not about the program to be written. */
export const housekeeping = headingOf(`
  install\\p{L}* instala\\p{L}+ set.?up setting.up getting.started prerequisites environment
  how.to.(?:run|submit|test|install|build) running building compiling submi(?:t|tting|ssions?)
  hand(?:ing)?.in turn(?:ing)?.in deadlines? due.dates? late grading marking rubric
  academic.(?:integrity|honesty) collaboration plagiarism licen[cs]e contributing credits authors?
  acknowledge?ments contact office.hours (?:getting.)?help (?:table.of.)?contents troubleshooting
  abgabe entrega`);

export const solutionHeading =
  /^(?:(?:model|sample|reference|example|suggested|possible|official|our|the|show) )?(?:solutions?|answers?|answer key|(?:muster)?lösung|soluci[oó]n|corrigé)(?: (?:to|for) .*| \d+)?$/iu;

const rules = "requirements? rules constraints restrictions specifications?";
export const rulesHeading = headingOf(`general ${rules}`);

/** The heading of a part that belongs to the exercise before it. */
export const detailHeading = headingOf(`
  ${rules} description task instructions details background notes? hints? examples? samples? usage
  inputs? outputs? format expected runs? \\d+`);

const asks =
  /\b(?:must|shall|should|required?|requirements?|write|implement|complete|define|create|returns?|prints?|raises?|throws?|do not|don't|may not|cannot|not allowed|never|at (?:most|least)|exactly|make sure|ensure|your (?:task|job|program|function|code))\b/i;
const binds =
  /\b(?:must|shall|should|required|do not|don't|may not|not allowed|at (?:most|least)|muss|müssen|soll\w*|deben?|doit|doivent|devem?)\b/i;

export function asksForWork(text: string): boolean {
  return asks.test(text) || binds.test(text);
}

export function statesRule(text: string): boolean {
  return binds.test(text);
}

/** Lower-case words with a space between, however they were joined: `countVowels`, `count_vowels`. */
export function spaced(name: string): string {
  const words = name
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/\p{L}+|\d+/gu);
  return (words ?? []).map((word) => word.replace(/^0+(?=\d)/, "")).join(" ");
}
