import type { Allowance, Usage } from "../../tutor/model/model";
import type { CatalogueEntry } from "./catalogue";
import type { CodexHome } from "./home";

/** What both ways of running Codex are started with. */
export interface Launch {
  binary: string;
  version: string | undefined;
  home: CodexHome;
  entry: CatalogueEntry;
  effort: string;
}

export interface Turn {
  baseInstructions: string;
  developerInstructions: string;
  input: string;
  schema: Record<string, unknown>;
  signal: AbortSignal;
  httpsOnly: boolean;
}

/** An error as Codex reports it. Its text may quote the service, so it is never shown. */
export interface CodexError {
  text: string;
  /** Only app-server gives one. */
  code?: string | undefined;
}

export interface TurnOutcome {
  /** The last message. A refusal leaves neither this nor an error. */
  text?: string | undefined;
  error?: CodexError | undefined;
  usage?: Usage | undefined;
  allowance?: Allowance | undefined;
  /** The turn was given up because of its WebSocket, and HTTPS may do better. */
  webSocketFailed?: boolean;
  sentAgentsFile: boolean;
}

/** Its methods throw `FailureError` for what they find wrong themselves. */
export interface Runner {
  readonly alive: boolean;
  run(turn: Turn): Promise<TurnOutcome>;
  stop(): Promise<void>;
}

/** Codex tells a model that its tool is unknown and asks again, without end. */
export const strayToolCallLimit = 2;

/** `$name` in a message makes Codex attach the skill of that name. In JSON this means the same. */
export function escapeDollars(json: string): string {
  return json.replaceAll("$", "\\u0024");
}
