import type { GeneratedCases } from "../../checks/generatedCases";
import type { Approval } from "../../protocol/messages";
import type { OfferedChecks, Problem } from "../../protocol/methods";
import type { CheckSource } from "../../tutor/checks";
import type { Session } from "../../tutor/session";
import { SessionChecks, type CheckSources } from "../sessionChecks";

/** A pass from any other source verifies nothing, so those stay on offer. */
const verifying: readonly CheckSource[] = ["command", "cases"];

const notTheCourses =
  "Your course sets the checks for this file, so no others can verify it. Approve the course's.";

/**
 * Where a course sets the checks, "verified" must mean passing those. So tests and case files that
 * are found in the project, which the learner may have written, are not run in their place.
 */
export class CourseChecks extends SessionChecks {
  private approval: Approval | undefined;

  constructor(
    session: Session,
    generated: GeneratedCases,
    sources: CheckSources,
    private readonly courseCommand: () => string | undefined,
  ) {
    super(session, generated, sources);
  }

  override async list(typed?: string, only?: CheckSource): Promise<OfferedChecks[]> {
    const offers = await super.list(typed, only);
    return offers.map((offer) =>
      this.isRival(offer) ? { ...offer, unavailable: notTheCourses } : offer,
    );
  }

  override async use(approval: Approval | undefined): Promise<Problem> {
    const problem = (await this.approvesRival(approval))
      ? notTheCourses
      : await super.use(approval);
    if (!problem) this.approval = approval;
    return problem;
  }

  /** Switches off checks that were approved before the course set others. */
  async followCourse(): Promise<void> {
    const { approval } = this;
    if ((await this.approvesRival(approval)) && approval === this.approval)
      await this.use(undefined);
  }

  private async approvesRival(approval: Approval | undefined): Promise<boolean> {
    if (!approval || this.courseCommand() === undefined) return false;
    const { command, fingerprint } = approval;
    const offers = await Promise.all(verifying.map((source) => super.list(command, source)));
    return offers.flat().some((offer) => offer.fingerprint === fingerprint && this.isRival(offer));
  }

  private isRival({ source, command, given }: OfferedChecks): boolean {
    const own = this.courseCommand();
    // A typed command may run, since it never verifies a task that has a command of its own.
    if (own === undefined || given !== undefined || !verifying.includes(source)) return false;
    // An offer lists the scripts that its command reaches in comments below it.
    return source !== "command" || (command !== own && !command.startsWith(`${own}\n# `));
  }
}
