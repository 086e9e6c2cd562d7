import type { View } from "../protocol/methods";
import { approvalTerms, invitationWords } from "../protocol/wording";
import { exactLines, line, type Line } from "./blocks";
import { outcomeOf, yesOrNo, type Context, type Outcome } from "./dialog";

export function invitationLines(view: View): Line[] {
  const invitation = view.course?.invitation;
  if (!invitation) return [];
  const { title, sentences } = invitationWords(view, invitation);
  const { command, key } = invitation;
  const how = key
    ? "Type /join, a space and your key. It is kept in your data folder. /join no goes on without it."
    : "Type /join to accept, or /join no.";
  return [
    line(title, "strong"),
    ...sentences.map((sentence) => line(sentence)),
    ...(command ? [...exactLines(command, "question"), line(approvalTerms, "muted")] : []),
    line(how, "strong"),
  ];
}

/** A command of its own, since a bare “yes” may have been meant for the tutor. */
export async function joinCourse(context: Context, argument: string): Promise<Outcome> {
  const invitation = context.view.course?.invitation;
  if (!invitation)
    return { refused: "No course is waiting for an answer. /model lists its model." };
  const { id, key } = invitation;
  const agreed = argument === "" || yesOrNo(argument);
  if (key && agreed) return { refused: "Type /join, a space and your key." };
  if (!key && agreed === undefined) return { refused: "Type /join alone to accept, or /join no." };
  const accepted = agreed !== false;
  const apiKey = key && accepted ? argument : undefined;
  return outcomeOf(
    await context.request("socratic/join", { id, accepted, apiKey, keepKey: true }),
    accepted ? undefined : "Declined. /model and /checks offer them again.",
  );
}
