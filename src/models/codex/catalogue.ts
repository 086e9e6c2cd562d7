import { tmpdir } from "node:os";
import { execa } from "execa";
import { z } from "zod";
import { parseObject } from "../answer";
import { defaultCodexModel } from "../choice";

const entrySchema = z.object({
  slug: z.string(),
  visibility: z.string().nullish(),
  upgrade: z.object({ model: z.string() }).nullish(),
  base_instructions: z.string().nullish(),
  use_responses_lite: z.boolean().nullish(),
  support_verbosity: z.boolean().nullish(),
  context_window: z.number().nullish(),
});
export type CatalogueEntry = z.infer<typeof entrySchema>;

/** Runs one of Codex's short subcommands. */
export async function runCodex(
  binary: string,
  env: Record<string, string>,
  args: string[],
): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  const options = { env, extendEnv: false, cwd: tmpdir(), timeout: 20_000 };
  return execa(binary, args, { ...options, stdin: "ignore", reject: false });
}

/** The models that this Codex knows, newest first. It asks no server, and may be empty. */
export async function readCatalogue(
  binary: string,
  env: Record<string, string>,
): Promise<CatalogueEntry[]> {
  const { stdout } = await runCodex(binary, env, ["debug", "models", "--bundled"]);
  const listing = z.object({ models: z.array(entrySchema) }).safeParse(parseObject(stdout));
  return listing.data?.models ?? [];
}

export function listedModels(catalogue: CatalogueEntry[]): string[] {
  return catalogue.filter((entry) => entry.visibility === "list").map((entry) => entry.slug);
}

/** The listed upgrade or, for a model that has left the list, the newest of its family. */
export function successorOf(model: string, catalogue: CatalogueEntry[]): string | undefined {
  const entry = catalogue.find(({ slug }) => slug === model);
  if (entry?.upgrade || entry?.visibility === "list") return entry.upgrade?.model;
  const family = /^gpt-.*(-[a-z]+)$/.exec(model)?.[1];
  return family && listedModels(catalogue).find((slug) => slug.endsWith(family));
}

/** Best first. Only the default gives way to another: a model that was chosen by name never does. */
export function modelsToTry(
  chosen: string | undefined,
  catalogue: CatalogueEntry[],
): [string, string?] {
  const successor = successorOf(defaultCodexModel, catalogue);
  if (chosen || !successor) return [chosen ?? defaultCodexModel];
  return listedModels(catalogue).includes(defaultCodexModel)
    ? [defaultCodexModel, successor]
    : [successor, defaultCodexModel];
}
