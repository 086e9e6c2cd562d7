import { baseUrlOf } from "../models/address";
import type { ModelChoice } from "../protocol/messages";

const usage =
  "Name a model as builtin, codex, or an endpoint and a name, such as: http://localhost:11434/v1 qwen3:8b";

export function keyAdvice(name = "SOCRATIC_API_KEY"): string {
  return `A key must not be written in a notebook. Delete it there, and put it in the environment variable, or the Colab secret, ${name}.`;
}

/** The model that the words after `%socratic_model` name. Throws for words that name none. */
export function modelNamed(text: string): ModelChoice {
  const words = text.split(/\s+/).map((word) => word.replace(/^["']|["']$/g, ""));
  const [first = "", model, ...rest] = words;
  if (words.some((word) => /^sk-|key=|^https?:\/\/[^/]*@/i.test(word)))
    throw new Error(keyAdvice());
  if (rest.length > 0) throw new Error(`${usage}\n${keyAdvice()}`);
  if (first === "builtin" && !model) return { provider: "builtin" };
  if (first === "codex") return { provider: "codex", model };
  if (!/^https?:\/\//i.test(first) || !baseUrlOf(first)) throw new Error(usage);
  if (!model) throw new Error(`Add the model's name after the endpoint. ${usage}`);
  return { provider: "openai", endpoint: first, model };
}
