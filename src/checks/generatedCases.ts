import type { ModelRequest, ModelResult } from "../tutor/model";
import type { CheckSubject } from "./subject";

export class GeneratedCases {
  constructor(readonly dataFolder: string) {}
  async ensure(
    _subject: CheckSubject,
    _ask: (request: Omit<ModelRequest, "signal">) => Promise<ModelResult>,
    _signal: AbortSignal,
  ): Promise<{ ok: true; count: number } | { ok: false; message: string }> {
    return { ok: false, message: "No cases yet." };
  }
  async dispute(_subject: CheckSubject, _caseId: string): Promise<void> {}
  async list(): Promise<
    {
      key: string;
      task: string;
      language: string;
      cases: number;
      disputed: number;
      createdAt: string;
    }[]
  > {
    return [];
  }
  async clear(_key?: string): Promise<void> {}
}
