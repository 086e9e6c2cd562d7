import { safetyMessage, showsPlainHarm } from "../dialogue/care";
import { asksForAnswer, asksSomething, saysDontKnow } from "../dialogue/learnerIntent";
import { stepsIn } from "../dialogue/plan";
import { generalPart, intentOf } from "../handbook/intent";
import type { PageName } from "../handbook/pagesOnOffer";
import { allowsRung } from "../rules";
import { accountFor } from "../steps/account";
import { inputInAnswer } from "../steps/inputs";
import { quote } from "../steps/wording";
import { tutorTurns, unansweredWords } from "../state/record";
import type { BuiltinTurn, BuiltinView } from "./builtinTutor";
import {
  compareQuestion,
  differenceQuestion,
  inputQuestion,
  planQuestions,
  replies,
} from "./questions";

/** `final`: no other question follows, since it would be about something else. */
export type Response = BuiltinTurn & { final?: boolean };

const courtesy = /^(?:hi|hello|hey|thanks?(?: you)?|thx|ty|ok(?:ay)?|cool|got it|hm+|i see)\W*$/i;
const discouraged =
  /\b(?:too hard|so hard|hate (?:this|it)|stupid|give up|confus\w+|lost|no idea|no clue|stuck)\b/i;
const wantsNudge = /\b(?:hint|nudge|what now|now what|check my)\b/i;
const ownProgram =
  /\b(?:my|mine|line \d+)\b|^it \w+ed\b|\bwhy (?:\w+'?t? )?(?:it|this|that|i)\b|\b(?:wrong|fail(?:s|ed|ing)?)\b/i;
const wantsExpected =
  /\bwhat\b.{0,30}\b(?:supposed|meant|expect\w*|should (?:it|the \w+) (?:be|give|print|return)|(?:check|test)s? wants?)\b|\bexpected (?:answer|output|value|result)\b/i;
const asksOutright = /\b(?:wh?ats?|why|how|where|which|explain)\b|^(?:can|do|does|is|should)\b/i;
const agrees =
  /^\W*(?:(?:i think|oh|um+|hm+|ok)\W+)*(?:ye[sa]h?|yep|yup|(?:the )?same|i do\b|i get the same)\b/i;
const disagrees =
  /^\W*(?:(?:oh|um+|hm+|ok|wait)\W+)*no(?:pe)?\b|\b(?:should|instead|different|not the same|supposed to)\b/i;

/** What the built-in tutor says to a request, before any question. It goes by the words alone. */
export function respond(view: BuiltinView): Response {
  const { record, trigger, standingIn, rules } = view;
  if (trigger === "done")
    return { reply: record.checks?.failures ? replies.checksFail : replies.notYet };
  const words = unansweredWords(record);
  if (words === undefined) return {};
  if (showsPlainHarm(words)) return { reply: safetyMessage(rules), final: true };
  if (courtesy.test(words)) return { reply: replies.atHand, final: true };
  if (asksForAnswer(words) && !/error\b/i.test(words)) return { reply: replies.noAnswers };

  // An answer to the open question often ends in a question mark, and shares words with some page.
  const isAnswer = record.question !== undefined && !asksOutright.test(words);
  const asks = asksSomething(words) && !isAnswer;
  const answer = asks ? undefined : takeAnswer(words, view);
  if (answer) return answer;
  const lost =
    standingIn === "blocked" ? replies.heldBack : standingIn && asks && replies.noUsableAnswer;
  const response = toMessage(words, { asks, isAnswer }, view);
  if (!lost) return standingIn && !response.page && !response.tellsOfRun ? {} : response;
  const isOfUse = response.page ?? response.tellsOfRun;
  return isOfUse
    ? { ...response, reply: `${lost} ${response.reply}` }
    : { reply: `${lost} ${replies.smallerStep}` };
}

function toMessage(
  words: string,
  { asks, isAnswer }: { asks: boolean; isAnswer: boolean },
  view: BuiltinView,
): Response {
  const { record, pages } = view;
  const isGeneral = generalPart(words) !== undefined;
  if (!isGeneral && record.checks?.failures && wantsExpected.test(words)) return toExpected(view);
  const namesError = /\w(?:error|exception)\b|\berror:/i.test(words);
  const isOwn =
    !isGeneral && !isAnswer && (ownProgram.test(words) || intentOf(words) === "personal");
  const account = isOwn && asks ? fromTheRun(words, view) : undefined;
  if (account) return account;
  // A page may be beside the point of a question about their own program, so a question follows it.
  const mayFit = isAnswer ? namesError : !(isOwn && view.run) || /error|exception/i.test(words);
  if (pages.forWords && mayFit) return withPage(pages.forWords, !isOwn && !isAnswer, view);
  if (saysDontKnow(words) || discouraged.test(words)) return { reply: replies.dontKnow };
  if (wantsNudge.test(words)) return {};
  if (!asks) return { reply: toStatement(view) };
  if (isOwn) return { reply: replies.cannotRead };
  return { reply: replies.noPage, general: true, final: true };
}

function withPage(page: PageName, general: boolean, { record }: BuiltinView): Response {
  const isOnShow = tutorTurns(record)
    .slice(-2)
    .some((turn) => turn.page?.id === page.id);
  if (isOnShow) return { reply: replies.samePage };
  return { reply: replies.pageMayHelp, page, general, final: general };
}

/** What their program did, unless they have been told just that. */
function fromTheRun(
  words: string,
  { run, record, rules, pages }: BuiltinView,
): Response | undefined {
  const reply = run && allowsRung(rules, "trace") ? accountFor(words, run) : undefined;
  if (!reply || tutorTurns(record).some((turn) => turn.reply?.includes(reply))) return undefined;
  const told = { reply, rung: "trace", tellsOfRun: true } as const;
  // Nobody means their program to stop with an error, so there is nothing to compare.
  if (run?.recording.outcome === "raised") return { ...told, page: pages.forError, final: true };
  return { ...told, question: record.mode === "task" ? compareQuestion : undefined, final: true };
}

function toExpected({ record }: BuiltinView): Response {
  const [failure] = record.checks?.report.failures ?? [];
  if (failure?.expected === undefined) return { reply: replies.expectedHidden };
  return { reply: `For ${quote(failure.input)}, the check wants ${quote(failure.expected)}.` };
}

/** The answers that it can make use of: a plan, the input of a run, and whether the run suits the task. */
function takeAnswer(words: string, { record, canRecord }: BuiltinView): Response | undefined {
  if (saysDontKnow(words) || discouraged.test(words)) return undefined;
  const asked = record.question?.turn;
  if (asked?.prediction) {
    const isAgain = tutorTurns(record).at(-1)?.reply === replies.notAPrediction;
    return isAgain ? undefined : { reply: replies.notAPrediction, final: true };
  }
  if (asked?.question === differenceQuestion) return { reply: replies.tryIt, final: true };
  if (asked?.question === compareQuestion) {
    if (agrees.test(words) && !/\bbut\b/i.test(words)) return { reply: replies.sameSoFar };
    if (disagrees.test(words))
      return { reply: replies.differs, question: differenceQuestion, rung: "trace", final: true };
  }
  if (planQuestions.some(([, question]) => question === asked?.question))
    return { reply: replies.planNoted, planSteps: stepsIn(words) };
  const input = canRecord && asked?.question === inputQuestion ? inputInAnswer(words) : undefined;
  return input && { reply: replies.offerToWatch, input, final: true };
}

function toStatement({ record, canRecord, run }: BuiltinView): string {
  const cannot = record.question ? replies.cannotJudge : replies.cannotRead;
  if (canRecord && !run) return `${cannot} ${replies.offerToWatch}`;
  return record.run || record.checks || run ? cannot : `${cannot} ${replies.tryARun}`;
}
