import type { Command } from "commander";

export function addExercises(_program: Command): void {}
