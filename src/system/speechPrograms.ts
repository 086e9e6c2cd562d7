export interface Voice {
  /** What the program is told, and what the setting holds. */
  id: string;
  name: string;
}

/** How one system speaks. The words are never among the arguments. */
export interface SpeechProgram {
  name: string;
  whenMissing: string;
  listArguments: string[];
  voicesIn(listing: string): Voice[];
  speaking(voice: string | undefined): { args: string[]; env?: Record<string, string> };
}

function rows(listing: string, row: RegExp, voice: (match: string[]) => Voice): Voice[] {
  return [...listing.matchAll(row)].map((match) => voice(match.map((part) => part.trim())));
}

const named = ([, id = "", language = ""]: string[]): Voice => ({
  id,
  name: `${id} (${language})`,
});

export const say: SpeechProgram = {
  name: "/usr/bin/say",
  whenMissing: "The system's say program is missing, so nothing can be read aloud.",
  listArguments: ["-v", "?"],
  voicesIn: (listing) => rows(listing, /^(.+?) +([a-z]{2,3}[_-]\w+) +#/gm, named),
  speaking: (voice) => ({ args: [...(voice ? ["-v", voice] : []), "-f", "-"] }),
};

export const espeak: SpeechProgram = {
  name: "espeak-ng",
  whenMissing: "Reading aloud needs espeak-ng. Install it with your system's package manager.",
  listArguments: ["--voices"],
  voicesIn: (listing) =>
    rows(listing, /^ *\d+ +\S+ +\S+ +(\S+) +(\S+)/gm, ([, name = "", id = ""]) => ({
      id,
      name: name.replaceAll("_", " "),
    })),
  // Unless told to name them, it skips the signs of a comparison.
  speaking: (voice) => ({
    args: [...(voice ? ["-v", voice] : []), "--punct=<>", "-b", "1", "--stdin"],
  }),
};

function powerShell(...statements: string[]): string[] {
  const script = [
    "$ErrorActionPreference = 'Stop'",
    "Add-Type -AssemblyName System.Speech",
    "$speech = New-Object System.Speech.Synthesis.SpeechSynthesizer",
    ...statements,
  ];
  return ["-NoProfile", "-NonInteractive", "-Command", script.join("; ")];
}

export const windowsSpeech = (powerShellPath: string): SpeechProgram => ({
  name: powerShellPath,
  whenMissing: "Reading aloud needs Windows PowerShell, which was not found.",
  listArguments: powerShell(
    "$out = New-Object IO.StreamWriter([Console]::OpenStandardOutput())",
    "$speech.GetInstalledVoices() | Where-Object Enabled | ForEach-Object { $out.WriteLine($_.VoiceInfo.Name + '|' + $_.VoiceInfo.Culture) }",
    "$out.Flush()",
  ),
  voicesIn: (listing) => rows(listing, /^(.+)\|(.*)$/gm, named),
  speaking: (voice) => ({
    args: powerShell(
      "if ($env:SOCRATIC_VOICE) { $speech.SelectVoice($env:SOCRATIC_VOICE) }",
      "$speech.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())",
    ),
    env: { SOCRATIC_VOICE: voice ?? "" },
  }),
});

/** `say` and espeak-ng obey `[[…]]`, and espeak-ng also takes commands after a control character. */
export function inertSpeech(text: string): string {
  return text
    .replace(/[\p{Cc}`]/gu, " ")
    .replace(/(?!\u200d|\u200c)\p{Cf}/gu, "")
    .replace(/[[\]]/g, " $& ")
    .replace(/\s+/g, " ")
    .trim();
}
