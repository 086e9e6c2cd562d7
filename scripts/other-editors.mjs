// Installs the terminal and the editors that the journeys outside VS Code run in.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { installSystemPackages } from "./lib/install.mjs";
import { findProgram, must, succeeds } from "./lib/programs.mjs";
import { cache, main, say, SetupError } from "./lib/project.mjs";

const prefix = join(cache, "other-editors");
const works = (program) => succeeds([join(prefix, "bin", program), "--version"]);

main(async () => {
  if (!findProgram("tmux")) await installSystemPackages("tmux");
  if ((await works("nvim")) && (await works("hx"))) return 0;
  const conda = findProgram("micromamba", "mamba", "conda");
  if (!conda) {
    throw new SetupError(
      "Neovim and Helix are installed with micromamba, mamba or conda, and none is on PATH. " +
        "Install micromamba (https://mamba.readthedocs.io) and try again.",
    );
  }
  say(`Installing Neovim and Helix in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const create = [conda, "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge"];
  await must(
    [...create, "nvim>=0.11", "helix>=25.07"],
    "Could not install Neovim and Helix. Check your connection.",
  );
  return 0;
});
