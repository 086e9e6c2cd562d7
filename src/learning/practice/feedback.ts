import type { HandbookPage } from "../../tutor/handbook/page";
import type { PracticeAnswer } from "../model/digest";
import type { Marking } from "./item";

export interface Feedback extends Pick<Marking, "right" | "facts"> {
  verdict: string;
  /** A misconception, with the words that lead up to it. */
  idea?: { lead: string; belief: string; correction: string };
  /** After an answer that was not right. `body` is Markdown. */
  page?: { title: string; body: string };
}

const verdicts = { right: "Right.", wrong: "Not this time.", unsure: "Here is how it goes." };

export function feedbackOn(
  { right, facts, held, trap }: Marking,
  result: PracticeAnswer["result"],
  page: HandbookPage | undefined,
): Feedback {
  const { belief, correction = "" } = held ?? trap ?? {};
  const lead = held ? "You may be thinking:" : "The trap here is to think:";
  return {
    right,
    verdict: verdicts[result],
    facts,
    idea: right || belief === undefined ? undefined : { lead, belief, correction },
    page: page && !right ? { title: page.title, body: page.body } : undefined,
  };
}
