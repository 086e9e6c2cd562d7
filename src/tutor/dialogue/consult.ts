import { replies } from "../builtin/questions";
import { allowedPage, type PageName } from "../handbook/pagesOnOffer";
import { decide, type Situation } from "../model/decide";
import type { Decision, Rung } from "../model/decision";
import type { RunInput } from "../steps/format";
import { suggestedByModel } from "../steps/inputs";
import { allowsRung } from "../rules";
import { anchorOf } from "../source/anchors";
import { isRequest, type Anchor } from "../state/events";
import type { Withheld } from "../state/privateNotes";
import { unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { noteCare } from "./care";
import { answerInGeneral } from "./generalAnswer";
import { isQuestion } from "./learnerIntent";
import { wordsSaid } from "./turnText";
import { vet, type Draft } from "./vetting";

/** Words that have passed the guard. */
interface Turn {
  call: number;
  reply?: string;
  question?: string;
  page?: PageName;
  rung?: Rung;
  /** The lines that the words concern. */
  anchor?: Anchor;
  input?: RunInput;
  /** A moment of the recorded run to show, and perhaps a variable to predict there. */
  moment?: { step: number; variable: string | null };
}

/** A decision with nothing private or unguarded left in it. */
export interface Advice
  extends
    Turn,
    Partial<Pick<Decision, "obstacle" | "concept" | "lookAgain" | "messageKind" | "plan">> {
  action: Decision["action"];
  /** The model wanted to speak, and the guard let nothing through. */
  blocked?: boolean;
  /** The reply is the host's fixed words of care, and not the model's. */
  caring?: boolean;
}

interface Answer {
  id: number;
  answer: Decision;
  /** How many of the learner's messages have yet to be shown to a model whole. */
  unread?: number;
}

type Rejection = Withheld & { toQuestionAlone: boolean };

/** One look: the model's decision, and a second try if its words are blocked. Undefined if it failed. */
export function consult(
  situation: Situation,
  context: SessionContext,
  signal: AbortSignal,
): Promise<Advice | undefined> {
  return new Consultation(situation, context, signal).run();
}

class Consultation {
  private readonly hadUnread: boolean;
  private readonly words: string | undefined;

  constructor(
    private readonly situation: Situation,
    private readonly context: SessionContext,
    private readonly signal: AbortSignal,
  ) {
    this.hadUnread = context.log.record.unread.length > 0;
    this.words = unansweredWords(context.log.record);
  }

  async run(): Promise<Advice | undefined> {
    const first = await decide(this.situation, undefined, this.context, this.signal);
    if (!first.ok) return undefined;
    const caring = this.careFor(first);
    if (caring) return caring;
    const { action, obstacle, concept, lookAgain, plan } = first.answer;
    const messageKind = this.kindOfMessage(first.answer);
    const advice = { call: first.id, action, obstacle, concept, lookAgain, messageKind, plan };

    this.note(first, obstacle === "new");
    const turn = await this.vetted(first);
    const passed = "reasons" in turn ? undefined : turn;
    // A finished task is talked through freely, so its reply needs no second try.
    if (action === "complete") return { ...advice, ...passed };
    const hasAnswer = "reasons" in turn ? turn.toQuestionAlone && first.answer.reply : turn.reply;
    // A call that sees no task would not know where a course wants the help to stop.
    if (messageKind === "general" && !hasAnswer && allowsRung(this.context.rules(), "explain")) {
      const answer = await answerInGeneral(this.situation.snapshot, this.context, this.signal);
      const page = allowedPage(first.answer.page, this.context);
      if (answer) return { ...advice, action: "silent", ...answer, page };
      // "Can you draw it" may make no sense without the rest, so the model gets its rewrite after all.
      if (!("reasons" in turn)) return { ...advice, blocked: true };
    }
    return { ...advice, ...("reasons" in turn ? await this.rewritten(first, turn) : turn) };
  }

  private async rewritten(first: Answer, rejection: Rejection): Promise<Partial<Advice>> {
    const second = await decide(this.situation, rejection, this.context, this.signal);
    const lateCare = second.ok && second.answer.care === "safety" && this.careFor(second);
    if (lateCare) return lateCare;
    if (second.ok) this.note(second, false);
    // A rewrite is asked for other words, so it cannot turn a question into a completion.
    if (second.ok && second.answer.action !== "complete") {
      const turn = await this.vetted(second);
      if (!("reasons" in turn) && wordsSaid(turn) && (turn.reply || !this.owesReply(first)))
        return turn;
    }
    const call = second.ok ? second.id : first.id;
    // A reply that passed is still worth showing when no question to go with it did.
    if (rejection.toQuestionAlone && this.owesReply(first)) {
      const alone = await this.vetted({ id: call, answer: { ...first.answer, question: null } });
      if (!("reasons" in alone))
        return { ...alone, reply: `${alone.reply} ${replies.questionHeldBack}`, rung: undefined };
    }
    return { call, blocked: true };
  }

  /** The learner wrote something, and the model had an answer to it. A bare question will not do. */
  private owesReply({ answer }: Answer): boolean {
    return this.words !== undefined && answer.reply !== null;
  }

  /** A reply and its question pass or fail together. The spare replaces only a question that is alone. */
  private async vetted({ id: call, answer }: Answer): Promise<Turn | Rejection> {
    const { context, situation } = this;
    const [reply, question] = [answer.reply ?? undefined, answer.question ?? undefined];
    const rung = answer.rung ?? undefined;
    const maySpeakFreely = isRequest(situation.trigger) || this.mayExplainUnasked(answer);
    if (reply && !maySpeakFreely) {
      if (!question) return { call };
      const reasons = ["They did not ask, so give one question that stands alone, and no reply."];
      return this.withhold({ reply, question }, { reasons, toQuestionAlone: false });
    }

    const draft: Draft = { call, reply, question, rung };
    // A general answer holds whatever happens to the code, so it has no lines to go stale with.
    const isGeneral = answer.messageKind === "general" && !question;
    const anchor = isGeneral ? undefined : anchorOf(answer, situation.snapshot);
    const page = maySpeakFreely ? allowedPage(answer.page, context) : undefined;
    const objection = await vet(draft, situation.snapshot, context, this.signal);
    // A page needs a word to introduce it.
    const introduced = reply ?? (page && replies.pageMayHelp);
    if (!objection)
      return { ...draft, reply: introduced, anchor, page, ...this.waysToWatch(answer) };
    const rejection = this.withhold(draft, objection);
    if (reply || !answer.spare) return rejection;

    const spare: Draft = { call, question: answer.spare, rung, isSpare: true };
    if (await vet(spare, situation.snapshot, context, this.signal)) return rejection;
    // The spare is more general, so neither the blocked question's rung nor its expression is its own.
    const lines = anchor && { ...anchor, point: undefined };
    return { call, question: spare.question, rung: "orient", anchor: lines };
  }

  private waysToWatch({
    input,
    question,
    step,
    predict,
  }: Decision): Pick<Turn, "input" | "moment"> {
    const { recorder } = this.context.stepper;
    return {
      input:
        recorder &&
        suggestedByModel(input, question ?? undefined, (call) => recorder.isLiteralCall(call)),
      moment: step === null ? undefined : { step, variable: predict },
    };
  }

  /** When its questions on one obstacle are not working, the tutor may give the general idea. */
  private mayExplainUnasked({ rung, obstacle, question }: Decision): boolean {
    const hasAsked = this.context.log.record.obstacle.rungs.length > 0;
    return rung === "explain" && question !== null && obstacle !== "new" && hasAsked;
  }

  private withhold(draft: Omit<Draft, "call">, objection: Omit<Rejection, "said">): Rejection {
    const said = wordsSaid(draft);
    this.context.notes.withhold({ said, reasons: objection.reasons });
    return { said, ...objection };
  }

  private note(
    { id: call, answer: { action, state, note }, unread }: Answer,
    newObstacle: boolean,
  ): void {
    const placeholder = note === null ? undefined : "[private note withheld]";
    this.context.log.add({ type: "decided", call, action, state, note: placeholder, unread });
    if (note !== null) this.context.notes.remember(note, this.situation.snapshot, newObstacle);
  }

  /** Where a model does not say, a question that the handbook answers is a general one. */
  private kindOfMessage({ messageKind }: Decision): Decision["messageKind"] {
    if (this.words === undefined || !isRequest(this.situation.trigger)) return null;
    if (messageKind) return messageKind;
    return isQuestion(this.words) && this.context.handbook().find(this.words) ? "general" : null;
  }

  /** Journals the care tag, and returns the fixed words that it calls for, if any. */
  private careFor({ id, answer: { care, state }, unread }: Answer): Advice | undefined {
    // Only the learner's own message can be tagged: never their code, and never their silence.
    // A sign of harm still counts when an outage made the model read it late.
    const theirs = care === "safety" ? this.hadUnread : this.words !== undefined;
    const reply = care && theirs && noteCare(care, this.context);
    if (!reply) return undefined;
    this.context.log.add({ type: "decided", call: id, action: "silent", state, unread });
    return { call: id, action: "silent", reply, caring: true };
  }
}
