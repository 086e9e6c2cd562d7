import dialogueInstructions from "../../../prompts/dialogue.md";
import recordingInstructions from "../../../prompts/recording.md";
import tutorInstructions from "../../../prompts/tutor.md";
import whenToSpeak from "../../../prompts/when-to-speak.md";
import { pagesForModel } from "../handbook/pagesOnOffer";
import { digestOf } from "../steps/digest";
import type { Withheld } from "../state/privateNotes";
import { unansweredWords } from "../state/record";
import type { SessionContext } from "../state/sessionContext";
import { decisionSchema, parseDecision, type Decision } from "./decision";
import { strictSchema } from "./model";
import type { CallResult } from "./modelQueue";
import { bounded, buildPacket, messagesToRead, type PacketSource } from "./packet";

export type Situation = Omit<PacketSource, "scale" | "now" | "record" | "rules">;

const jsonSchema = strictSchema(decisionSchema);
const longestWithheld = 600;
const longestDigest = 1_000;

/** Asks the model for a decision. With `rejected`, it is asked to say the same turn another way. */
export async function decide(
  situation: Situation,
  rejected: Withheld | undefined,
  context: SessionContext,
  signal: AbortSignal,
): Promise<CallResult<Decision> & { unread: number }> {
  const { calls, log, clock, notes } = context;
  const { record } = log;
  const notShown = rejected ? [] : notes.notShown;
  const run = context.stepper.currentRun();
  let shown = 0;
  const input = (scale: number): { text: string; sent: string; diff: string } => {
    shown = messagesToRead(record, scale).length;
    const packet = buildPacket({
      ...situation,
      rules: context.rules(),
      record,
      now: clock.wallTime(),
      scale,
    });
    const pages = pagesForModel(context);
    const written = (show: (said: string) => string): string => {
      const told = ({ said, reasons }: Withheld): Withheld => ({ said: show(said), reasons });
      return JSON.stringify({
        ...packet,
        recording: run && bounded(digestOf(run, longestDigest * scale), longestDigest * scale),
        pages,
        notShown: notShown.length > 0 ? notShown.map(told) : undefined,
        rejected: rejected && told(rejected),
      });
    };
    return {
      text: written((said) => bounded(said, longestWithheld * scale)),
      sent: written(() => "[blocked text withheld]"),
      diff: rejected ? "" : packet.diff,
    };
  };
  // Each part is sent only when it applies, and the first stays cacheable.
  const instructions = [
    tutorInstructions,
    situation.trigger !== "reply" && whenToSpeak,
    run && recordingInstructions,
    (record.unread.length > 0 || unansweredWords(record) !== undefined) && dialogueInstructions,
  ];
  const result = await calls.call(
    {
      purpose: rejected ? "rewrite" : "assess",
      trigger: situation.trigger,
      instructions: instructions.filter(Boolean).join("\n"),
      schema: jsonSchema,
      input,
      parse: parseDecision,
    },
    signal,
  );
  if (result.ok) notes.modelWasTold(notShown);
  return { ...result, unread: record.unread.length - shown };
}
