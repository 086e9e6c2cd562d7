import { randomUUID } from "node:crypto";
import { alertOfferText } from "../../classroom/course/ruleSentences";
import type { Alert } from "../../journal/alertOutbox";
import type { JournalEvent, LearningEvent } from "../../learning/events";
import { isMessage, TaggedMessages } from "../../learning/taggedMessages";
import type { CourseView } from "../../protocol/course";
import type { Params } from "../../protocol/methods";
import { fileProblem } from "../../system/fileProblem";
import { limits } from "../../tutor/limits";
import { refuse, type Refusal } from "../../tutor/refusal";
import { keyFor } from "./alertConsent";
import { AlertCourier, type AlertProgress } from "./alertCourier";

export interface CoursePorts {
  /** Journals an event in the session. */
  add(event: LearningEvent): void;
  changed(): void;
}

/** A course file, and the webhook that it names. */
export interface Recipient {
  course: string;
  webhook: string;
}

type AlertView = Pick<CourseView, "alertOffer" | "alertAnswer" | "alertDelivered" | "alertUnsent">;

/** One session's consent, and its one alert. */
export class SessionAlerts {
  private ports: CoursePorts | undefined;
  /** The alert's name in the outbox, which is the same after a restart. */
  private id = "";
  private progress: AlertProgress | undefined;
  private readonly messages = new TaggedMessages();
  /** The consent that stood when each message was written. A later one does not cover it. */
  private readonly covering = new Map<JournalEvent, string | undefined>();

  constructor(
    private readonly recipient: () => Recipient | undefined,
    private readonly courier = new AlertCourier(),
  ) {}

  attach(ports: CoursePorts, earlier: readonly JournalEvent[]): void {
    this.ports = ports;
    if (earlier[0]?.type === "started") this.id = keyFor(earlier[0].session);
    const consent = this.consent();
    for (const event of earlier) {
      this.messages.add(event);
      if (consent && isMessage(event) && consent.time < event.time)
        this.covering.set(event, consent.key);
    }
    const state = earlier.findLast((event) => event.type === "alert")?.state;
    this.progress = state === "queued" ? "sending" : state;
    if (state === "queued") void this.courier.follow(this.id, (it) => this.note(it));
  }

  onEvent(event: JournalEvent): void {
    if (event.type === "started") this.id = keyFor(event.session);
    this.messages.add(event);
    if (isMessage(event)) this.covering.set(event, this.consent()?.key);
    if (event.type === "care" && event.tag === "safety") this.raise(event.time);
  }

  answer({ accepted, name = "", host }: Params<"socratic/answerAlerts">): Refusal | undefined {
    const recipient = this.recipient();
    if (!recipient)
      return refuse(
        "not-offered",
        "Your course asks for no alerts, so there is nothing to answer.",
      );
    if (accepted && host !== undefined && host !== new URL(recipient.webhook).host)
      return refuse(
        "changed",
        "The address for alerts has changed. Read the new one, then answer again.",
      );
    const learner = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (accepted && learner === "")
      return refuse("bad-input", "Give the name that your teacher knows you by.");
    if (accepted && learner.length > limits.name)
      return refuse("bad-input", `Give a name of at most ${limits.name} characters.`);
    try {
      this.courier.consents.set(consentKey(recipient), accepted ? learner : undefined);
    } catch (error) {
      return refuse("storage", `${fileProblem("save your answer", error)} Nothing has changed.`);
    }
    if (!accepted) this.covering.clear();
    this.ports?.changed();
    return undefined;
  }

  view(): AlertView {
    const { progress } = this;
    const news = progress === "delivered" ? { alertDelivered: true } : { alertUnsent: progress };
    const recipient = this.recipient();
    if (!recipient) return news;
    const { host } = new URL(recipient.webhook);
    const offer = { host, text: alertOfferText(host) };
    const answer = this.courier.consents.get(consentKey(recipient));
    return answer
      ? { ...news, alertAnswer: { ...offer, name: answer.name } }
      : { ...news, alertOffer: offer };
  }

  private consent(): { key: string; webhook: string; name: string; time: number } | undefined {
    const recipient = this.recipient();
    if (!recipient) return undefined;
    const key = consentKey(recipient);
    const { name, time = 0 } = this.courier.consents.get(key) ?? {};
    return name === undefined ? undefined : { key, webhook: recipient.webhook, name, time };
  }

  private raise(time: number): void {
    const consent = this.consent();
    if (this.progress || !consent) return;
    const covered = this.messages.shownToModel.map((it) => this.covering.get(it) === consent.key);
    if (covered.length === 0 || covered.includes(false)) return;
    const alert: Alert = {
      version: 1,
      webhook: consent.webhook,
      idempotencyKey: randomUUID(),
      consent: consent.key,
      payload: { learner: consent.name, time: new Date(time).toISOString(), category: "safety" },
    };
    this.progress = "sending";
    void this.send(alert);
    this.ports?.add({ type: "alert", state: "queued" });
  }

  private async send(alert: Alert): Promise<void> {
    try {
      this.courier.outbox.add(this.id, alert);
    } catch {
      // A full disk costs the retries, not the alert.
      return this.note((await this.courier.post(alert)) ? "delivered" : "failed");
    }
    await this.courier.follow(this.id, (progress) => this.note(progress));
  }

  private note(progress: AlertProgress): void {
    if (progress === this.progress) return;
    this.progress = progress;
    if (progress === "delivered" || progress === "failed")
      this.ports?.add({ type: "alert", state: progress });
    this.ports?.changed();
  }
}

function consentKey({ course, webhook }: Recipient): string {
  return keyFor(course, webhook);
}
