import { execFileSync } from "node:child_process";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Speaker } from "../../../src/system/speech";
import { needs } from "../../support/needs";
import { SoundCard } from "../../support/sound";

describe.runIf(process.platform === "linux")("espeak-ng", () => {
  needs("espeak-ng");
  const question = "What is `count` when the loop reaches the last letter?";
  let card: SoundCard;
  beforeEach(() => {
    card = new SoundCard();
    for (const [name, value] of Object.entries(card.env)) vi.stubEnv(name, value);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    card?.remove();
  });
  const play = async (text: string, voice = "default") => {
    expect(await new Speaker().speak(text, voice)).toBeUndefined();
    return card.take();
  };

  test("plays audible speech, as long as its words", async () => {
    const [short, long] = [await play("Why?"), await play(question)];
    expect(long.loudness).toBeGreaterThan(0.02);
    expect(long.seconds).toBeGreaterThan(2);
    expect(long.seconds).toBeGreaterThan(short.seconds + 1);
  });

  test("uses a listed voice, and refuses any other", async () => {
    const voices = await new Speaker().voices();
    expect(voices).toContainEqual({ id: "roa/fr", name: "French (France)" });
    expect((await play(question, "roa/fr")).seconds).not.toBeCloseTo(
      (await play(question)).seconds,
      1,
    );
    expect(await new Speaker().speak(question, "../nobody")).toContain("no voice called");
    expect(card.hasPlayed).toBe(false);
  });

  test("does not obey commands in the text", async () => {
    for (const muting of [`\u00010A${question}`, `[[${"_: ".repeat(8)}]]`]) {
      execFileSync("espeak-ng", ["--stdin"], { input: muting });
      expect(card.take().loudness).toBeLessThan(0.001);
      expect((await play(muting)).loudness).toBeGreaterThan(0.02);
    }
  });

  test("is given no words as arguments, and ends when stopped", async () => {
    card.stall();
    const speaker = new Speaker();
    const speaking = speaker.speak(question, "default");
    const running = () => expect.poll(() => card.speakers(), { timeout: 60_000 });
    await running().toEqual([expect.stringMatching(/espeak-ng --punct=<> -b 1 --stdin$/)]);
    speaker.stop();
    expect(await speaking).toBeUndefined();
    await running().toEqual([]);
  });

  test("says so when there is no sound device", async () => {
    card.unplug();
    expect(await new Speaker().speak(question, "default")).toContain("could not be played");
  });
});
