"""The magics. The engine reads their words."""

from __future__ import annotations

import re

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import (
    Magics,
    cell_magic,
    line_cell_magic,
    line_magic,
    magics_class,
    no_var_expand,
)

from .tutor import Tutor

QUESTION = re.compile(r"%(socratic_\w+) +(.*\?)\s*$")


@magics_class
class TutorMagics(Magics):
    def __init__(self, shell: InteractiveShell, tutor: Tutor) -> None:
        super().__init__(shell)
        self._shell = shell
        self._tutor = tutor

    @cell_magic
    def socratic(self, line: str, cell: str) -> None:
        """Tutor this cell, even when watching is off. Words on the same line are its task."""
        # Typed cells do not come here: see keep_as_typed.
        self._shell.run_cell(cell)

    @no_var_expand
    @line_cell_magic
    def socratic_task(self, line: str, cell: str = "") -> None:
        """Give the task for the next cell. As %%socratic_task, it can end with #Test cases."""
        self._tutor.magic("task", f"{line}\n{cell}")

    @no_var_expand
    @line_magic
    def socratic_nudge(self, line: str) -> None:
        """Ask for a nudge. Add words to ask or answer something."""
        self._tutor.magic("nudge", line)

    @no_var_expand
    @line_magic
    def socratic_model(self, line: str) -> None:
        """Show the model, or change it: builtin, codex, or an endpoint and a name."""
        self._tutor.magic("model", line)

    @line_magic
    def socratic_watch(self, line: str) -> None:
        """Start or stop watching the cells that you run: on, or off."""
        self._tutor.magic("watch", line)

    @line_magic
    def socratic_hand_in(self, line: str) -> None:
        """Save your work as a file for your teacher. Add your full name."""
        self._tutor.magic("hand_in", line)

    @line_magic
    def socratic_help(self, line: str) -> None:
        """List what you can ask the tutor for."""
        self._tutor.magic("help", line)


def keep_as_typed(lines: list[str]) -> list[str]:
    """Runs a %%socratic cell as any other, with its own errors, value and line numbers.

    Also keeps IPython from taking a question to the tutor for a request for help on its last word.
    """
    if lines and lines[0].split()[:1] == ["%%socratic"]:
        lines = [f"# {lines[0]}", *lines[1:]]
    return [
        f"get_ipython().run_line_magic{asked.groups()!r}\n" if asked else line
        for line, asked in zip(lines, map(QUESTION.match, lines))
    ]
