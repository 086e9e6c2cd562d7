import dialogueInstructions from "../../prompts/dialogue.md";
import tutorInstructions from "../../prompts/tutor.md";
import { anchorOf } from "./anchors";
import { noteCare } from "./care";
import { decisionSchema, parseDecision, type Decision } from "./decision";
import { isRequest, type Anchor } from "./events";
import { strictSchema } from "./model";
import type { CallResult } from "./modelLine";
import { bounded, buildPacket, type PacketSource } from "./packet";
import type { Parts } from "./parts";
import { unansweredWords } from "./record";
import { wordsSaid } from "./text/spoken";
import { vet, type Vetted } from "./vetting";

/** A decision with nothing private or unguarded left in it. */
export interface Advice extends Pick<
  Decision,
  "action" | "obstacle" | "concept" | "rung" | "lookAgain"
> {
  call: number;
  reply?: string;
  question?: string;
  /** The lines that the words concern. */
  anchor?: Anchor;
  /** The model wanted to speak, and the guard let nothing through. */
  blocked: boolean;
  /** The reply is the host's fixed words of care, and not the model's. */
  caring?: boolean;
}

export type Situation = Omit<PacketSource, "scale" | "now" | "record" | "rules">;

const jsonSchema = strictSchema(decisionSchema);

/** Packet, model, schema, guard; then one rewrite if need be. Undefined when the model failed. */
export async function consult(
  situation: Situation,
  parts: Parts,
  signal: AbortSignal,
): Promise<Advice | undefined> {
  const { unread } = parts.log.record;
  const first = await decide(situation, undefined, parts, signal);
  if (!first.ok) return undefined;
  const caring = careFor(first, unread, parts);
  if (caring) return caring;
  const attempt = await adviceFrom(first.answer, first.id, situation, parts, signal);
  if (!attempt.advice.blocked) return attempt.advice;

  const rejected = { decision: first.answer, reasons: attempt.vetted.reasons };
  const second = await decide(situation, rejected, parts, signal);
  if (!second.ok) return withRemains(attempt.advice, attempt.vetted);
  const lateCare = second.answer.care === "safety" && careFor(second, unread, parts);
  if (lateCare) return lateCare;
  const sameObstacle = { ...second.answer, obstacle: "same" as const };
  const retry = await adviceFrom(sameObstacle, second.id, situation, parts, signal);
  // A rewrite is asked for other words, so it cannot turn a question into a completion.
  if (retry.advice.blocked || retry.advice.action !== first.answer.action) {
    return withRemains({ ...attempt.advice, call: second.id }, attempt.vetted);
  }
  return { ...retry.advice, obstacle: first.answer.obstacle };
}

/** Journals the care tag, and returns the fixed words that it calls for, if any. */
function careFor(
  { id, answer: { care, state } }: { id: number; answer: Decision },
  unread: boolean,
  parts: Parts,
): Advice | undefined {
  // Only the learner's own message can be tagged: never their code, and never their silence.
  // A sign of harm still counts when an outage made the model read it late.
  const theirs = care === "safety" ? unread : unansweredWords(parts.log.record) !== undefined;
  const reply = care && theirs && noteCare(care, parts);
  if (!reply) return undefined;
  parts.log.add({ type: "decided", call: id, action: "silent", state });
  const nothingElse = { obstacle: null, concept: null, rung: null, lookAgain: null };
  return { call: id, action: "silent", reply, caring: true, blocked: false, ...nothingElse };
}

/** A confirmation that passed is still worth showing when its question did not. */
function withRemains(advice: Advice, { reply }: Vetted): Advice {
  return { ...advice, reply, question: undefined };
}

function decide(
  situation: Situation,
  rejected: { decision: Decision; reasons: string[] } | undefined,
  parts: Parts,
  signal: AbortSignal,
): Promise<CallResult<Decision>> {
  const { line, log, clock } = parts;
  const input = (scale: number): { text: string; sent?: string; diff: string } => {
    const packet = buildPacket({
      ...situation,
      rules: parts.rules(),
      record: log.record,
      now: clock.now(),
      scale,
    });
    if (!rejected) return { text: JSON.stringify(packet), diff: packet.diff };
    const { decision, reasons } = rejected;
    const said = bounded(wordsSaid(decision), 600);
    return {
      text: JSON.stringify({ ...packet, rejected: { said, reasons } }),
      sent: JSON.stringify({ ...packet, rejected: { said: "[blocked text withheld]", reasons } }),
      diff: "",
    };
  };
  const spoke = log.record.unread || unansweredWords(log.record) !== undefined;
  return line.call(
    {
      purpose: rejected ? "rewrite" : "assess",
      trigger: situation.trigger,
      // The second part is dead weight until the learner speaks, and the first stays cacheable.
      instructions: spoke ? `${tutorInstructions}\n${dialogueInstructions}` : tutorInstructions,
      schema: jsonSchema,
      input,
      parse: parseDecision,
    },
    signal,
  );
}

async function adviceFrom(
  answer: Decision,
  call: number,
  { trigger, snapshot }: Situation,
  parts: Parts,
  signal: AbortSignal,
): Promise<{ advice: Advice; vetted: Vetted }> {
  const { action, state, note, obstacle, concept, rung, lookAgain } = answer;
  const placeholder = note === null ? undefined : "[private note withheld]";
  parts.log.add({ type: "decided", call, action, state, note: placeholder });
  if (note !== null) parts.notes.remember(note, snapshot, obstacle === "new");

  // Unasked, the tutor has one question to offer and nothing else.
  const decision = isRequest(trigger) ? answer : { ...answer, reply: null };
  const vetted = await vet(decision, call, snapshot, parts, signal);
  const { reply, question } = vetted;
  const blocked = decision.question
    ? !question
    : decision.reply !== null && !reply && action !== "complete";
  const anchor = (question ?? reply) ? anchorOf(decision, snapshot) : undefined;
  // The spare is the more general question, so the exact expression is not its to point at.
  if (anchor && vetted.isSpare) anchor.point = undefined;
  return {
    advice: {
      call,
      action,
      obstacle,
      concept,
      rung,
      lookAgain,
      reply,
      question,
      anchor,
      blocked,
    },
    vetted,
  };
}
