export interface Limits {
  /** One case, or one assertion. */
  caseMs: number;
  /** A compiler, a test command, or all the cases together. */
  commandMs: number;
  outputBytes: number;
  /** Resident memory of a program and all its children. */
  memoryBytes: number;
  /** Compilers and test commands bring whole runtimes along, so they get more. */
  toolMemoryBytes: number;
  /** What a program may add to its copy. */
  diskBytes: number;
  toolDiskBytes: number;
  copyFiles: number;
  copyBytes: number;
}

export const defaultLimits: Limits = {
  caseMs: 5000,
  commandMs: 60_000,
  outputBytes: 1e6,
  memoryBytes: 512e6,
  toolMemoryBytes: 2000e6,
  diskBytes: 100e6,
  toolDiskBytes: 2000e6,
  copyFiles: 2000,
  copyBytes: 50e6,
};
