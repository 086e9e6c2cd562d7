interface Said {
  reply?: string | null | undefined;
  question?: string | null | undefined;
}

/** All that the tutor says in one turn: its reply, then its question. */
export function wordsSaid({ reply, question }: Said): string {
  return [reply, question].filter(Boolean).join(" ");
}

export function wordsOfTurn(
  turn: { role: "learner"; text: string } | ({ role: "tutor" } & Said),
): string {
  return turn.role === "learner" ? turn.text : wordsSaid(turn);
}
