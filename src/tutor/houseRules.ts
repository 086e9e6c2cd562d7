import type { GuardContext } from "../guard/types";
import type { Rung } from "./decision";
import { saysDontKnow } from "./plainWords";
import { tutorTurns, unansweredWords, type SessionRecord } from "./record";
import { allowsRung, type TeachingRules } from "./rules";
import { isEcho, isSameQuestion } from "./text/likeness";
import { praisesWork } from "./text/praise";
import { wordsOfTurn } from "./text/spoken";
import { wordsIn } from "./text/wording";

const credit =
  /\byou(?:'ve| have)? (?:just )?(?:worked|figured|found|spotted|discovered|reali[sz]ed|noticed|identified)\b|\byour (?:insight|reasoning|discovery)\b|\b(?:good|great|nice) (?:catch|thinking|insight|reasoning)\b/i;

/** These scripts often ask without a question mark. */
const asksSomething =
  /[?？؟\p{Script=Greek}\p{Script=Thai}\p{Script=Hiragana}\p{Script=Armenian}]/u;

export function wasAsked(question: string, record: SessionRecord): boolean {
  return tutorTurns(record).some(
    (turn) => turn.question && isSameQuestion(turn.question, question),
  );
}

/** Why a text that leaks nothing is still not fit to say at this point of the session. */
export function objectionTo(
  text: string,
  isQuestion: boolean,
  record: SessionRecord,
): string | undefined {
  if (isQuestion && !asksSomething.test(text)) return "It asks nothing.";
  if (isQuestion && wasAsked(text, record)) return "It has been asked before.";
  if (!isQuestion && /[?？؟]/.test(text.replace(/`[^`]*`/g, "")))
    return "A reply may not hold a question.";
  if (record.checks?.failures && praisesWork(text)) return "It praises code that fails a check.";
  const words = unansweredWords(record);
  const notTheirOwn =
    words !== undefined &&
    (saysDontKnow(words) || tutorTurns(record).some((turn) => isEcho(words, wordsOfTurn(turn))));
  if (notTheirOwn && credit.test(text))
    return "It credits reasoning that the learner did not give.";
  return undefined;
}

export function courseObjection(
  text: string,
  rung: Rung | null,
  context: GuardContext,
  rules: TeachingRules,
): string | undefined {
  if (!allowsRung(rules, rung)) return "It gives more help than the course allows.";
  const learnerSaid =
    context.history?.filter(({ role }) => role === "learner").map((turn) => turn.text) ?? [];
  const phrase = (words: string): string =>
    ` ${wordsIn(words)
      .map((word) => word.replace(/s$/, ""))
      .join(" ")} `;
  const [said, known] = [
    phrase(text),
    phrase([context.task, context.code, ...learnerSaid].join(" ")),
  ];
  const untaught = rules.notYetTaught
    .map(phrase)
    .some((it) => it.trim() && said.includes(it) && !known.includes(it));
  return untaught ? "It brings up something that the course has not taught yet." : undefined;
}
