import type { Wording } from "./languages";

/** "The loop" and "both conditions" point at the learner's work; "a loop" does not. */
const THE_PART = `(?:the|this|that|those|these|both)(?: [^ ,§]+){0,2} (?:loop*|condition*|
  statement*|operator*|comparison*|expression*|branch*|clause*|block|body|header|signature|
  declaration|assignment|keyword|sign|symbol|bound|bounds|check|call|argument|parameter|query|join|
  formula|equation|line)`;

export const ENGLISH: Wording = {
  common: `the|a|an|of|to|in|on|at|by|for|from|with|into|onto|as|and|or|but|so|if|then|than|that|
    this|these|those|it|its|is|are|was|were|be|been|being|do|does|did|has|have|had|can|could|would|
    should|will|must|may|might|need|needs|not|no|yes|you|your|yours|we|our|i|my|me|they|them|their|
    there|here|what|which|when|where|why|how|who|each|every|all|any|both|some|just|only|also|now|
    still|too|very|instead|rather|about|up|out|like|because|since|while|until|again|think|let|
    line|lines|code|function|method|program|value|values|make|use|using|used|change|replace|add|
    insert|put|write|fix|get|gets|give|gives|happen|happens|ensure|following|e|g|etc|else|take|keep|go|goes|
    call|calls|new|way|one|own|does|something|anything|try|tried|maybe|perhaps|see|want`,
  open: "what|which|when|where|why|how|who|whose",
  leading: `surely|wrong way round|wrong way around|wrong order|you mixed up|, or should|you want here|you forg*|you overlook*|did you mean|do you mean|you meant|meant to|you tried|
    you considered|you noticed that|you realise that|you realize that|would § help|would it help if|
    would § work|would it work if|would *ing ... work|would a ... work|would ... fix|would ... solve|would ... better|would ... do the|does ... fix|
    could ... fix|you missing|is there a ... missing|is a ... missing|is an ... missing|
    problem that|issue that|bug that|is it because|could it be that|really need*|really want|
    even need*|necessary|redundant|sure ... don|did you know|you heard of|you come across|should ... really|needed at all|any use|ever heard of|the answer here|
    the fix here|what ... is after|what ... are after`,
  obliging: `should|shouldn|must|ought|need*|has to|have to|belong*|wants|require*|supposed to|is missing|
    are missing|lacks|the fix|the solution|the trick|the answer is|the cure|fixes|solves|
    will work|would work|all it takes|is better|be better|hint|you want|you are after|you are looking for|
    reach for|the way to go|the one to|is what you|avoids|does the job|the only problem`,
  contrast: "instead of|rather than|in place of|, not|and not|as opposed to",
  supposing: "if|suppose|supposing|imagine|say|assuming|were",
  afterwards: `(?<!, )then $|now $|(?<!where .{0,80})after that $|after this $|afterwards $|this time $|that way $|
    (?<!do )with it $|with that $|with one $|with this $|without it $|without that $|when you do $|if you do $|
    after the change|after the fix|after the edit|that change $|after you ... it $|once it ... $|
    once you ... $|once that ... $|any more $|anymore $|it still|gone $|better $|instead $`,
  editing: `add*|insert*|put*|plac*|replac*|chang*|swap*|switch*|mov*|remov*|delet*|drop*|us|use|used|
    using|set|setting|mak*|made|turn*|writ*|wrote|rewrit*|rewrote|typ*|wrap*|indent*|unindent*|
    dedent*|outdent*|assign*|reassign*|stor*|sav*|initiali*|declar*|defin*|cast*|convert*|renam*|
    reorder*|revers*|flip*|negat*|invert*|subtract*|multipl*|divid*|increment*|decrement*|increas*|
    decreas*|append*|prefix*|prepend*|copy*|copied|cut|cutting|past*|merg*|split*|reset*|updat*|
    substitut*|capitali*|shift*|pull*|push*|lift*|hoist*|surround*|enclos*|get rid|got rid|
    leave out|left out|take out|took out|omit*|doubl*|return|returned|returning|mark*|guard*|erase*|halv*|lower|raise|rais*|bump*|give|take ... out|take ... off|hit|press*|creat*|chain*|pad*|comment out|round|rounded|borrow*|await*`,
  inquiring: `picture|act out|acting out|expand|circle|jot*|determin*|locat*|pinpoint*|simulat*|narrat*|analy*|calculate|estimat*|reproduc*|
    point me|talk*|stat|state|manually|mentally|recheck*|explor*|investigat*|label*|annotat*|explain*|describ*|tell(?= (?:me|us|if|wh|how|from|the difference|them|apart|by|that))|told|show*|walk*|trac*|track*|step*|run|running|ran|rerun*|
    print*|log|logged|logging|test*|predict*|guess*|look*|read*|reread*|see|saw|find*|found|spot*|
    notic*|think*|thought|remember*|recall*|draw*|drew|sketch*|list*|say|said|name|point out|
    point to|identify*|check*|verify*|confirm*|work*|figur*|go through|go over|go back|
    follow*|watch*|inspect*|examin*|observ*|expect*|imagin*|consider*|focus*|review*|share|
    elaborat*|clarify*|summari*|restat*|evaluat*|execut*|compil*|enter*|feed*|fed|pick*|choos*|
    chose|come up|give me|give an example|give it|give the function|give your|give an|give one|give us|write down|wrote down|write out|wrote out|
    make a table|make a prediction|make up|take a look|take a|try it|try that|try this|try again|
    try your|try a|try an|try with|try the|use the debugger|use a debugger|set a breakpoint|
    put it in your|put that in your|put into words|search*|open*|assum*|start with|start by|
    compare your|compare that|compare the output|compare the result|count how|do|did|know|don|
    move on|solve|keep in mind|be able|move to|make sure that|make sure the|your code|your program|your function|break it down|break that down|turn to|break down|break the problem`,
  line: "line|lines|row",
  parts: `your|here|${THE_PART}`,
  expecting: `should*|expect*|supposed|meant|ought|must|correct|right answer|right result|wants|
    wanted|needs to|has to|looking for|require*|the answer|hidden|instead of|rather than|to pass|
    why doesn|why isn|why not|aim*|target`,
  result: `return*|give*|gave|print*|output*|produc*|yield*|get|got|equal*|result*|answer*|total|
    comes to|come to|come out|comes out|evaluate*|show*`,
  input:
    "for|with|given|input|inputs|argument|on|at|index|position|step|test|pass|when ... is|if ... is|when ... are",
};
