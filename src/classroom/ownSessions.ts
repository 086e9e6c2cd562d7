/** What shows whose a tutoring session is. A journal itself names nobody. */
export interface SessionSigns {
  inWorkspace: boolean;
  course?: string;
  /** The name that it was last handed in under. */
  handedInBy?: string;
  /** The file's name with its first code, and whether the code was then changed. */
  starter?: string;
  isEdited: boolean;
}

export interface Ownership {
  isOwn: boolean;
  /** Why a session of this workspace may be someone else's. */
  doubt?: string;
}

export function isSameName(first: string, second: string): boolean {
  return first.trim().localeCompare(second.trim(), "en", { sensitivity: "accent" }) === 0;
}

/**
 * Which sessions, newest first, to tick for a learner. Students may share a login, so being on this
 * computer, or from the same course, does not make a session theirs.
 */
export function ownershipOf(sessions: SessionSigns[], name: string | undefined): Ownership[] {
  const here = sessions.filter(({ inWorkspace }) => inWorkspace);
  return sessions.map((session) => {
    const { inWorkspace, course, handedInBy, starter, isEdited } = session;
    if (name !== undefined && handedInBy !== undefined) {
      if (!isSameName(name, handedInBy))
        return { isOwn: false, doubt: "handed in under another name" };
      return { isOwn: inWorkspace || (!!course && here.some((it) => it.course === course)) };
    }
    if (!inWorkspace) return { isOwn: false };
    const later = here.slice(0, here.indexOf(session));
    return isEdited && later.some((it) => it.starter === starter)
      ? { isOwn: false, doubt: "a later session began again from the same starter code" }
      : { isOwn: true };
  });
}
