import { execFile } from "node:child_process";
import { findProgram } from "./findProgram";
import { thisPlatform } from "./platform";
import { inertSpeech, type Voice } from "./speechPrograms";

/** The voice that the system uses when none is named. */
export const defaultVoice = "default";

/** Only stops a hang: the longest turn takes about a minute to read. */
const longestRunMs = 180_000;

/** Reads one text at a time with the system's own voice. No method rejects. */
export class Speaker {
  private readonly program = thisPlatform().speech;
  private speaking: AbortController | undefined;
  private listed: Voice[] = [];

  /** A string says why there are none. */
  async voices(): Promise<Voice[] | string> {
    const result = await this.run(this.program.listArguments, "");
    return "problem" in result
      ? result.problem
      : (this.listed = this.program.voicesIn(result.output));
  }

  /** Cuts short whatever is being said. Resolves at the end, to what went wrong if anything did. */
  async speak(text: string, voice: string): Promise<string | undefined> {
    this.stop();
    const { signal } = (this.speaking = new AbortController());
    const named = voice === defaultVoice ? undefined : voice;
    if (named && !this.listed.some(({ id }) => id === named)) {
      const voices = await this.voices();
      if (typeof voices === "string") return voices;
      if (!voices.some(({ id }) => id === named))
        return `This system has no voice called “${named}”. Run “Read aloud” to choose another.`;
    }
    const { args, env } = this.program.speaking(named);
    const result = await this.run(args, inertSpeech(text), env, signal);
    return "problem" in result && !signal.aborted ? result.problem : undefined;
  }

  stop(): void {
    this.speaking?.abort();
    this.speaking = undefined;
  }

  private async run(
    args: string[],
    input: string,
    extraEnv?: Record<string, string>,
    signal?: AbortSignal,
  ): Promise<{ output: string } | { problem: string }> {
    const file = await findProgram(this.program.name);
    if (!file) return { problem: this.program.whenMissing };
    if (signal?.aborted) return { output: "" };
    const env = { ...process.env, ...extraEnv };
    const options = { env, signal, timeout: longestRunMs, windowsHide: true };
    return new Promise((resolve) => {
      const child = execFile(file, args, options, (error, output, errorText) => {
        // espeak-ng reports a missing sound device, and still exits with success.
        const failed = error !== null || /^error: /m.test(errorText);
        const problem =
          "The system's voice could not be played. Check that this computer's sound works.";
        resolve(failed ? { problem } : { output });
      });
      child.stdin?.on("error", () => undefined).end(input);
    });
  }
}
