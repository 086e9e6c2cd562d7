import { z } from "zod";

export const preferencesSchema = z.object({
  attention: z.enum(["reply-only", "balanced", "attentive"]).catch("balanced"),
  tone: z.enum(["brief", "warm"]).catch("brief"),
  experience: z.enum(["beginner", "intermediate", "advanced"]).catch("beginner"),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const defaultPreferences: Preferences = preferencesSchema.parse({});
