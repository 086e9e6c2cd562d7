/** Words that say nothing of a question's topic. */
export const fillerWords = `
  a able about actually again ah already also am an and any anybody somebody anyone anything anyway are as at
  basically be because been being bit btw but by came can cannot cant come comes coming could did
  didnt do does doesnt doing done dont even ever exactly for from get gets getting give gives giving
  go goes going gonna got had happen happening happens has have having he hello help here hey hi hm
  hmm how i id idk if ill im in into is isnt it its ive just keep keeps kinda know let like lol make
  makes making may maybe me mean meaning means might much my need not now of oh ok okay on or our
  please pls plz possible quick quite really right said saw say saying says see seen she should smth
  so some somehow someone something somewhere sorry still stuff supposed sure tell than thanks that
  thats the their them then there theres these they thing things thingy think this those tho though
  to too tried trying u ugh um up ur us use used using very want wanna was wat wot wut way we well were what
  whats when where which who why will with wont would wrong yes you your
  answer code confused confusing correct example exercise explain homework idea
  instead professor program question remind stuck task teacher understand work working works hint
  c java javascript js python`
  .trim()
  .split(/\s+/);

/** Turns of speech whose words would otherwise look like a topic. */
export const fillerPhrases =
  /\b(?:the point of|makes? (?:no |any )?sense|(?:show|teach) me|(?:easiest|best|simplest) way|find out|(?:figure|work) out|a bunch of|a lot of|kind of|sort of|i forg[eo]t|(?:dont|cant) remember|in (?:class|lecture)|quick question|thank you|turn (?:on|off)|starter code|for my \w+ (?:game|project|task|exercise))\b/g;

/** Each line holds words that beginners use for one thing. */
export const synonymGroups = [
  "print output display show log println printf",
  "list array arraylist",
  "dictionary dict hashmap",
  "function method func",
  "item element entry",
  "string text str word sentence",
  "character char letter",
  "number int integer numeric",
  "decimal float double fraction",
  "boolean bool",
  "variable var",
  "parameter argument param arg",
  "index position indices",
  "length size long len",
  "add addition append insert push attach stick",
  "remove delete rid erase drop",
  "create define declare build",
  "convert turn cast parse transform",
  "change modify update edit alter replace",
  "join combine concatenate merge glue together",
  "split separate chop",
  "contain include exist",
  "check verify detect whether",
  "find search locate",
  "loop iterate repeat",
  "each every all",
  "stop end exit quit leave terminate kill",
  "forever infinite endless endlessly",
  "run execute launch start",
  "install download setup",
  "package library module",
  "error crash fail complain",
  "input enter keyboard prompt",
  "bracket parenthesis parentheses paren brace",
  "quote quotation apostrophe",
  "equal same identical",
  "difference diff versus vs",
  "increase increment",
  "biggest largest highest maximum max greatest",
  "smallest lowest minimum min",
  "uppercase upper capital capitalize capitalise caps",
  "lowercase lower",
  "backwards reverse",
  "several multiple two both",
  "copy clone duplicate",
  "folder directory",
  "terminal console shell cmd",
  "symbol sign operator",
  "remainder modulo mod leftover",
  "divide division",
  "multiply multiplication",
  "power exponent squared cubed",
  "store hold remember",
  "pick choose select",
  "indent indentation",
  "squiggly squiggle wavy wiggly underline",
  "initialise initialize",
  "recognise recognize",
  "colour color",
  "automatically auto",
  "object obj",
  "math maths",
].map((group) => group.split(" "));
