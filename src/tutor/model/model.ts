import { z } from "zod";
import type { Succession } from "./succession";

export const providerSchema = z.enum(["codex", "openai", "editor", "acp", "builtin"]);
export type Provider = z.infer<typeof providerSchema>;

export const failureSchema = z.object({
  kind: z.enum([
    "not-installed",
    /** No sign-in, a rejected key, or consent that was not given. */
    "signed-out",
    /** Signed in, but the account, its plan or its region may not use the service. */
    "not-allowed",
    /** The provider's program is too old for the model. */
    "outdated",
    "usage-limit",
    "rate-limit",
    "offline",
    "timeout",
    /** Not JSON, cut off, or not of the shape that was asked for. */
    "malformed",
    "oversized",
    "refused",
    /** The input does not fit the model's context window; a smaller one may. */
    "too-long",
    "model-missing",
    "misconfigured",
    /** The process died, or the service reported a fault of its own. */
    "unavailable",
    "cancelled",
  ]),
  /** The cause and the next step, for the learner. It never holds text that the model wrote. */
  message: z.string(),
  /** How long the provider asked us to stay away: `Retry-After`, or the time to a limit's reset. */
  retryAfterMs: z.number().optional(),
  /** A limit on size was met, so the next request should be smaller. */
  smallerMayFit: z.boolean().optional(),
  /** The listed successor of a withdrawn model. */
  successor: z.string().optional(),
});
export type ModelFailure = z.infer<typeof failureSchema>;

export const usageSchema = z.object({
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
});
export type Usage = z.infer<typeof usageSchema>;

export const allowanceSchema = z.object({
  usedPercent: z.number(),
  /** Milliseconds since the epoch. */
  resetsAt: z.number().optional(),
});
export type Allowance = z.infer<typeof allowanceSchema>;

export interface ModelRequest {
  /** Fixed text, which a provider may cache. */
  instructions: string;
  /** One JSON document. */
  input: string;
  /** A strict JSON Schema. The caller validates the answer against it. */
  schema: Record<string, unknown>;
  signal: AbortSignal;
}

export interface ModelAnswer {
  ok: true;
  value: unknown;
  usage?: Usage | undefined;
  allowance?: Allowance | undefined;
  /** Facts about the call for the trace, such as what else the provider sent along. */
  remarks?: string[] | undefined;
}

export type ModelResult = ModelAnswer | { ok: false; failure: ModelFailure };

/** No method rejects: whatever goes wrong comes back as a failure. */
export interface Model {
  readonly provider: Provider;
  /** The model's name, as shown to the learner. */
  readonly name: string;
  /** Known once the model is prepared. */
  readonly succession?: Succession | undefined;
  /** Warms up and finds what can be known without a model call, such as a missing sign-in. */
  prepare(): Promise<ModelFailure | undefined>;
  /** Settles by the provider's own deadline, and promptly once the signal aborts. */
  ask(request: ModelRequest): Promise<ModelResult>;
  /** Ends every process and connection. Safe to call twice. */
  dispose(): Promise<void>;
}

export function failed(
  kind: ModelFailure["kind"],
  message: string,
  details: Pick<ModelFailure, "retryAfterMs" | "smallerMayFit" | "successor"> = {},
): { ok: false; failure: ModelFailure } {
  return { ok: false, failure: { kind, message, ...details } };
}

/** JSON Schema in the strict dialect: every key required, and no others allowed. */
export function strictSchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _dialect, ...strict } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      // Services disagree on these keywords, and zod enforces them on the answer anyway.
      for (const key of ["default", "minimum", "maximum", "minLength", "maxLength"] as const) {
        delete jsonSchema[key];
      }
    },
  });
  return strict;
}
