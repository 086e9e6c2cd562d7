import fc from "fast-check";
import { expect, test } from "vitest";
import { inertSpeech, say, windowsSpeech } from "../../../src/system/speechPrograms";

test("no text keeps a speech command", () => {
  const unit = fc.constantFrom("[", "]", "`", "\u0001", "\u200b", "\u200d", "\n", "a", " ");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => !/\[\S|\S\]|\p{Cc}/u.test(inertSpeech(text))),
    { seed: 1 },
  );
});

test("words, accents and signs are kept", () => {
  expect(inertSpeech("Is `café` <= 3,\nor not?")).toBe("Is café <= 3, or not?");
});

test("say's voices may have spaces and brackets in their names", () => {
  const listing =
    "Albert              en_US    # Hello!\nEddy (English (UK)) en_GB    # Hello!\nMajed               ar_001   # Hi\n";
  expect(say.voicesIn(listing).map(({ id }) => id)).toEqual([
    "Albert",
    "Eddy (English (UK))",
    "Majed",
  ]);
});

test("PowerShell's script is the same whichever voice is chosen", () => {
  const windows = windowsSpeech("powershell.exe");
  expect(windows.speaking("Anne'; exit").args).toEqual(windows.speaking(undefined).args);
  expect(windows.voicesIn("Microsoft Zira Desktop|en-US\r\n")).toEqual([
    { id: "Microsoft Zira Desktop", name: "Microsoft Zira Desktop (en-US)" },
  ]);
});
