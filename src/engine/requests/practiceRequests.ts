import { randomUUID } from "node:crypto";
import { runSnippets, workOut } from "../../checks/practice/runSnippets";
import { newSessionId } from "../../journal/journalStore";
import { conceptById, concepts } from "../../learning/concepts";
import type { PracticeAnswer } from "../../learning/model/digest";
import { ConceptGraph } from "../../learning/model/graph";
import { Learner } from "../../learning/model/learner";
import { feedbackOn } from "../../learning/practice/feedback";
import { shown, type Item, type Reply } from "../../learning/practice/item";
import { itemOf } from "../../learning/practice/itemOf";
import { likelyLanguages, nextTemplate } from "../../learning/practice/nextTemplate";
import { faultOfVariant } from "../../learning/practice/soundness";
import { languageNames, type Template } from "../../learning/practice/template";
import { storedSeeds, Variant } from "../../learning/practice/variant";
import { loadHandbook } from "../../library/handbook/loadHandbook";
import { loadStoredKeys, loadTemplates } from "../../library/practice/loadPractice";
import { isMidTask } from "../../protocol/clientHelpers";
import type { Handlers } from "../../protocol/methods";
import type {
  PracticeFeedback,
  PracticeQuestion,
  practiceRequests,
  PracticeWish,
} from "../../protocol/practice";
import { bookIsClosed, refuse, type Refusal } from "../../tutor/refusal";
import type { SessionManager } from "../sessionManager";

const longestReply = 500;

export function practiceHandlers(manager: SessionManager): Handlers<keyof typeof practiceRequests> {
  const practice = new Practice(manager);
  return {
    "socratic/practiceQuestion": (wish, signal) => practice.ask(wish, signal),
    "socratic/practiceReply": ({ id, reply }, signal) => practice.mark(id, reply, signal),
  };
}

/** Quick questions, one at a time. No model is involved. */
class Practice {
  private open: { id: string; template: Template; item: Item } | undefined;
  /** This engine's own journal of answers, so that no session's file is ever written. */
  private journal: string | undefined;
  /** Answers that no journal took still steer the next question. */
  private readonly unsaved: PracticeAnswer[] = [];

  constructor(private readonly manager: SessionManager) {
    manager.onForget.push(() => this.unsaved.splice(0));
  }

  async ask(wish: PracticeWish, signal: AbortSignal): Promise<PracticeQuestion | Refusal> {
    const { digests } = await this.manager.digests.read();
    const answers = [...digests.flatMap(({ practice = [] }) => practice), ...this.unsaved].toSorted(
      (a, b) => a.time - b.time,
    );
    const situation = {
      learner: new Learner(digests, new ConceptGraph(concepts)),
      answers,
      now: Date.now(),
    };
    let next: ReturnType<typeof nextTemplate>;
    for (const language of wish.language ? [wish.language] : likelyLanguages(digests, situation)) {
      const offered = (await loadTemplates(language)).filter(
        ({ concept }) => concept === (wish.concept ?? concept),
      );
      if ((next = nextTemplate(offered, situation))) break;
    }
    if (!next) {
      const about = conceptById(wish.concept ?? "")?.title ?? wish.concept;
      const where = wish.language ? ` in ${languageNames[wish.language]}` : "";
      return refuse(
        "not-offered",
        `There are no questions on “${about}”${where}. Choose another concept or language.`,
      );
    }
    const { template, again } = next;
    const seed = answers.filter((it) => it.template === template.id).length;
    const item = await this.itemFor(template, seed, signal);
    const refusal = this.refusal();
    if (refusal) return refusal;
    this.open = { id: randomUUID(), template, item };
    const about = conceptById(template.concept)?.title ?? template.concept;
    return { ...item.question, id: this.open.id, language: template.language, about, again };
  }

  async mark(id: string, reply: Reply, signal: AbortSignal): Promise<PracticeFeedback | Refusal> {
    const { open } = this;
    const refusal = this.refusal();
    if (refusal) return refusal;
    if (open?.id !== id)
      return refuse("no-question", "That question is no longer open. Ask for another.");
    if (reply.kind === "type" && (reply.text.trim() === "" || reply.text.length > longestReply))
      return refuse("bad-input", `Type an answer, of at most ${longestReply} characters.`);
    const marking = open.item.mark(reply);
    if (!marking) return refuse("bad-input", "That answer does not fit this question. Try again.");
    this.open = undefined;

    const { id: template, language, concept, page = "" } = open.template;
    const { right, held, attempt } = marking;
    const misconception = held && { id: held.id, belief: held.belief };
    const result = right ? "right" : reply.kind === "unsure" ? "unsure" : "wrong";
    const unsaved = this.save({
      template,
      language,
      concept,
      result,
      guess: open.item.guess,
      misconception,
      time: Date.now(),
    });
    const [outcome] = attempt
      ? await this.ifInstalled(() => runSnippets(language, [attempt], signal))
      : [];
    if (outcome !== undefined) marking.facts.unshift({ label: "In your order", ...shown(outcome) });
    return {
      ...feedbackOn(marking, result, (await loadHandbook(language)).handbook.page(page)),
      unsaved,
    };
  }

  /** A question, or its page, could give away the task that is open. */
  private refusal(): Refusal | undefined {
    const view = this.manager.current?.view();
    if (view?.closedBook) return bookIsClosed;
    if (!isMidTask(view?.phase)) return undefined;
    return refuse(
      "not-complete",
      "Quick questions wait until your task is over. Finish it, or end its session.",
    );
  }

  /** The stored variants come first. After them the data is new where it can be run, and else comes round again. */
  private async itemFor(template: Template, seed: number, signal: AbortSignal): Promise<Item> {
    const { language, id } = template;
    const run = (): ReturnType<typeof workOut> =>
      workOut(language, [new Variant(template, seed)], signal);
    const [worked] = seed < storedSeeds ? [] : await this.ifInstalled(run);
    const fresh =
      worked && !faultOfVariant(worked) ? itemOf(worked.variant, worked.key) : undefined;
    if (fresh) return fresh;
    const key = (await loadStoredKeys(language))[id]?.[seed % storedSeeds];
    const stored = key && itemOf(new Variant(template, seed % storedSeeds), key);
    if (!stored) throw new Error(`The answers to ${id} are missing. Install Socratic Tutor again.`);
    return stored;
  }

  /** Running only adds to what is stored, so a missing or broken tool is no fault. */
  private async ifInstalled<Result>(run: () => Promise<Result[]>): Promise<Result[]> {
    return this.manager.settings.trusted ? run().catch(() => []) : [];
  }

  /** Gives what went wrong, if anything did. */
  private save(answer: PracticeAnswer): string | undefined {
    const { journals, settings } = this.manager;
    if (!settings.journal) return void this.unsaved.push(answer);
    const writer = journals.create((this.journal ??= `${newSessionId(answer.time)}-practice`));
    writer.append({ type: "practised", ...answer });
    writer.close();
    const { problem } = writer;
    if (problem === undefined) return undefined;
    writer.discard();
    this.journal = undefined;
    this.unsaved.push(answer);
    return `This answer was not saved: ${problem}.`;
  }
}
