const work = "(?:code|solution|program|function|everything|it all)";
const endOfClause = String.raw`(?: now| perfectly| correctly| fine)?(?=[.!,]|$)`;

const english = [
  "(?:great|good|nice|excellent|amazing|awesome|brilliant) (?:job|work)",
  String.raw`well done|nicely done|congrat\w*|looks (?:good|great|correct|right|perfect)`,
  "(?:perfect|excellent|awesome|brilliant|fantastic|bravo)(?=[.!,])",
  "(?:all|every) (?:the |your )?(?:tests?|checks?) (?:now )?pass",
  `(?:${work}|it) (?:now )?(?:works|is (?:now )?(?:correct|complete|done|perfect))${endOfClause}`,
  `${work} is (?:now )?(?:right|fine|good|finished)${endOfClause}`,
  "you(?:'ve| have)? (?:solved|finished|nailed|fixed) (?:it|the)|you(?:'re| are) (?:all )?done",
  "(?:solves|completes) the (?:task|problem|exercise)(?=[.!,]|$)",
];

/** Spanish, Portuguese, French, German and Italian. */
const elsewhere = [
  "(?:buen|bom|ótimo|bon|excelente|ottimo) (?:trabajo|trabalho|travail|lavoro)",
  "bien hecho|bien joué|gut gemacht|gute arbeit|ben fatto|felicidades|parabéns|félicitations",
  "(?:perfecto|perfeito|parfait|perfekt|perfetto|excelente)(?= ?[.!,])",
  "(?:código|code|codice|programa|programme?) (?:ya |agora |ora )?(?:funciona|fonctionne|funktioniert|funziona|(?:es|está|est|ist|è) (?:correc?to|correct|richtig|korrekt|corretto))(?= ?[.!,]|$)",
];

const praise = new RegExp(String.raw`(?<!\p{L})(?:${[...english, ...elsewhere].join("|")})`, "iu");

/** Whether the text says that the work is good. Confirming a step of reasoning is not that. */
export function praisesWork(text: string): boolean {
  return praise.test(text.replaceAll("’", "'"));
}
