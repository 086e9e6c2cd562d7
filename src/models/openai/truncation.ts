import type { Completion } from "./completion";

const smallestWindow = 512;
/** A server that cuts a prompt may keep a few opening tokens beside the window, or half of it. */
const slack = 8;

/**
 * Whether a server quietly dropped part of `prompt`, judging by the tokens that it says it read.
 * Ollama does this when a prompt overflows the context window, and answers as if all were well.
 * A low count alone proves nothing: some servers count only what they had not cached.
 */
export function wasTruncated(prompt: string, { usage, fromOllama }: Completion): boolean {
  const tokensRead = usage?.prompt_tokens;
  if (!tokensRead) return false;
  // Context windows are powers of two, and a cut prompt fills one.
  const window = 2 ** Math.round(Math.log2(tokensRead));
  if (window < smallestWindow || Math.abs(tokensRead - window) > slack) return false;
  // Tokenizers seldom join across these boundaries, so this undercounts for any of them.
  const pieces = prompt.match(/\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu)?.length ?? 0;
  // Elsewhere, a count that is exactly a power of two is chance.
  return tokensRead < pieces || (fromOllama && tokensRead === window);
}
