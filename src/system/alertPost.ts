import { fetch, type Dispatcher } from "undici";

/** Whether the server took it. A redirect is a refusal: the learner agreed to one host only. */
export async function postAlert(
  webhook: string,
  payload: object,
  { key, dispatcher, deadlineMs }: { key: string; dispatcher: Dispatcher; deadlineMs: number },
): Promise<boolean> {
  try {
    const response = await fetch(webhook, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": key },
      body: JSON.stringify(payload),
      redirect: "manual",
      signal: AbortSignal.timeout(deadlineMs),
      dispatcher,
    });
    await response.body?.cancel().catch(() => undefined);
    return response.ok;
  } catch {
    return false;
  } finally {
    await dispatcher.destroy();
  }
}
