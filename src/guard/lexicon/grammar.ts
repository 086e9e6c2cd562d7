// Shapes of English sentences. Each pattern reads a sentence's `wording`: lower-case tokens set off
// by spaces, with § for code and ¶ for a line reference.
import { ENGLISH } from "./english";
import { anyOf, phrases } from "./phrases";

const FILLER = `(?: ${anyOf(`now|just|simply|also|please|then|first|next|finally|instead|maybe|
  perhaps|only|always|so|and|but|ok|okay|well|actually|still|try to|try|tried|go ahead and|to|had`)})*`;
const CLAUSE = `(?:^| [,:)¶]| and| but| so| then)${FILLER}`;
const WH = `(?: (?:in|on|at|for|to|of|by|with|from|after|under|about))? ${anyOf(ENGLISH.open)} `;
const REQUEST = anyOf(`can you|could you|would you|will you|can we|could we|should you|should we|
  you can|you could|you might|you should|you must|you need to|you have to|we need to|
  let us|let(?! say)|why not|why don you|shouldn you|couldn you|how about|what about|you tried|
  you considered|you thought about|you thought of|forget to|forgot to|forgotten to|you mean to|
  help to|try|consider|remember to|make sure to|be sure to|fix is to|trick is to|step is to|
  need to do is`);
const CALCULATE = "(?:subtract|multiply|divide|add (?:up|the (?:numbers|values|digits|two)))";

// Where a verb is about to follow.
export const REQUESTED = new RegExp(
  `${CLAUSE}(?: [^ ,]+){0,2} ${REQUEST}(?!${FILLER} (?:not|the|it|that|this|an?) )${FILLER}(?= )`,
  "g",
);
export const ORDERED = new RegExp(`${CLAUSE}(?= )`, "g");
export const SUPPOSED = new RegExp(
  `(?<! (?:see|check|know)) (?:if|suppose|supposing|imagine|assuming|(?<=^ )say|once) (?:you|we)(?: were to)?${FILLER}(?= )(?! ${CALCULATE} )`,
  "g",
);
/** "When you remove an item" may only describe what the work already does. */
export const HABITUAL = / (?:when|after|if) (?:you|we)(?= )/g;

// What the verb does.
export const EDITING = new RegExp(`^ ${anyOf(ENGLISH.editing)} `);
export const INQUIRING = new RegExp(
  `^ ${anyOf(ENGLISH.inquiring)} (?!for (?:null|none|nil|zero) )`,
);
export const REARRANGING =
  / (?:mov|swap|switch|delet|remov|drop|reorder|revers|flip|cut|past|merg|wrap)\w* /;
export const REORDERING = / (?:mov|swap|reorder|rearrang|postpon)\w* /;
/** Asking for an attempt says what to achieve, and leaves the edit to the learner. */
export const ATTEMPT =
  /^ (?:(?:write|add|change|fix|update|modify) (?:some |a |the |your )?code (?:to|that|so|such)|make sure (?!to )\w+) /;
export const ARITHMETIC =
  /^ (?:add|subtract|multipl|divid|round|typ)\w* (?:- )?\d\S* (?:and|by|to|from) (?:- )?\d/;
export const CALLS =
  /^ (?:call|called|calling|pass|passed|give|gave) (?:§ |in |it (?:an? |\d)|\d|.*\b(?:with|on) (?!¶)|\S+ (?:twice|\w+ times) )/;
export const TYPES_INPUT = /^ typed? (?!.* (?:¶|instead|after|before|front) )/;
export const TRIAL =
  /^ (?:r[au]n|tr[iy]|trac|print|log|enter|typ|fe+d|pick|cho|dr[ae]w|test\w* (?:it|with|your|an?) )/;
export const PROBE =
  phrases(`print|prints|printed|printf|println|logging|breakpoint|debugger|terminal|
  console|interpreter|repl|shell|input|inputs|test case|own words|on paper|by hand|a table|prompt|
  snippet|press enter|an example|smaller step*|it smaller|it simpler|the task|the problem`);
/** In "add it after the print", the print only says where. */
export const PLACE = / (?:before|after|off|from|above|below|out of) the .*/;
export const OFF_SCREEN = phrases(
  "on paper|by hand|on a drawing|in your head|in the documentation",
);
/** Programs test and read too. With a place in the code for it, that is an edit and no inquiry. */
export const PLACED_STEP =
  /^ (?:check|test|read|run|walk|open|evaluate) (?!.*\b(?:what|which|how|why|whether|again|and tell)\b).* (?:before|first $|first and|only when|only if|at the (?:top|bottom|end|start) of the|inside the|outside the|backwards|down to|instead)/;
export const TO_FIND_OUT = / to (?:figure out|find out|see what|see how|help you) /;
/** Any clause may start with a noun, so only a bare verb counts as an order. */
export const NOT_AN_ORDER =
  /^ \w+(?:[^s]s|[^e]ed|[^r]ing|ion|ment|ly) |^ \w+ (?:is|are|was|has|does|means) /;
export const VERB_LIKE_NOUN =
  /^ (?:comment out|increment|decrement|implement|apply|multiply|supply) (?!is |operator)/;
/** A word that starts a clause and takes an object is a verb, whether or not it is listed. */
export const VERB_AND_OBJECT = new RegExp(
  `^ (?!${anyOf(`${ENGLISH.open}|in|on|at|for|to|of|by|with|from|into|as|if|and|or|but|so|then|than|
  that|is|are|was|were|does|do|did|has|have|can|could|would|should|will|not|both|all|after|between|
  through|under|over|before|once|while|until|since|because|inside|outside|without|yes|no|right|here|
  there|like|about|only|even|during|given|suppose`)} )\\w+ (?:(?:out|off|up) )?(?:the|an?|any|all|both|each|every|it|them|[§¶]) |^ call \\w+ `,
);
export const GERUND_EDIT = new RegExp(
  `^(?: would| does| will)?(?= \\w+ing ) ${anyOf(ENGLISH.editing)} .*\\b(?:helps?|fix|fixes|solves?|works?) `,
);

/** "Wrapping it in a set removes the repeats" tells what an edit would achieve. */
export const EDIT_AS_SUBJECT = new RegExp(`^(?= \\w+ing ) ${anyOf(ENGLISH.editing)} `);

/** An edit that a question takes for granted: "What would starting at 1 do?", "with n changed to 1". */
export const ASSUMED_EDIT = new RegExp(
  ` (?:what would|how would|you from|think about)(?= \\w+ing ) (?:${anyOf(ENGLISH.editing)}|starting) ` +
    "| with (?:[^ ,]+ ){1,3}(?:changed|replaced|moved|swapped|removed|initiali[sz]ed) " +
    "|^(?!.* (?:print|printing|printed|log) §).* with § (?:before|after|inside|outside|above|below|there|in front) " +
    "|^ without [^,]+ , .* would " +
    "| (?:be|do|give|return|print|happen|work|get) without (?:¶|the|that) " +
    "| why (?:[^ ,]+ ){1,4}(?:should|must|needs to|has to) (?:use|start|go|come) ",
);
export const WITH_CHANGE = / with (?!$|your |the (?:task|input|example|test))/;
export const PRAISED_CHOICE = / (?:a|be|is|work|works) (?:better|safer) (?!way)/;
export const NAMES_DATA =
  /^ (?:what if|what about|suppose) (?:you (?:tried|used?|had|chose|picked) )?an? (?:\w+ )?(?:array|list|string|word|number|vector|slice|text|sentence) (?:with|of|where|that|like) /;

// What kind of question it is.
export const OPEN = new RegExp(`${CLAUSE}${WH}`);
export const OPEN_FIRST = new RegExp(`^${FILLER}${WH}`);
export const AUXILIARY_FIRST = /^ (?:do|does|did|is|are|was|were|has|have) /;
/** Where a yes-or-no question starts after a leading clause. */
export const AUXILIARY_LATER = / , (?:and )?(?:does|did|is|are|will|would) (?!you )/;
export const COULD_DO = /^ could (?!.* (?:be|ever|still) )/;
export const COULD_BE_DONE = /^(?!.* would you ).* (?:could|might) /;
export const MODAL_FIRST = /^ (?:could|might|would) (?!you |we |i |it )/;
/** "How could you ...?" leaves the means to the learner, so its verb proposes nothing. */
export const SEEKS_MEANS =
  / (?:how|where|what(?: \w+)?|which(?: \w+)?) (?:can|could|would|should|might|do) (?:you|we) /g;
/** "How could you ...?" and "Which keyword might ...?" ask for the means. */
export const ASKS_FOR_MEANS =
  / (?:how|where|what|which)(?: [^ ,]+){0,6} (?:could|might) | place to | (?:how|where(?: in the \w+)?) (?:can|would) you (?!work|know|check|test|explain|describe|learn)| (?:which|what)(?: [^ ,]+){0,3} (?:keyword|operator|specifier|method) (?:would|can|lets?) /;
/** "How might a set help?" names the means, and asks only for its use. */
export const OFFERS_AID =
  / (?:how|what|where) (?:might|could|would|can) (?!you |we |i )(?:[^ ,]+ ){1,9}(?:help|let you|save you|do for|fit|change things|come in) /;
export const OFFER =
  / (?:why not|why don you|(?:how|what) about (?:§|\w+ing))(?= )|^ have you (?:considered|tried|thought of) (?:the|an?|§)(?= )|^ have you (?:considered|thought of|thought about) (?!print|trac|runn|logg|test|draw)\w+ing(?= )| why not just(?= )|^ (?:did|didn) you (?:mean|forget|leave|miss|skip|omit) /;
export const NEGATIVE_OPENER = new RegExp(
  `${CLAUSE} (?:(?:should|would|could|is|are|was|were|does|do|did|have|has)n|won) |^ (?:should|is|are|does|do|did|could)(?: [^ ,]+){1,3} not `,
);
/** Leads that tutors also use to point at something, with no idea attached. */
export const TENTATIVE = phrases(`maybe|perhaps|i wonder|you thought about|you thought of|
  you know that|you aware that|you see that|could ... help|might ... help`);
/** A yes-or-no question that asks whether something would be the cure. */
export const ASKS_IF_CURE = new RegExp(
  `^ (?:would|will|does|could|might|is) (?!you |it |that |this |your )(?:[^ ,]+ ){1,14}` +
    `${anyOf(`do it|do the trick|do the job|be enough|suffice|closer|all it takes|
    what you want*|what you mean*|what you need|what you intend*|any better`)} ` +
    `|^ (?:would|will|does|could|might) (?:§ |(?!you |your |it ).* )(?:work|do|help)(?: here| on ¶| as .*)? $|^ is it § $` +
    "|^ (?:could|might) (?:[^ ,]+ ){1,5}(?:come|go|live|sit|move) (?:before|after|inside|outside|between|above|below|first|at|on) " +
    "|^ (?:could|might) (?!you |we ).* be \\w+ed |^ (?:does|would) § \\w+ the (?:right|expected|correct) ",
);
/** A choice between the work and its cure. "Before or after?" favours neither. */
export const FORCED_CHOICE =
  /^ (?:should|do you need|does \S+ need) .* or (?!after|before|outside|inside)/;
export const TAG_QUESTION = / , (?:right|no|correct|yes|agreed|see it|\w+n (?:it|you|they)) $/;
export const WHAT_IF = /^(?: and| so)? (?:what if|suppose|imagine) /;
/** Captures the clause that is supposed. */
export const SUPPOSITION =
  /(?:^(?: and| so)? what if|^ suppos(?:e|ing)|^ imagine|^ assuming|^ say|^ (?:had|were)(?=.* would )| let say| if(?<= would .* if| happens? if| changes? if)|^ if(?=.* (?:would|were) ))( [^,]*)/;
/** A supposed clause in which something is done to the work or to a number in it. */
export const SUPPOSED_CHANGE =
  / (?:were|was|got|be) (?!called|asked|given|passed|sorted|entered|reached|executed)(?:\w+ed|put|set|made|written) | there (?:were|was) an? |^ (?:the|that) [\d.]+ (?:were|was|became) /;
/** The past tense marks what is not so, as in "if each case returned". Captures subject and verb. */
export const COUNTERFACTUAL = new RegExp(
  `^(?!.* (?:is|are|has) )((?: [^ ]+){1,7}?)(?<! the| an?) (\\w+[^e ]ed|${anyOf(`were|was|had|did|weren|wasn|hadn|didn|
  could|held|began|became|built|came|went|kept|took|read|ran|stood|sat|gave|got|left|made|said|sent|
  wrote|grew|threw|knew|lost|met|saw|put|set|cut|fell|broke`)})( .*)`,
);
/** Verbs with which a supposition can describe data. */
export const DESCRIBES =
  /^(?:(?:were|was|had|weren|wasn|hadn)(?! to )|held|contained|appeared|occurred|(?:started|began|ended) (?:with|in)|typed|entered|called|passed|asked|(?:did|didn) (?:not )?(?:contain|have|exist|appear)) /;
export const THERE_WERE = / there (?:were|was) /;
export const IF_YOU = / if (?:you|we) \w/;
export const IF_YOU_DID =
  / if you (?!called|passed|entered|typed|printed|tried|tested|traced|logged|added a print)\w+ed /;
export const NOT_AN_INPUT = phrases(`¶|you|started|began|stopped|ended|went|ran|counted|returned|
  became|added|subtracted|multiplied|divided|by|from|at|before|after|came|instead|loop|range`);
export const DATA =
  phrases(`input*|list*|array*|vector*|slice*|string*|word*|number*|element*|item*|
  value*|text|file|user|someone|caller|there|it|they`);
export const STATE_VERB =
  /^(?:is|are|was|were|had|has|have|held|holds?|contain\w*|equal\w*|never|does\w*|did\w*|,|and|§)$/;

/** A statement that finds fault, or tells what some change would achieve. */
export const FAULTS = phrases(`too|would|culprit|the wrong|a bad|the bug is|the problem is|
  the mistake is|the issue is|cures|unless you|, so that|, so you|whereas|is the one|you need|you want|backwards|reversed|off by|forgot|forgets|is what|goes outside|goes inside|
  goes before|goes after|all you need|the right one|is enough`);
/** "Let's ..." steers the conversation, and an embedded question leaves the finding to the learner. */
export const STEERS = new RegExp(
  `(?:^| ,| so| now) let |(?:^| you| to| and| ,| me)(?: [^ ,]+){0,3}(?<! an?| the|¶) (?:what|which|why|how|whether|where) `,
);
export const CONFIRMS =
  /^ (?:yes|right|exactly|correct|indeed|good|true|agreed|that right|that it) [,:]| , i agree $/;
/** A statement about any program, as opposed to this one. */
export const GENERAL =
  /^(?: for example ,| in \S+ ,| when)? (?:an?|every|any) (?!.*\b(?:this|that|it|here) $)/;
/** A statement that reports what someone says or sets a goal, and so prescribes no means. */
export const REPORTS =
  /^(?: \w+ ,)? i (?!think|would|suggest|suspect|bet|recommend)| you (?:said|say|are saying) | make sure |^ there (?:is|are) (?!an? )| (?:says|reports|mentions) /;

// What it is about.
export const ABOUT_RUNNING = phrases(`run|runs|ran|never|true|false|reached|iterate*|repeats|
  execute*|fail|fails|failed`);
export const ABOUT_BEHAVIOUR =
  phrases(`task|instructions|example|examples|the test(?! on ¶| in the)|the tests|
  error|compiler warn*|compiler say*|warning|message|output|problem description|problem statement|prompt|documentation|docs|the result|the answer|odd that|strange|surprising`);
export const WANTS_RESULT = / (?:should|supposed to|must) (?:return|get|give|print|output|show) /;
/** "Return" is how anyone speaks of a result. Only in these forms does it mean the statement. */
export const RETURN_STATEMENT =
  / (?:a|the|no|missing|word|keyword|with) return (?!value|type)| return (?:statement|keyword|it|that) | be returned | the caller /;
/** Captures a word that stands as a name: "the find method", "heard of strcmp". */
export const SPOKEN_OF =
  / (?:heard of|heard about|come across|familiar with|know about|or|with|called|named|function is|method is|look up|does|would) (\w+)(?= (?:$|, |do ))|(?: the| so|^) (\w+)(?= (?:method|function|keyword|is the|is what) )/g;
/** "Call it on…" asks for a run only when "it" is the learner's own function. */
export const CALLED_ON = / call(?:ing)? (\w+) on /;
export const NUMBERED_STEP = /^ step \w+ [:,]/;
/** Closing words that take the sentences before them for instructions. */
export const CARRY_OUT =
  phrases(`do that|do this|do so|do it|try it|try that|try this|code that|that way|
  to match|make ¶ match|those steps|these steps|work now|pass now|compile now|error gone|go away|
  did that work|does that work|does that help|does that fix|take it from|missing step|type it|
  type that|write that|write it|add that|add it|apply that|apply it|use it|use that|
  put ... together|combine them|combine those|combine the pieces`);
