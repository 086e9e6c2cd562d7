import type { Clock } from "../pacing/clock";
import type { Timed, TutorEvent } from "./events";
import { applyEvent, emptyRecord, type SessionRecord } from "./record";

/** The one way in which a session's record changes, so that a journal can always rebuild it. */
export class SessionLog {
  readonly record: SessionRecord = emptyRecord();

  constructor(
    private readonly clock: Clock,
    private readonly onEvent: (event: Timed) => void,
    earlier: readonly Timed[],
  ) {
    for (const event of earlier) applyEvent(this.record, event);
  }

  add(event: TutorEvent): void {
    const timed = { ...event, time: this.clock.now() };
    applyEvent(this.record, timed);
    this.onEvent(timed);
  }
}
