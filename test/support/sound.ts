import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An ALSA sound card that writes what is played to a WAV file. Programs find it through `env`. */
export class SoundCard {
  private readonly folder = mkdtempSync(join(tmpdir(), "socratic-sound-"));
  private readonly wav = join(this.folder, "played.wav");
  readonly env = {
    ALSA_CONFIG_PATH: join(this.folder, "asound.conf"),
    PULSE_SERVER: `unix:${join(this.folder, "no-server")}`,
  };

  constructor() {
    // espeak-ng opens the card again as it ends, which must not empty the recording.
    this.playInto(this.wav, false);
  }

  /** From now on playing never finishes, because nothing reads the pipe. */
  stall() {
    const pipe = join(this.folder, "pipe");
    execFileSync("mkfifo", [pipe]);
    this.playInto(pipe, true);
  }

  unplug() {
    writeFileSync(this.env.ALSA_CONFIG_PATH, "");
  }

  get hasPlayed() {
    return existsSync(this.wav);
  }

  /** Removes the recording, and gives its length and its loudness (RMS, from 0 to 1). */
  take() {
    const bytes = readFileSync(this.wav);
    rmSync(this.wav);
    const count = (bytes.length - 44) / 2;
    let energy = 0;
    for (let at = 0; at < count; at++) energy += (bytes.readInt16LE(44 + 2 * at) / 32768) ** 2;
    return { seconds: count / bytes.readUInt32LE(24), loudness: Math.sqrt(energy / count) };
  }

  /** The command lines of the espeak-ng processes that are playing to this card. */
  speakers() {
    return readdirSync("/proc")
      .filter((pid) => about(pid, "comm") === "espeak-ng\n")
      .filter((pid) => about(pid, "environ").includes(this.env.ALSA_CONFIG_PATH))
      .map((pid) => about(pid, "cmdline").replaceAll("\0", " ").trim());
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }

  private playInto(file: string, truncate: boolean) {
    const card = `type file; slave.pcm { type null }; file "${file}"; format wav; truncate ${truncate}`;
    writeFileSync(this.env.ALSA_CONFIG_PATH, `pcm.!default { ${card} }\n`);
  }
}

function about(pid: string, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}
