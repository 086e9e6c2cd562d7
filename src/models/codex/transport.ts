import { z } from "zod";
import { remember, rememberedAt } from "../memory";

/** A laptop moves between networks, so WebSockets get another chance after this long. */
const rememberedMs = 24 * 3_600_000;
const fact = "codex-needs-https";

/** How long a WebSocket may take to open. Codex itself would try for 15 s, seven times. */
export const openingMs = 5_000;
/** How long one may then carry nothing from the model. */
export const silenceMs = 20_000;

/** The part of Codex's settings that says where and how it connects. */
export const connectionSchema = z.object({
  model_provider: z.string().nullish(),
  openai_base_url: z.string().nullish(),
  model_providers: z
    .record(z.string(), z.object({ supports_websockets: z.boolean().nullish() }))
    .nullish(),
});
export type Connection = z.infer<typeof connectionSchema>;

/** Overrides that reach the same service over HTTPS. Undefined where no WebSocket is used anyway. */
export function httpsOverrides(
  { model_provider, openai_base_url, model_providers }: Connection,
  version: string | undefined,
): Record<string, unknown> | undefined {
  const provider = model_provider ?? "openai";
  if (provider !== "openai") {
    return model_providers?.[provider]?.supports_websockets
      ? { [`model_providers.${provider}.supports_websockets`]: false }
      : undefined;
  }
  // Codex's own provider cannot be changed, so this is a copy of it.
  const copy = {
    name: "OpenAI",
    base_url: openai_base_url,
    requires_openai_auth: true,
    supports_websockets: false,
    "http_headers.version": version,
    "env_http_headers.OpenAI-Organization": "OPENAI_ORGANIZATION",
    "env_http_headers.OpenAI-Project": "OPENAI_PROJECT",
  };
  const id = "socratic_https";
  const keys = Object.entries(copy).filter(([, value]) => value !== undefined && value !== null);
  return {
    model_provider: id,
    ...Object.fromEntries(keys.map(([key, value]) => [`model_providers.${id}.${key}`, value])),
  };
}

/** Whether to do without WebSockets. Codex would find that out anew, and slowly, for every call. */
export class Transport {
  private blockedAt = rememberedAt(fact) ?? -Infinity;
  private inDoubt = false;

  get httpsOnly(): boolean {
    return this.inDoubt || Math.abs(Date.now() - this.blockedAt) < rememberedMs;
  }

  webSocketFailed(): void {
    this.inDoubt = true;
  }

  /** When HTTPS fails as well, the fault was not the WebSocket's. */
  httpsEnded(worked: boolean): void {
    if (this.inDoubt && worked) {
      this.blockedAt = Date.now();
      remember(fact);
    }
    this.inDoubt = false;
  }
}
