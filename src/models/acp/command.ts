import { parseArgsStringToArgv } from "string-argv";

/** The words of an agent's command line. Quotes group them, and no shell is involved. */
export function commandWords(command: string): string[] {
  return parseArgsStringToArgv(command);
}

/** The program's name alone, because its arguments may hold a key. */
export function agentName(command: string): string {
  return commandWords(command)[0]?.split(/[\\/]/).at(-1) ?? command;
}
