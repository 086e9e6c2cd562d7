import { safetyMessage, showsPlainHarm } from "../dialogue/care";
import { asksForAnswer, asksSomething, saysDontKnow } from "../dialogue/learnerIntent";
import { stepsIn } from "../dialogue/plan";
import { intentOf } from "../handbook/intent";
import { inputInAnswer } from "../steps/inputs";
import { unansweredWords } from "../state/record";
import type { BuiltinTurn, BuiltinView } from "./builtinTutor";
import { inputQuestion, planQuestions, replies } from "./questions";

/** `final`: no question follows, since it would be about something else. */
export type Response = BuiltinTurn & { final?: boolean };

const courtesy = /^(?:hi|hello|hey|thanks?(?: you)?|thx|ty|ok(?:ay)?|cool|got it|hm+|i see)\W*$/i;
const discouraged =
  /\b(?:too hard|so hard|hate (?:this|it)|stupid|give up|confus\w+|lost|no idea|no clue|stuck)\b/i;
const wantsNudge = /\b(?:hint|nudge|what now|now what|check my)\b/i;
const ownProgram =
  /\b(?:my|mine|line \d+)\b|^it \w+ed\b|^why (?:does|is|doesn'?t|won'?t) (?:it|this)\b/i;

/** What the built-in tutor says to a request, before any question. It goes by the words alone. */
export function respond(view: BuiltinView): Response {
  const { record, trigger, standingIn, pages, rules } = view;
  if (trigger === "done")
    return { reply: record.checks?.failures ? replies.checksFail : replies.notYet };
  const words = unansweredWords(record);
  if (words === undefined) return {};
  if (showsPlainHarm(words)) return { reply: safetyMessage(rules), final: true };
  if (courtesy.test(words)) return { reply: replies.atHand, final: true };
  const page = pages.forWords;
  if (asksForAnswer(words) && !/error\b/i.test(words)) return { reply: replies.noAnswers };

  const asks = asksSomething(words);
  const answer = asks ? undefined : takeAnswer(words, view);
  if (answer) return answer;
  const lost =
    standingIn === "blocked" ? replies.heldBack : standingIn && asks && replies.noUsableAnswer;
  const after = (reply: string): string => (lost ? `${lost} ${reply}` : reply);
  if (page) {
    // A page may be beside the point of a question about their own program, so a question follows it.
    const isGeneral = !ownProgram.test(words) || /error|exception/i.test(words);
    return { reply: after(replies.pageMayHelp), page, general: isGeneral, final: isGeneral };
  }
  if (saysDontKnow(words) || discouraged.test(words)) return { reply: after(replies.dontKnow) };
  if (standingIn) return lost ? { reply: after(replies.smallerStep) } : {};
  if (wantsNudge.test(words)) return {};
  if (!asks) return { reply: toStatement(view) };
  if (ownProgram.test(words) || intentOf(words) === "personal")
    return { reply: replies.cannotRead };
  return { reply: replies.noPage, general: true, final: true };
}

/** The answers that it can make use of: a plan, and the input of a run. */
function takeAnswer(words: string, { record, canRecord }: BuiltinView): Response | undefined {
  if (saysDontKnow(words) || discouraged.test(words)) return undefined;
  const asked = record.question?.turn;
  if (asked?.prediction) return { reply: replies.notAPrediction, final: true };
  if (planQuestions.some(([, question]) => question === asked?.question))
    return { reply: replies.planNoted, planSteps: stepsIn(words) };
  const input = canRecord && asked?.question === inputQuestion ? inputInAnswer(words) : undefined;
  return input && { reply: replies.offerToWatch, input, final: true };
}

function toStatement({ record, canRecord }: BuiltinView): string {
  const cannot = record.question ? replies.cannotJudge : replies.cannotRead;
  if (canRecord) return `${cannot} ${replies.offerToWatch}`;
  return record.run || record.checks ? cannot : `${cannot} ${replies.tryARun}`;
}
