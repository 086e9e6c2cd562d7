import { z } from "zod";
import { courseSchema } from "../src/classroom/course/schema";
import { handInSchema } from "../src/classroom/handIn";
import { journeysFileSchema } from "../src/cli/eval/journey";
import { trajectorySchema } from "../src/protocol/trajectory";
import { journalLineSchema } from "../src/journal/format";
import { decisionSchema } from "../src/tutor/model/decision";
import { strictSchema } from "../src/tutor/model/model";

const asTyped = (schema: z.ZodType): object =>
  z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });

/** The files of schemas/. `npm run schemas` writes them, and a test fails when they are stale. */
export const schemas: Record<string, object> = {
  "course.schema.json": asTyped(courseSchema),
  "decision.schema.json": strictSchema(decisionSchema),
  "hand-in.schema.json": asTyped(handInSchema),
  "journal.schema.json": asTyped(journalLineSchema),
  "journeys.schema.json": asTyped(journeysFileSchema),
  "trajectory.schema.json": asTyped(trajectorySchema),
};
