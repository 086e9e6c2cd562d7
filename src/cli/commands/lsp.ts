import type { Command } from "commander";

export function addLsp(_program: Command): void {}
