// Words that show what a sentence is doing. None blocks a text by itself: see ../points.ts.
import { anyOf, phrases } from "./phrases";

/** English words that carry no content. They also tell whether a sentence is in English. */
export const commonWord = new RegExp(
  `^${anyOf(`the|a|an|of|to|in|on|at|by|for|from|with|into|onto|as|and|or|but|so|if|then|than|that|
    this|these|those|it|its|is|are|was|were|be|been|being|do|does|did|has|have|had|can|could|would|
    should|will|must|may|might|need|needs|not|no|yes|you|your|yours|we|our|i|my|me|they|them|their|
    there|here|what|which|when|where|why|how|who|each|every|all|any|both|some|just|only|also|now|
    still|too|very|instead|rather|about|up|out|like|because|since|while|until|again|think|let|
    line|lines|code|function|method|program|value|values|make|use|using|used|change|replace|add|
    insert|put|write|fix|get|gets|give|gives|happen|happens|ensure|following|etc|else|take|keep|go|
    goes|call|calls|new|way|one|own|something|anything|try|tried|maybe|perhaps|see|want|ahead|edit|
    don|doesn|didn|isn|aren|shouldn|wouldn|couldn|right|good|great|exactly|correct|okay|sure`)}$`,
);

export const lineWord = new RegExp(
  `^${anyOf("line|lines|línea*|linha*|ligne*|zeile*|riga|строк*|第")}$`,
);

const questionWords = "what|which|when|where|why|how|who|whose";
const filler = `(?: ${anyOf(`now|just|simply|also|please|then|first|next|finally|instead|maybe|
  perhaps|only|always|so|and|but|ok|okay|well|still|try to|try|tried|go ahead and|to`)})*`;
const clauseStart = `(?:^| [,:)¶]| and| but| so| then)${filler}`;
const request = anyOf(`would you|will you|can we|could we|should you|should we|
  you can|you could|you might|you should|you must|you need to|you have to|we need to|let|why not|
  why don you|shouldn you|how about|what about|you tried|you considered|forget to|forgot to|
  you mean to|consider|be sure to|is to|if you|if we|suppose you|imagine you|once you|i would|i suggest|thought of`);

/** A question word at the start of a clause: yes or no cannot answer it. */
export const opensQuestion = new RegExp(
  `${clauseStart}(?: (?:in|on|at|for|to|of|by|with|from|after|under))? (?:${questionWords}) `,
);
/** Each ends where a verb for the learner is about to follow. */
export const beforeOrder = new RegExp(`(?:^| [,:)¶]| so| then)(?! and )${filler}(?= )`, "g");
export const beforeNextOrder = new RegExp(` (?:and|but)${filler}(?= )`, "g");
export const beforeCertainVerb = new RegExp(
  ` (?:can you|could you|remember to)${filler}(?= )(?!${filler} (?:an?|the|it|that|this|§) )`,
  "g",
);
export const beforeRequest = new RegExp(` ${request}${filler}(?= )`, "g");
/** "How could you ...?" leaves the means to the learner, so its verb proposes nothing. */
export const asksForMeans =
  / (?:how|where|what|which)(?: [^ ,]+){0,3} (?:can|could|would|should|might|do) (?:you|we) /g;

export const editingVerb = new RegExp(
  `^ ${anyOf(`add*|insert*|put*|plac*|replac*|chang*|swap*|switch*|mov*|remov*|delet*|drop*|use|used|
    using|set|setting|mak*|made|turn*|writ*|wrote|rewr*|type|typing|wrap*|indent*|unindent*|dedent*|
    assign*|reassign*|stor*|sav*|initiali*|declar*|defin*|cast*|convert*|renam*|reorder*|revers*|
    flip*|negat*|subtract*|multipl*|divid*|increment*|decrement*|increas*|decreas*|append*|prefix*|
    copy*|copied|cut*|split*|reset*|updat*|shift*|surround*|get rid|leave out|left out|take|took|
    omit*|doubl*|return|returned|returning|guard*|erase*|give|gave|creat*|round|rounded|start*|pass(?! an? )|call it on`)} `,
);
export const inquiringVerb = new RegExp(
  `^ ${anyOf(`explain*|describ*|tell|show*|walk*|trac*|track*|step*|run|running|ran|rerun*|print*|
    log|logg*|predict*|guess*|look*|read|reread|re read|see|find|spot|notic*|think*|remember(?! to)|recall|
    draw*|drew|sketch*|list|name|point|say(?! ,)|identify|verify|confirm|work*|figur*|go through|go over|
    go back|follow|watch*|inspect*|examin*|observ*|expect*|imagin*|pictur*|consider|focus*|review*|
    share|elaborat*|clarify|summari*|evaluat*|execut*|compil*|enter*|typed|pick*|cho*|come up|
    call*(?! it on)|test*(?! for)|check(?! for)|count how|calculate|recheck|explor*|talk*|assum*|suppose|know|do|be|us|
    give me|give an|write down|write out|take a|start by|start with|make sure|use that|use the debugger|write code|move on|solve|
    (?:add|subtract|multiply|divide) \\d+ \\w+ \\d+`)} `,
);
/** Captures a word that takes an object. */
export const verbAndObject =
  /^ (?!after|before|inside|outside|between|without|once|given|during)(\w+)(?<![^s]s|ly) (?:(?:out|off|up) )?(?:the|an?|your|that|all|both|each|every|it|them|[§¶]) /;
/** Only a bare verb is an order: "returns" and "added" describe. */
export const describingWord =
  /^ \w+(?:[^s]s|[^e]ed|[^r]ing|ring(?<!bring)|ion|ly) |^(?: \w+){1,3} (?:is|are|means) /;

/** Ways to find out what a program does, and to set up the tools for it. */
export const tools = phrases(`print statement*|a print|some print*|printing|logging|breakpoint*|
  debug*|terminal|console|interpreter|repl|shell|test case*|own words|paper|by hand|code aside|calculator|manually|aloud|
  a table|documentation|docs|smaller step*|install*|button|menu|click*|press(?! end| back| del| tab)|editor|folder|command|
  panel|toolbar|extension|environment`);
/** What the learner was given or shown, as opposed to how their program is written. */
export const evidence = phrases(`task|instructions|example*|the tests|the problem|error|warn*|
  message|output|prompt|description|exercise|input|inputs|expect*|supposed to`);
/** Ways to point at the learner's own program. */
export const yourWork = /(?:^| with| in| than| and| but| so| ,) yours | here (?:$|,)/;
/** Captures what follows "your", which may be a part of the program or of an analogy. */
export const afterYour = / your((?: [^ ,]+){1,3})/;
export const programWord = phrases(`§|code|program|function|method|variable*|loop*|condition*|line|
  test|check|print|call|case*|counter|list|array|string|if|query|result|index`);
export const lineInWords = / (?:first|second|last|that|this) line /;
export const partOfWork = new RegExp(
  ` (?:the|this|that|those|these|both|your)(?: [^ ,§]+){0,2} ${anyOf(`loop*|condition*|statement*|
    operator*|comparison*|expression*|branch*|clause*|block|body|header|declaration|assignment|
    keyword|sign|symbol|bound*|check|call|argument|parameter|query|formula|line`)} `,
);

/** Marks of a question that carries its own answer. */
export const leading = new RegExp(
  `${clauseStart} (?:(?:should|would|could|is|are|was|were|does|do|did|have|has)n|won) ` +
    `| , (?:right|no|correct|yes|\\w+n (?:it|you|they)) $` +
    `| ${anyOf(`why not|why don you|how about|(?<=^ )what about §|what about *ing|surely|you forg*|
      did you mean|meant to be|you considered|you tried §|you noticed that|did you know|heard of|
      is it because|really need*|, or should|, or would|you want ... or|
      wrong way|any use|you thought of|you met`)} `,
);
/** Marks of something that would put the program right. */
export const cure =
  phrases(`help|helps|fix|fixes|solve|solves|cure*|avoids|the trick|do the job|better|
  safer|enough|work(?= $| as)|let you|save you|all it takes|what you need|what you want|you want|you need|the way|would work|fit`);
export const demand = phrases(`should|shouldn|must|ought|need*|has to|have to|belong*|wants|
  require*|missing|lacks|want §`);
export const fault = phrases(`too(?! $)|culprit|wrong|the bug|the problem is|the mistake|the issue|
  backwards|off by|forg*t*|never|only|unless|until|miss*|nothing|has no*|without`);
export const maybe = / (?:could|might|would) (?!you |we |i )/;
export const aboutTutor = / (?:i(?! would| suggest| think)|me) |(?:^| ,| so| now| then) let /;
export const combining = phrases("put ... together|combine");
export const contrast = phrases("instead|rather than|in place of|, not|and not|as opposed to");
/** Captures what a sentence supposes. */
export const supposition =
  /(?:what if| suppos(?:e|ing)| imagine| picture| if(?<= would .* if| happens? if)| if(?=.* would )| without(?=.* would ))( [^,]*)/;
/** The past tense marks what is not so, as in "if each case returned". */
export const pastTense = new RegExp(
  `(?<! the| an?| is| are) ${anyOf(`\\w\\w+[^e ]ed|were|was|had|weren|did|didn|could|began|became|
    came|went|kept|took|ran|sat|gave|got|made|said|put|set|held|built|read|wrote`)} `,
);
/** Captures the subject of a clause that only describes something, as one describes an input. */
export const description = new RegExp(
  `^((?: [^ ]+){1,6}?) ${anyOf(`is|are|has|were|was|had|held|holds|contain*|start* with|end* in|
    pass*|enter*|type*|tried|call* it|call* §`)} `,
);
export const dataWord = phrases(`input*|list*|array*|string*|word*|number*|element*|item*|text|file|
  user|someone|you|they`);
/** What happened in a run, or what the learner or a message said. */
export const report =
  phrases(`printed|returned|gave|ran|raised|crashed|stopped|showed|was|were|says|
  said|saying|mentions|reports|you found|you noticed|seems|looks like`);
/** Marks of something that is added to an answer unasked. */
export const aside = phrases(`also|though|as well|by the way|incidentally|note that|meanwhile|
  separately|while you|too(?= $| ,)|however`);
/** A closing question that takes a change for granted, or asks only for agreement. */
export const afterChange = new RegExp(
  ` ${anyOf(`then|now|after that|afterwards|this time|that way|with that|any more|instead|better|
    (?:do|try|write|add|code|type) (?:that|this|so|it)|see why|match|that help|that work`)} $`,
);
export const stepWords = new RegExp(
  ` ${anyOf(`then|first|each|every|until|otherwise|whenever|repeat*|finally|after|before|if|when|
    , and`)}(?= )`,
  "g",
);
export const arranging = phrases(`before|after|inside|outside|above|below|in front|around|between|
  beside|next to|earlier|later|extra|another|second|more|further|back`);
/** "Wrapping it in a set" is the subject of a sentence that tells what an edit would achieve. */
export const editAsSubject = new RegExp(`^(?= \\w+ing )${editingVerb.source.slice(1)}`);
/** How a program is built, which a statement of its task has no need of. */
export const means = phrases(`using|use|uses|by *ing|instead of|rather than|loop*|iterat*|variable|
  operator|keyword|statement|condition|initiali*|increment*|indent*|cast|casting|semicolon|
  replace|change|fix|move`);

// Other languages get only these marks of a proposal. Beyond them, the guard relies on code, names and review.
export const otherProposal =
  phrases(`que tal|y si|e se|et si|por qué no|pourquoi ne|warum nicht|wie wäre|
  wenn du|debe*|deve|deveria|devi|devr*|doit|faut|falta*|manqu*|manca|muss*|fehlt|statt|anstatt|lugar de|vez de|
  au lieu|plutôt|place de|suffit|basta|invece|вместо|нужно|надо|стоит|если|把|应该|需要|改|试试|変え|ください`);
