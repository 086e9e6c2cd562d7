export interface ModelChoice {
  provider: "codex" | "openai" | "acp" | "editor";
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
