"""Lets `pip install ./jupyter` build the engine, and write the wheel of `npm run package`."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    if not (ROOT / "package.json").exists():
        sys.exit(
            "This folder is built with the rest of Socratic Tutor's clone. Keep it there, and "
            "use pip 21.3 or newer. Or install the wheel that `npm run package` writes."
        )
    if not (ROOT / "node_modules" / "fflate").exists():
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    run("node", "esbuild.config.mjs")
    run("node", "scripts/wheel.mjs", wheel_directory)
    return next(Path(wheel_directory).glob("socratic_tutor-*.whl")).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    sys.exit("Socratic Tutor has no source distribution. Build a wheel, or share the clone.")


def run(name: str, *arguments: str) -> None:
    program = shutil.which(name)
    if program is None:
        sys.exit(
            f"Building Socratic Tutor takes Node 20.19 or newer with npm, and {name} is not on "
            "PATH. Install it from nodejs.org, then run pip again."
        )
    if subprocess.run([program, *arguments], cwd=ROOT).returncode != 0:
        sys.exit(
            f"`{name} {arguments[0]}` failed; its output is above. It needs Node 20.19 or newer, "
            "and the first build needs the npm registry."
        )
