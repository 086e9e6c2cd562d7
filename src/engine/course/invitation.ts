import { hostOf } from "../../models/address";
import type { CourseInvitation } from "../../protocol/course";
import type { Settings } from "../../protocol/messages";
import type { OfferedChecks, Params } from "../../protocol/methods";
import { fileProblem } from "../../system/fileProblem";
import { refuse, type Refusal } from "../../tutor/refusal";
import type { Session } from "../../tutor/session";
import type { SessionView } from "../../tutor/view/sessionView";
import type { SessionChecks } from "../sessionChecks";
import { keyFor } from "./alertConsent";
import { answerTo, saveAnswer } from "./courseAnswers";
import type { SessionCourse } from "./sessionCourse";

interface Parts {
  session: Session;
  course: SessionCourse;
  checks: SessionChecks;
  /** The learner's own, before the course has its say. */
  settings(): Settings;
  /** Puts a changed model to use. */
  reconfigure(): void;
}

const longestKey = 8_000;

/** The one card that asks for all that a course needs agreeing to: its server, and its checks. */
export class Invitation {
  /** Approving takes a moment, in which the same checks must not be asked about again. */
  private isApproving = false;

  constructor(private readonly parts: Parts) {}

  view({ phase, outage }: SessionView): CourseInvitation | undefined {
    const { course, checks } = this.parts;
    const settings = this.parts.settings();
    const { suggestion } = course.model;
    const standing = course.model.standing(settings.model);
    // A card that gained its checks a moment later could be accepted unread.
    if (phase === "ended" || (phase === "active" && !checks.hasLooked)) return undefined;
    const hasKey = course.model.keyIn(settings) !== undefined;
    if (suggestion && standing === "joined" && outage?.kind === "signed-out") {
      const { server, keyHelp: help } = suggestion;
      const key = { server, host: hostOf(server), help, wasRefused: hasKey };
      return { id: keyFor("key", server), key };
    }
    const offer = this.checksToAsk();
    const model = suggestion &&
      standing === "unanswered" && {
        name: suggestion.name,
        destination: suggestion.destination,
        hasKey,
      };
    if (!model && !offer) return undefined;
    return {
      id: keyFor(JSON.stringify([model && suggestion.server, model, offer?.fingerprint])),
      model: model || undefined,
      command: offer?.command,
    };
  }

  async answer(given: Params<"socratic/join">): Promise<Refusal | undefined> {
    const { course, checks, session } = this.parts;
    const { id, accepted, keepKey = false } = given;
    const [shown, offer] = [this.view(session.view()), this.checksToAsk()];
    if (shown?.id !== id)
      return refuse(
        "changed",
        "What your course asks for has changed. Read it, then answer again.",
      );
    const apiKey = given.apiKey?.trim() ?? "";
    if (shown.key && accepted && !(/^[!-~]+$/.test(apiKey) && apiKey.length <= longestKey))
      return refuse(
        "bad-input",
        "That is not a key. Paste it alone, with no spaces or other words.",
      );
    try {
      if (shown.key && accepted) course.model.useKey(apiKey, keepKey);
      else if (shown.key || shown.model) course.model.decide(accepted, this.parts.settings().model);
      if (offer && !shown.key && !accepted) saveAnswer(this.questionOn(offer), { accepted });
    } catch (error) {
      return refuse("storage", `${fileProblem("save your answer", error)} Nothing has changed.`);
    }
    this.parts.reconfigure();
    // The same key again changes no setting, and may have been switched on meanwhile.
    if (shown.key && session.view().outage) session.act({ kind: "retry" });
    if (!offer || shown.key || !accepted) return undefined;
    this.isApproving = true;
    return checks
      .use({ fingerprint: offer.fingerprint, command: offer.given })
      .finally(() => (this.isApproving = false));
  }

  /** Checks that were only found in the project are asked about along with a server, never alone. */
  private checksToAsk(): OfferedChecks | undefined {
    const { course, checks } = this.parts;
    const offer = this.isApproving ? undefined : checks.unasked;
    const isJoining = course.model.standing(this.parts.settings().model) === "unanswered";
    if (!offer || isJoining) return offer;
    return course.assignment.command && !answerTo(this.questionOn(offer)) ? offer : undefined;
  }

  private questionOn({ fingerprint }: OfferedChecks): string[] {
    return [this.parts.course.path ?? "", fingerprint];
  }
}
