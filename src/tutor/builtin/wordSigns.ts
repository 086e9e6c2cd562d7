// What the wording of a message suggests. With no model, it is all that there is to go by.

export const courtesy =
  /^(?:hi|hello|hey|thanks?(?: you)?|thx|ty|ok(?:ay)?|cool|got it|hm+|i see)\W*$/i;
export const discouraged =
  /\b(?:too hard|so hard|hate (?:this|it)|stupid|give up|confus\w+|lost|no idea|no clue|stuck)\b/i;
export const cannotBegin =
  /\b(?:no idea|no clue|don['’]?t know)\b.{0,25}\b(?:start|begin|do this|do it|what to write)\b/i;
export const wantsNudge = /\b(?:hint|nudge|what now|now what|check my)\b/i;
export const proposesChange =
  /\b(?:should i|do i (?:need|have) to|what if i) (?:just )?(?:move|swap|change|remove|delete|take|put)\b/i;
export const wantsExpected =
  /\bwhat\b.{0,30}\b(?:supposed|meant|expect\w*|should (?:it|the \w+) (?:be|give|print|return)|(?:check|test)s? wants?)\b|\bexpected (?:answer|output|value|result)\b/i;
export const asksOutright =
  /\b(?:wh?ats?|why|how|where|which|explain|tell me about|help with|syntax)\b|(?:^|[.,?] )(?:can|could|do|does|did|is|are|will|would|should) \w+ /i;
export const namesError = /\w(?:error|exception)\b|\berror:/i;
export const ownProgram =
  /\b(?:my|mine|line \d+|wrong|fail(?:s|ed|ing)?)\b|^it \w+ed\b|\bwhy (?:\w+'?t? )?(?:it|this|that|i)\b|\bit (?:says|prints|gives)\b|\bwhy (?:does|is) (?:\S*\d|\S+ (?:give|say|fail))/i;

/** As in "why 3 and not 6". */
export const statesExpected = /\b(?:(?:and |, )not|instead of|should (?:be|give|print|say)) \S/i;

/** In answer to whether the program does what the task needs. */
export const agrees =
  /^\W*(?:(?:i think|oh|um+|hm+|ok)\W+)*(?:ye[sa]h?|yep|yup|(?:the )?same|i do(?! not)|i get the same|no difference|it should\W*(?:yes|$))\b(?!.*\bbut\b)/i;
export const disagrees =
  /^\W*(?:(?:oh|um+|hm+|ok|wait)\W+)*no(?:pe)?\b|\b(?:i do not|i don['’]?t|should|instead|different|not the same|supposed to)\b/i;
/** In answer to what they do by hand that their program does not. */
export const seesNoDifference =
  /^nothing\b|\b(?:same(?= as\b|\W*$)|that too|already does|does that)\b/i;
