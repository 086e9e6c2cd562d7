import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { journalFolder } from "../../journal/folders";
import { fileCause } from "../../system/fileProblem";
import type { Model } from "../../tutor/model/model";
import { outageLabels } from "../../tutor/view/status";
import { trialCall } from "../../tutor/model/trialCall";
import { print } from "../output";
import {
  modelFrom,
  usingModel,
  withProviderOptions,
  type ProviderOptions,
} from "../providerOptions";

const roomForASession = 200_000;

interface Finding {
  level: "ok" | "note" | "FAIL";
  text: string;
}

export function addDoctor(program: Command): void {
  withProviderOptions(program.command("doctor"), "codex")
    .description("check the set-up with one real call")
    .action(async (options: ProviderOptions) => {
      const model = modelFrom(options);
      const findings = [
        await checkJournals(),
        ...(await usingModel(model, () => checkModel(model))),
      ];
      for (const { level, text } of findings) print(`${level.padEnd(4)}  ${text}`);
      if (findings.some(({ level }) => level === "FAIL")) process.exitCode = 1;
    });
}

async function checkJournals(): Promise<Finding> {
  const folder = journalFolder();
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // Only a real write shows that there is room.
    const trial = join(folder, `doctor-${process.pid}.tmp`);
    await writeFile(trial, randomBytes(roomForASession), { flush: true }).finally(() =>
      rm(trial, { force: true }),
    );
    return { level: "ok", text: `Journals are kept in ${folder}` };
  } catch (error) {
    const advice = "Put that right, or set SOCRATIC_HOME to a folder that you can write to.";
    return {
      level: "FAIL",
      text: `Journals cannot be kept in ${folder}: ${fileCause(error)}. ${advice}`,
    };
  }
}

async function checkModel(model: Model | undefined): Promise<Finding[]> {
  if (!model)
    return [{ level: "ok", text: "The built-in tutor needs no model, and sends nothing." }];
  const startedAt = performance.now();
  const result = await trialCall(model, new AbortController().signal);
  const who = `${model.name} (${model.provider})`;
  if (!result.ok) {
    const { kind, message, successor } = result.failure;
    return [
      { level: "FAIL", text: `${who}: ${outageLabels[kind]}. ${message}` },
      ...(successor ? [{ level: "note" as const, text: `Try --model ${successor}` }] : []),
      { level: "note", text: "Until a model answers, the built-in tutor serves." },
    ];
  }
  const took = ((performance.now() - startedAt) / 1000).toFixed(1);
  return [
    { level: "ok", text: `${who} gave a valid decision in ${took} s.` },
    ...(result.remarks ?? []).map((text): Finding => ({ level: "note", text })),
  ];
}
