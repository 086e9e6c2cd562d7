export interface ModelChoice {
  provider: "codex" | "openai" | "acp" | "editor";
  /** For `codex`, none means the default, or its successor once it is withdrawn. */
  model?: string | undefined;
  effort?: string | undefined;
  /** For `openai`, the base URL. For `acp`, the agent's command line. */
  endpoint?: string | undefined;
  codexPath?: string | undefined;
  /** Further folders that may hold Codex, such as that of OpenAI's own extension. */
  searchDirs?: string[] | undefined;
  apiKey?: string | undefined;
  timeoutMs?: number | undefined;
}

export const defaultCodexModel = "gpt-5.6-luna";
export const defaultCodexEffort = "medium";
export const defaultAgent = "codex-acp";

/** OPENAI_API_KEY belongs to one service, so it is not handed to whichever endpoint is named. */
export function keyNamesFor(endpoint: string | undefined): string[] {
  const isOpenAi = /^https:\/\/api\.openai\.com(?:\/|$)/.test(endpoint ?? "");
  return ["SOCRATIC_API_KEY", ...(isOpenAi ? ["OPENAI_API_KEY"] : [])];
}
