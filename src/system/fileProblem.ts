type Advice = readonly [cause: string, nextStep: string];

const denied: Advice = ["permission denied", "Check who may use it, and that it is not open"];
const fileInPath: Advice = ["a part of its path is a file, not a folder", "Check the path"];
const byCode: Record<string, Advice> = {
  ENOENT: ["there is no such file or folder", "Check the path"],
  ENOTDIR: fileInPath,
  EEXIST: fileInPath,
  EISDIR: ["it is a folder", "Name a file"],
  EACCES: denied,
  EPERM: denied,
  EROFS: ["the disk is read-only", "Use another place"],
  EBUSY: ["another program has it open", "Close it there"],
  ENOSPC: ["the disk is full", "Make room"],
  EDQUOT: ["your share of the disk is full", "Make room"],
};

/** Why a file could not be used, as part of a sentence: "the disk is full". */
export function fileCause(error: unknown): string {
  return adviceOn(error)[0];
}

/** With `action` as "write a.csv": "Cannot write a.csv: the disk is full. Make room." */
export function fileProblem(action: string, error: unknown): string {
  const [cause, nextStep] = adviceOn(error);
  return `Cannot ${action}: ${cause}. ${nextStep}.`;
}

function adviceOn(error: unknown): Advice {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return byCode[code] ?? [message, "Check it and try again"];
}
