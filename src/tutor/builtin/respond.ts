import { safetyMessage, showsPlainHarm } from "../dialogue/care";
import { asksForAnswer, asksSomething, saysDontKnow } from "../dialogue/learnerIntent";
import { comparingQuestion, isComparing } from "../dialogue/comparing";
import { wasAsked } from "../dialogue/objections";
import { stepsIn } from "../dialogue/plan";
import { generalPart, intentOf } from "../handbook/intent";
import { isTitleOf } from "../handbook/page";
import type { PageName } from "../handbook/pagesOnOffer";
import { allowsRung } from "../rules";
import { accountFor, namesPartOf, nothingIsCalled } from "../steps/account";
import { failureNamedIn, inputInAnswer } from "../steps/inputs";
import { quoteExactly } from "../steps/wording";
import { tutorTurns, unansweredWords } from "../state/record";
import type { BuiltinTurn, BuiltinView } from "./builtinTutor";
import { differenceQuestion, inputQuestion, planQuestions, replies } from "./questions";
import * as signs from "./wordSigns";

/** `final`: no other question follows, since it would be about something else. */
export type Response = BuiltinTurn & { final?: boolean };

const titlesOffered = 3;

/** What the built-in tutor says to a request, before any question. It goes by the words alone. */
export function respond(view: BuiltinView): Response {
  const { record, trigger, standingIn, rules } = view;
  if (trigger === "done")
    return { reply: record.checks?.failures ? replies.checksFail : replies.notYet };
  const words = unansweredWords(record);
  if (words === undefined) return {};
  if (showsPlainHarm(words)) return { reply: safetyMessage(rules), final: true };
  if (signs.courtesy.test(words)) return { reply: replies.atHand, final: true };
  if (asksForAnswer(words) && !/error\b/i.test(words)) return { reply: replies.noAnswers };

  const { forWords } = view.pages;
  if (forWords && isTitleOf(forWords, words)) return withPage(forWords, true, view);

  // An answer to the open question often ends in a question mark, and shares words with some page.
  const isAnswer = record.question !== undefined && !signs.asksOutright.test(words);
  const asks = asksSomething(words) && !isAnswer;
  const answer = asks ? undefined : takeAnswer(words, view);
  if (answer) return answer;
  const lost =
    standingIn === "blocked" ? replies.heldBack : standingIn && asks && replies.noUsableAnswer;
  const response = toMessage(words, { asks, isAnswer }, view);
  const isOfUse = response.page ?? response.tellsOfRun ?? response.reply === replies.dontKnow;
  if (!lost) return standingIn && !isOfUse ? {} : response;
  return isOfUse
    ? { ...response, reply: `${lost} ${response.reply}` }
    : { reply: `${lost} ${replies.smallerStep}` };
}

function toMessage(
  words: string,
  { asks, isAnswer }: { asks: boolean; isAnswer: boolean },
  view: BuiltinView,
): Response {
  const { record, pages, run } = view;
  const isGeneral = generalPart(words) !== undefined;
  const isOnChecks = !isGeneral && record.checks?.failures && !signs.namesError.test(words);
  if (isOnChecks && signs.wantsExpected.test(words)) return toExpected(words, view);
  if (!isGeneral && signs.proposesChange.test(words))
    return { reply: replies.tryTheChange, final: true };
  const isOwn =
    !isGeneral &&
    !isAnswer &&
    (signs.ownProgram.test(words) ||
      intentOf(words) === "personal" ||
      (!!run && namesPartOf(run, words)));
  const account = isOwn && (asks || signs.asksOutright.test(words)) && fromTheRun(words, view);
  if (account) return account;
  if (!isGeneral && signs.wantsNudge.test(words)) return {};
  if (!run?.recording.steps.length && signs.cannotBegin.test(words))
    return { reply: replies.dontKnow };
  // A page may be beside the point of a question about their own program, so a question follows it.
  const mayFit = isAnswer
    ? signs.namesError.test(words)
    : !(isOwn && run) || /error|exception/i.test(words);
  if (pages.forWords && mayFit) return withPage(pages.forWords, !isOwn && !isAnswer, view);
  if (saysDontKnow(words) || signs.discouraged.test(words)) return { reply: replies.dontKnow };
  if (!asks) return { reply: toStatement(view) };
  if (isOwn) return { reply: run ? replies.nothingMore : replies.cannotRead };
  return { reply: withTitles(replies.noPage, pages.near), general: true, final: true };
}

function withPage(page: PageName, general: boolean, { record, pages }: BuiltinView): Response {
  const isOnShow = tutorTurns(record)
    .slice(-2)
    .some((turn) => turn.page?.id === page.id);
  if (!isOnShow) return { reply: replies.pageMayHelp, page, general, final: general };
  const others = pages.near.filter(({ id }) => id !== page.id);
  return { reply: withTitles(replies.samePage, others), general, final: general };
}

/** The search often has the right page among its next few. */
function withTitles(reply: string, pages: readonly PageName[]): string {
  const titles = pages.slice(0, titlesOffered).map(({ title }) => `“${title}”`);
  if (titles.length === 0) return reply;
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(titles);
  return `${reply} You can also type the title of a page: ${list}.`;
}

/** What their program did, unless they have been told just that. */
function fromTheRun(
  words: string,
  { run, record, rules, pages }: BuiltinView,
): Response | undefined {
  const reply = run && allowsRung(rules, "trace") ? accountFor(words, run) : undefined;
  if (!reply || tutorTurns(record).some((turn) => turn.reply?.includes(reply))) return undefined;
  const told = { reply, rung: "trace", tellsOfRun: true, final: true } as const;
  if (run && nothingIsCalled(run)) return told;
  // Nobody means their program to stop with an error, so there is nothing to compare.
  if (run?.recording.outcome === "raised") return { ...told, page: pages.forError };
  const hasCompared = signs.statesExpected.test(words) && !wasAsked(differenceQuestion, record);
  return { ...told, question: hasCompared ? differenceQuestion : comparingQuestion(record) };
}

function toExpected(words: string, { record }: BuiltinView): Response {
  const failures = record.checks?.report.failures ?? [];
  const failure = failureNamedIn(words, failures) ?? failures[0];
  if (failure?.expected === undefined) return { reply: replies.expectedHidden };
  return {
    reply: `For ${quoteExactly(failure.input)}, the check wants ${quoteExactly(failure.expected)}.`,
  };
}

/** The answers that it can make use of: a plan, the input of a run, and whether the run suits the task. */
function takeAnswer(words: string, { record, canRecord }: BuiltinView): Response | undefined {
  if (saysDontKnow(words) || signs.discouraged.test(words)) return undefined;
  const asked = record.question?.turn;
  if (asked?.prediction) return { reply: replies.notAPrediction, final: true };
  if (asked?.question === differenceQuestion) {
    if (signs.seesNoDifference.test(words)) return { reply: replies.letsSee };
    return { reply: replies.tryIt, final: true };
  }
  if (isComparing(asked?.question)) {
    if (signs.agrees.test(words)) return { reply: replies.sameSoFar };
    if (signs.disagrees.test(words))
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
