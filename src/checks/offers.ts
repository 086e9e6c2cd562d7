import type { CheckSource } from "../tutor/checks";
import type { CheckSubject } from "./subject";

export interface CheckOffer {
  source: CheckSource;
  title: string;
  command: string;
  fingerprint: string;
  unavailable?: string | undefined;
}

export async function findOffers(
  _subject: CheckSubject,
  _options: { command?: string | undefined; codexPath?: string | undefined },
): Promise<CheckOffer[]> {
  return [];
}
