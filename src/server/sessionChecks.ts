import type { GeneratedCases } from "../checks/generatedCases";
import { findOffers, type CheckOffer } from "../checks/offers";
import { runChecks } from "../checks/runChecks";
import type { CheckSubject } from "../checks/subject";
import { namesTests } from "../checks/testFiles";
import type { Approval, Settings } from "../protocol/messages";
import type { OfferedChecks, Problem } from "../protocol/methods";
import type { CheckReport, CheckResult, CheckSource } from "../tutor/checks";
import type { Session } from "../tutor/session";

const untrusted =
  "Checks run your code, so they are off in Restricted Mode. Trust this folder first.";
const changed =
  "The checks are no longer the ones that you approved. Set them up again to review them.";

export interface CheckSources {
  subject(): CheckSubject;
  settings(): Settings;
  /** A test command from the course or the exercise. */
  givenCommand(): string | undefined;
  mayGenerate(): boolean;
}

/** Holds the learner's approval, and runs nothing that differs from it. */
export class SessionChecks {
  /** The title of the best checks that were found and are not approved. */
  onOffer: string | undefined;
  private approved: (Approval & { source: CheckSource }) | undefined;
  private writing: { task: string; problem: Promise<string | undefined> } | undefined;

  constructor(
    private readonly session: Session,
    private readonly generated: GeneratedCases,
    private readonly sources: CheckSources,
  ) {}

  /** `typed` is the learner's own test command, which stands in for the one that their course gives. */
  async list(typed?: string, only?: CheckSource): Promise<OfferedChecks[]> {
    const command = typed ?? this.sources.givenCommand();
    const offers = await this.offers(command, only);
    const withoutCommand = command ? await this.offers(undefined, "command") : offers;
    const isDetected = ({ fingerprint }: CheckOffer): boolean =>
      withoutCommand.some((it) => it.fingerprint === fingerprint);
    return offers.map(({ plan: _plan, ...offer }) => {
      if (offer.source !== "command" || isDetected(offer)) return offer;
      return {
        ...offer,
        given: command,
        title: typed ? offer.title : "The exercise's test command",
      };
    });
  }

  /** Leaves generated cases out: they are always on offer, and trying the sandbox is slow. */
  async lookForOffers(): Promise<void> {
    const sources = this.approved ? [] : (["command", "cases", "asserts"] as const);
    const offers = await Promise.all(sources.map((source) => this.list(undefined, source)));
    this.onOffer = offers.flat().find(({ unavailable }) => !unavailable)?.title;
  }

  /** No approval switches the checks off. */
  async use(approval: Approval | undefined): Promise<Problem> {
    const offer = approval && (await this.offerFor(approval));
    if (typeof offer === "string") return offer;
    this.approved = approval && offer && { ...approval, source: offer.source };
    this.writing = undefined;
    this.rerun();
    return null;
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

  private async offers(command?: string, only?: CheckSource): Promise<CheckOffer[]> {
    const { trusted, model } = this.sources.settings();
    if (!trusted) return [];
    const offers = await findOffers(this.sources.subject(), {
      command,
      only,
      codexPath: model.codexPath,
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
  }: Approval & { source?: CheckSource }): Promise<CheckOffer | string> {
    if (!this.sources.settings().trusted) return untrusted;
    const offer = (await this.offers(command, source)).find((it) => it.fingerprint === fingerprint);
    return offer?.unavailable ?? offer ?? changed;
  }

  private async run(
    approval: Approval & { source: CheckSource },
    signal: AbortSignal,
  ): Promise<CheckResult> {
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
    const offer = await this.offerFor(approval).catch((error: Error) => error.message);
    if (typeof offer === "string") return notRun(offer);
    const problem = offer.source === "generated" ? await this.writeCases() : undefined;
    if (problem) return notRun(problem);
    const { report, secrets } = await runChecks(offer, this.sources.subject(), {
      signal,
      generated: this.generated,
    });
    const conclusive = report.conclusive && this.mayVerify(approval, report);
    return { report: { ...report, conclusive }, secrets };
  }

  /** Any program can end with status 0, so the learner's own command must show that tests ran. */
  private mayVerify({ command }: Approval, { counts }: CheckReport): boolean {
    if (command === undefined) return true;
    const given = this.sources.givenCommand();
    if (given !== undefined) return command === given;
    return counts !== undefined || namesTests(command, this.sources.subject().path);
  }

  /** One attempt for each task, so that a failure does not cost a call at every revision. */
  private writeCases(): Promise<string | undefined> {
    const subject = this.sources.subject();
    if (this.writing?.task === subject.task) return this.writing.problem;
    const { signal, ask } = this.session.lendModel();
    const problem = this.generated
      .ensure(subject, ask, signal, this.sources.settings().model.codexPath)
      .then((result) => {
        if (signal.aborted && this.writing?.problem === problem) this.writing = undefined;
        return result.ok ? undefined : result.message;
      });
    this.writing = { task: subject.task, problem };
    return problem;
  }
}
