import { z } from "zod";
import { readYamlOrThrow } from "../classroom/yaml/readYaml";
import { matchModes, type Match } from "./compareOutput";

export const casesFile = /\.cases\.(?:ya?ml|json)$/i;
export const maxCases = 200;

export interface Case {
  id: string;
  input: string;
  output: string;
  hidden: boolean;
  match: Match;
  /** How far a number may be from the expected one. */
  tolerance?: number | undefined;
}

const settings = {
  hidden: z.boolean().optional(),
  match: z.enum(matchModes).optional(),
  tolerance: z.number().optional(),
};
const casesSchema = z.object({
  ...settings,
  cases: z
    .array(z.object({ input: z.string().default(""), output: z.string(), ...settings }))
    .min(1, "must hold a case")
    .max(maxCases, `may hold at most ${maxCases} cases. Remove some`),
});

/** Reads YAML or JSON. A mistake throws an error with its line, which never quotes a value. */
export function parseCases(text: string, name: string): Case[] {
  const file = readYamlOrThrow(name, text, casesSchema, {
    listKey: "cases",
    exactKeys: ["input", "output"],
    isSecret: true,
    isCutShort: () => false,
  });
  return file.cases.map(({ input, output, hidden, match, tolerance }, index) => ({
    id: String(index + 1),
    input,
    output,
    hidden: hidden ?? file.hidden ?? true,
    match: match ?? file.match ?? "lines",
    tolerance: tolerance ?? file.tolerance,
  }));
}
