import { z } from "zod";

/** What went wrong, in terms that hold across languages. */
export const errorKindSchema = z.enum([
  "syntax",
  "indentation",
  "unknown-name",
  "unknown-member",
  "type",
  "arguments",
  "missing-return",
  "index",
  "key",
  "null",
  "division",
  "value",
  "recursion",
  "import",
  "assertion",
  "memory",
  "ownership",
  "unused",
  "other",
]);
export type ErrorKind = z.infer<typeof errorKindSchema>;

export const runErrorSchema = z.object({
  kind: errorKindSchema,
  /** The error's own first line, bounded. */
  message: z.string(),
  /** The session's file that it points at, spelled as the session spells it. */
  path: z.string().optional(),
  /** Counted from 1. */
  line: z.number().optional(),
  /** The same for the same error after its line has moved or its values have changed. */
  signature: z.string(),
});
export type RunError = z.infer<typeof runErrorSchema>;
