import type { Command } from "commander";
import { z } from "zod";
import { guard } from "../../guard/guard";
import { readRows } from "../input";
import { printJson } from "../output";

const optionalText = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);

export const guardRowSchema = z.object({
  id: z.union([z.string(), z.number()]),
  text: z.string(),
  language: optionalText,
  task: optionalText,
  code: optionalText,
  fix: optionalText,
  solution: optionalText,
  hidden: z.array(z.string()).nullish(),
  history: z.array(z.object({ role: z.enum(["learner", "tutor"]), text: z.string() })).nullish(),
});

export function addGuard(program: Command): void {
  program
    .command("guard")
    .description("say whether each message in a JSON Lines file gives the answer away")
    .argument("<file>")
    .action(async (file: string) => {
      for (const { id, text, ...row } of await readRows(file, guardRowSchema)) {
        const { allowed, reasons } = guard(text, {
          ...row,
          task: row.task ?? "",
          code: row.code ?? "",
          hidden: row.hidden ?? undefined,
          history: row.history ?? undefined,
        });
        printJson({ id, allowed, reasons });
      }
    });
}
