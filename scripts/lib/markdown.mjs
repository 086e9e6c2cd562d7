// For scripts that import prompts: `npx tsx --import ./scripts/lib/markdown.mjs FILE`.
import { register } from "node:module";

register("./markdownHooks.mjs", import.meta.url);
