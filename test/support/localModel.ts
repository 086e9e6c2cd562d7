import { isPrepared, serve, smallest } from "../../scripts/localModel/ollama.mjs";

export interface LocalModel {
  endpoint: string;
  model: string;
  close(): Promise<void>;
}

/** Serves the smallest real model from the cache. It downloads nothing. */
export async function startLocalModel(
  options: { contextTokens?: number } = {},
): Promise<LocalModel> {
  if (!isPrepared(smallest)) {
    throw new Error("The local model is missing. Run `node scripts/localModel.mjs prepare` first.");
  }
  const { endpoint, close } = await serve(options);
  return { endpoint, model: smallest, close };
}
