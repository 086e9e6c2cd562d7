import type { GuardContext } from "../../guard/types";
import type { Rung } from "../model/decision";
import { saysDontKnow } from "./learnerIntent";
import { tutorTurns, unansweredWords, type SessionRecord } from "../state/record";
import { allowsRung, type TeachingRules } from "../rules";
import { isEcho, isSameQuestion } from "../text/likeness";
import { praisesWork } from "./praise";
import { wordsOfTurn } from "./turnText";
import { wordsIn } from "../text/words";

const credit =
  /\byou(?:'ve| have)? (?:just )?(?:worked|figured|found|spotted|discovered|reali[sz]ed|noticed|identified)\b|\byour (?:insight|reasoning|discovery)\b|\b(?:good|great|nice) (?:catch|thinking|insight|reasoning)\b/i;

/** These scripts often ask without a question mark. */
const questionMark = /[?？؟\p{Script=Greek}\p{Script=Thai}\p{Script=Hiragana}\p{Script=Armenian}]/u;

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
  if (isQuestion && !questionMark.test(text)) return "It asks nothing.";
  if (isQuestion && wasAsked(text, record)) return "It has been asked before.";
  if (!isQuestion && /[?？؟]/.test(text.replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, "")))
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
  guardContext: GuardContext,
  rules: TeachingRules,
): string | undefined {
  if (!allowsRung(rules, rung)) return "It gives more help than the course allows.";
  const learnerSaid =
    guardContext.history?.filter(({ role }) => role === "learner").map((turn) => turn.text) ?? [];
  return mentionsUntaught(text, [guardContext.task, guardContext.code, ...learnerSaid], rules)
    ? "It brings up something that the course has not taught yet."
    : undefined;
}

/** `seen` is what the learner already has before them, which the tutor may therefore mention. */
export function mentionsUntaught(text: string, seen: string[], rules: TeachingRules): boolean {
  if (rules.notYetTaught.length === 0) return false;
  const phrase = (words: string): string =>
    ` ${wordsIn(words)
      .map((word) => word.replace(/s$/, ""))
      .join(" ")} `;
  const known = seen.join(" ");
  const holds = (words: string, construct: string): boolean => {
    // In a course file that was not UTF-8, U+FFFD stands for any letter outside ASCII.
    const blur = (it: string): string =>
      construct.includes("\uFFFD")
        ? it.normalize("NFC").replace(/[\p{L}\uFFFD](?<![a-z])/giu, "x")
        : it;
    return phrase(blur(words)).includes(phrase(blur(construct)));
  };
  return rules.notYetTaught.some((it) => phrase(it).trim() && holds(text, it) && !holds(known, it));
}
