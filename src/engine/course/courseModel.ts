import {
  allowsModel,
  describeProviders,
  suggestedModel,
  type SuggestedModel,
} from "../../classroom/course/providers";
import { baseUrlOf } from "../../models/address";
import { describeDestination } from "../../models/destination";
import type { CourseView } from "../../protocol/course";
import type { ModelChoice, Settings } from "../../protocol/messages";
import { answerTo, saveAnswer, type CourseAnswer } from "./courseAnswers";
import type { CourseFile } from "./courseFile";
import { placeOfModel } from "./modelPlace";

export interface Suggestion extends SuggestedModel {
  destination: string;
  /** Whether the file names it as its model, and does not just allow it. */
  isNamed: boolean;
}

/** While the suggestion is "unanswered", no model at all is used. */
type Standing = "own" | "refused" | "unanswered" | "joined";

/** Which model a course's files may go to: the learner's own, the course's, or none. */
export class CourseModel {
  suggestion: Suggestion | undefined;
  private file: CourseFile | undefined;
  private answer: CourseAnswer | undefined;
  private typedKey: { server: string; apiKey: string } | undefined;
  /** Kept between rereadings, because it can take a look at Codex's own settings. */
  private verdict: { choice: ModelChoice; allowed: boolean } | undefined;

  /** All that a rereading may change. */
  get state(): unknown {
    return [this.answer, this.verdict?.allowed];
  }

  /** Reads the answer afresh too, so that one given in any window holds in all. */
  follow(file: CourseFile | undefined): void {
    this.file = file;
    const model = file && suggestedModel(file.course);
    this.suggestion = model && {
      ...model,
      destination: describeDestination(choiceOf(model)),
      isNamed: file.course.model !== undefined,
    };
    this.answer = this.suggestion && answerTo(this.question);
    if (this.verdict) this.judge(this.verdict.choice);
  }

  allows(choice: ModelChoice): boolean {
    const rules = this.file?.course.providers;
    return !rules || allowsModel(rules, placeOfModel(choice));
  }

  standing(own: ModelChoice): Standing {
    const { suggestion, answer } = this;
    const isAllowed = this.verdict?.choice === own ? this.verdict.allowed : this.judge(own);
    const usual = isAllowed ? "own" : "refused";
    if (!suggestion) return usual;
    if (answer) {
      const stands = own.isDefault || !isAllowed || answer.own === nameOf(own);
      return answer.accepted && stands ? "joined" : usual;
    }
    const isThere =
      own.provider === "openai" &&
      baseUrlOf(own.endpoint)?.href === baseUrlOf(suggestion.server)?.href;
    // A course that only allows a server has no quarrel with another model that it allows.
    const isContent = isThere || (!suggestion.isNamed && own.provider !== "builtin");
    return isAllowed && isContent ? "own" : "unanswered";
  }

  choiceFor(settings: Settings): ModelChoice {
    const { model: own } = settings;
    const standing = this.standing(own);
    if (standing === "own") return own;
    if (standing !== "joined" || !this.suggestion) return { provider: "builtin" };
    const { codexPath, searchDirs, timeoutMs } = own;
    const apiKey = this.keyIn(settings);
    return { ...choiceOf(this.suggestion), apiKey, codexPath, searchDirs, timeoutMs };
  }

  /** Only a key that was given for this server, or for courses, and never one for another. */
  keyIn({ keys }: Settings): string | undefined {
    const { suggestion, typedKey, answer } = this;
    if (!suggestion) return undefined;
    if (typedKey?.server === suggestion.server) return typedKey.apiKey;
    const stored = keys?.[new URL(suggestion.server).origin] ?? answer?.apiKey;
    return stored ?? (process.env.SOCRATIC_COURSE_KEY?.trim() || undefined);
  }

  /** Throws when the answer cannot be saved, and then nothing has changed. */
  decide(accepted: boolean, own: ModelChoice): void {
    this.save({ ...this.answer, accepted, own: nameOf(own) });
  }

  useKey(apiKey: string, keep: boolean): void {
    if (keep) this.save({ accepted: true, ...this.answer, apiKey });
    this.typedKey = this.suggestion && { server: this.suggestion.server, apiKey };
  }

  /** Why the built-in tutor stands in. Someone who chose no model needs only the invitation. */
  refusal(own: ModelChoice): Pick<CourseView, "modelRefused" | "choseNoModel"> {
    const standing = this.standing(own);
    const isOverruled = standing === "unanswered" && !own.isDefault && !this.verdict?.allowed;
    if (standing !== "refused" && !isOverruled) return {};
    const { mistakes = [], course } = this.file ?? {};
    const rules = course?.providers ?? [];
    if (own.isDefault && rules.every((rule) => rule.toLowerCase() === "builtin")) return {};
    const reason = mistakes.some(({ hides }) => hides?.includes("providers"))
      ? "While the course file has a mistake, no model is used"
      : `Your course allows only ${describeProviders(rules)}`;
    const meanwhile = own.isDefault
      ? "Until you choose one, the built-in tutor helps you."
      : "The built-in tutor stands in, and nothing goes to the model that you chose.";
    return { modelRefused: `${reason}. ${meanwhile}`, choseNoModel: own.isDefault };
  }

  private get question(): string[] {
    const { server = "", destination = "" } = this.suggestion ?? {};
    return [this.file?.path ?? "", server, destination];
  }

  private save(answer: CourseAnswer): void {
    if (!this.suggestion) return;
    saveAnswer(this.question, answer);
    this.answer = answerTo(this.question);
  }

  private judge(choice: ModelChoice): boolean {
    this.verdict = { choice, allowed: this.allows(choice) };
    return this.verdict.allowed;
  }
}

function choiceOf({ server, name }: SuggestedModel): ModelChoice & { provider: "openai" } {
  return { provider: "openai", endpoint: server, model: name };
}

function nameOf({ provider, endpoint, model, isDefault }: ModelChoice): string {
  return isDefault ? "" : JSON.stringify([provider, endpoint, model]);
}
