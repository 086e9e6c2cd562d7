import { posix } from "node:path";
import type { GeneratedCases } from "../checks/generatedCases";
import { findOffers, fingerprintOf, givenTitle, type CheckOffer } from "../checks/offers";
import { runChecks } from "../checks/runChecks";
import type { CheckSubject } from "../checks/subject";
import { verifies } from "../checks/verifies";
import type { LearningEventOf } from "../learning/events";
import type { Approval, Settings } from "../protocol/messages";
import type { OfferedChecks } from "../protocol/methods";
import type { CheckResult, CheckSource } from "../tutor/completion/checkReport";
import { askForCases } from "../tutor/model/sideCalls";
import { refuse, type Refusal } from "../tutor/refusal";
import type { Session } from "../tutor/session";
import { isRival, notTheCourses } from "./course/rivalChecks";

const untrusted = refuse(
  "not-offered",
  "Checks run your code, so they are off in Restricted Mode. Trust this folder first.",
);
const changed = refuse(
  "changed",
  "The checks are no longer the ones that you approved. Set them up again to review them.",
);

export type KeptApproval = NonNullable<LearningEventOf<"checks-approved">["approval"]>;

export interface CheckSources {
  subject(): CheckSubject;
  settings(): Settings;
  /** A test command from the course or the exercise. */
  givenCommand(): string | undefined;
  /** The same, when it is the course that gives it. */
  courseCommand(): string | undefined;
  mayGenerate(): boolean;
  /** Keeps the learner's answer with the session. */
  noteApproval(approval: KeptApproval | undefined): void;
}

/** Holds the learner's approval, and runs nothing that differs from it. */
export class SessionChecks {
  hasLooked = false;
  /** The best checks that were found and are not approved. */
  private best: OfferedChecks | undefined;
  private wereSetUp = false;
  private approved: KeptApproval | undefined;
  private writing: { task: string; problem: Promise<string | undefined> } | undefined;

  constructor(
    private readonly session: Session,
    private readonly generated: GeneratedCases,
    private readonly sources: CheckSources,
  ) {}

  get onOffer(): string | undefined {
    return this.best?.title;
  }

  /** Those on offer, until the learner has approved some or switched them off. */
  get unasked(): OfferedChecks | undefined {
    return this.wereSetUp || this.approved ? undefined : this.best;
  }

  /** `typed` is the learner's own test command, which stands in for the one that their course gives. */
  async list(typed?: string, only?: CheckSource): Promise<OfferedChecks[]> {
    const offers = await this.described(typed, only);
    return offers.map((offer) => ({
      ...offer,
      command: spelledOut(offer.command),
      ...(isRival(offer, this.sources.courseCommand()) && { unavailable: notTheCourses }),
    }));
  }

  /** Leaves generated cases out: they are always on offer, and trying the sandbox is slow. */
  async lookForOffers(): Promise<void> {
    const sources = this.approved ? [] : (["command", "cases", "asserts"] as const);
    const offers = await Promise.all(sources.map((source) => this.list(undefined, source)));
    this.best = offers.flat().find(({ unavailable }) => !unavailable);
    this.hasLooked = true;
  }

  /** No approval switches the checks off. */
  async use(approval: Approval | undefined): Promise<Refusal | undefined> {
    if (await this.approvesRival(approval)) return refuse("course-rule", notTheCourses);
    const offer = approval && (await this.offerFor(approval));
    if (offer && "code" in offer) return offer;
    const { path } = this.sources.subject();
    this.approved = offer && {
      fingerprint: offer.fingerprint,
      command: approval.command,
      source: offer.source,
      path,
    };
    this.sources.noteApproval(this.approved);
    this.wereSetUp = true;
    this.writing = undefined;
    this.rerun();
    return undefined;
  }

  /** For a session that comes back. Should the checks have changed since, their report says so. */
  async restore(approval: KeptApproval): Promise<void> {
    const before = this.approved;
    const isRuledOut = await this.approvesRival(approval);
    if (this.approved !== before) return;
    this.approved = isRuledOut ? undefined : approval;
    this.rerun();
  }

  /** Switches off checks that were approved before the course set others. */
  async followCourse(): Promise<void> {
    const { approved } = this;
    if ((await this.approvesRival(approved)) && approved === this.approved)
      await this.use(undefined);
  }

  /** For when something that the checks read has changed outside the session's files. */
  rerun(): void {
    const { approved } = this;
    this.session.useChecks(approved && ((signal) => this.run(approved, signal)));
  }

  async dispute(caseId: string): Promise<void> {
    await this.generated.dispute(this.sources.subject(), caseId);
    this.rerun();
  }

  private async approvesRival(approval: Approval | undefined): Promise<boolean> {
    const courseCommand = this.sources.courseCommand();
    if (!approval || courseCommand === undefined) return false;
    const sources = ["command", "cases"] as const;
    const offers = await Promise.all(sources.map((it) => this.described(approval.command, it)));
    return offers
      .flat()
      .some((offer) => offer.fingerprint === approval.fingerprint && isRival(offer, courseCommand));
  }

  private async described(typed?: string, only?: CheckSource): Promise<OfferedChecks[]> {
    const command = typed ?? this.sources.givenCommand();
    const offers = await this.offers(command, only);
    const withoutCommand = command ? await this.offers(undefined, "command") : offers;
    const isDetected = ({ fingerprint }: CheckOffer): boolean =>
      withoutCommand.some((it) => it.fingerprint === fingerprint);
    // The course's own line may be spelled differently here, and so not be known by its words.
    const isCourses = ({ title }: { title: string }): boolean =>
      !typed && !!this.sources.courseCommand() && title === givenTitle;
    return offers.map(({ plan: _plan, ...offer }) => {
      if (offer.source !== "command" || (isDetected(offer) && !isCourses(offer))) return offer;
      return {
        ...offer,
        given: command,
        title: typed ? offer.title : "The exercise's test command",
      };
    });
  }

  private async offers(command?: string, only?: CheckSource): Promise<CheckOffer[]> {
    const { trusted, model } = this.sources.settings();
    if (!trusted) return [];
    const offers = await findOffers(this.sources.subject(), {
      command,
      only,
      codex: { codexPath: model.codexPath, searchDirs: model.searchDirs },
    });
    const noModel =
      model.provider === "builtin"
        ? "The built-in tutor cannot write cases. Choose a model first."
        : undefined;
    const unavailable = this.sources.mayGenerate()
      ? noModel
      : "Your course does not allow generated cases.";
    return offers.map((offer) =>
      offer.source === "generated" && unavailable ? { ...offer, unavailable } : offer,
    );
  }

  private async offerFor({
    fingerprint,
    command,
    source,
    path,
  }: Approval & Partial<KeptApproval>): Promise<CheckOffer | Refusal> {
    if (!this.sources.settings().trusted) return untrusted;
    const offer = (await this.offers(command, source)).find(
      (it) =>
        it.fingerprint === fingerprint || this.fingerprintBeforeRename(it, path) === fingerprint,
    );
    return offer?.unavailable ? refuse("not-offered", offer.unavailable) : (offer ?? changed);
  }

  /** A command that differs only in the name of the task's file is still the one that was approved. */
  private fingerprintBeforeRename(offer: CheckOffer, earlierPath = ""): string | undefined {
    const { source, command, fingerprint } = offer;
    const runsNoScript = fingerprintOf(source, command) === fingerprint;
    if (!earlierPath || !runsNoScript) return undefined;
    const name = posix.basename(this.sources.subject().path);
    return fingerprintOf(source, command.split(name).join(posix.basename(earlierPath)));
  }

  private async run(approval: KeptApproval, signal: AbortSignal): Promise<CheckResult> {
    const notRun = (output: string): CheckResult => ({
      report: {
        source: approval.source,
        outcome: "not-run",
        failures: [],
        output,
        conclusive: false,
      },
      secrets: { expected: [] },
    });
    const offer = await this.offerFor(approval).catch((error: Error) => error);
    if ("message" in offer) return notRun(offer.message);
    const problem = offer.source === "generated" ? await this.writeCases() : undefined;
    if (problem) return notRun(problem);
    const { report, secrets } = await runChecks(offer, this.sources.subject(), {
      signal,
      generated: this.generated,
    });
    const conclusive = verifies(report, {
      command: approval.command,
      given: this.sources.givenCommand(),
      path: this.sources.subject().path,
    });
    return { report: { ...report, conclusive }, secrets };
  }

  /** One attempt for each task, so that a failure does not cost a call at every revision. */
  private writeCases(): Promise<string | undefined> {
    const subject = this.sources.subject();
    if (this.writing?.task === subject.task) return this.writing.problem;
    const { lentModel } = this.session;
    const { signal } = lentModel.startJob();
    const problem = this.generated
      .ensure(
        subject,
        (request) => askForCases(request, lentModel, signal),
        signal,
        this.sources.settings().model,
      )
      .then((result) => {
        if (signal.aborted && this.writing?.problem === problem) this.writing = undefined;
        return result.ok ? undefined : result.message;
      });
    this.writing = { task: subject.task, problem };
    return problem;
  }
}

/** Dropping an invisible character from a command under approval would hide part of it. */
function spelledOut(command: string): string {
  return command.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`,
  );
}
