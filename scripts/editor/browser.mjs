import { findProgram } from "../lib/programs.mjs";
import { SetupError } from "../lib/project.mjs";

export const findBrowser = () =>
  findProgram(
    ...(process.env.CHROME_BIN ? [process.env.CHROME_BIN] : []),
    "google-chrome",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  );

export async function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new SetupError("Install Chromium or Chrome, or set CHROME_BIN.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
