"""Socratic Tutor for Jupyter. Start it with `%load_ext socratic_tutor`.

This package passes cells and clicks to the tutor's engine, a Node process, and shows what comes
back. Every rule of tutoring is in that engine.
"""

from __future__ import annotations

from IPython.core.interactiveshell import InteractiveShell

from .magics import TutorMagics, keep_as_typed
from .tutor import Tutor

_tutor: Tutor | None = None


def load_ipython_extension(shell: InteractiveShell) -> None:
    global _tutor
    _tutor = Tutor(shell)
    shell.register_magics(TutorMagics(shell, _tutor))
    shell.input_transformers_cleanup.append(keep_as_typed)


def unload_ipython_extension(shell: InteractiveShell) -> None:
    global _tutor
    if _tutor is not None:
        _tutor.close()
        shell.input_transformers_cleanup.remove(keep_as_typed)
    _tutor = None
