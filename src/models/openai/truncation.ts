/**
 * Whether a server quietly dropped part of `prompt`, judging by the tokens that it says it read.
 * Ollama does this when a prompt overflows the context window, and answers as if all were well.
 */
export function wasTruncated(prompt: string, tokensRead: number | undefined): boolean {
  if (!tokensRead) return false;
  // Tokenizers seldom join across these boundaries, so this undercounts for any of them.
  const pieces = prompt.match(/\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu)?.length ?? 0;
  if (tokensRead < pieces / 2) return true;
  // Context windows are powers of two, and a cut prompt fills one exactly.
  return tokensRead >= 512 && Number.isInteger(Math.log2(tokensRead));
}
