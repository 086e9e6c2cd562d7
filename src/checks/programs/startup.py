"""Loaded as sitecustomize. Keeps Tk's windows shut, and the standard library in first place."""

import importlib.machinery
import importlib.util
import os
import sys


class NoWindows:
    """An import hook that finds nothing. It only waits for tkinter, which turtle uses too."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name != "tkinter":
            return
        import _tkinter

        def refuse(*_: object) -> None:
            raise _tkinter.TclError("no display is given to checks")

        vars(_tkinter)["create"] = refuse


sys.meta_path.insert(0, NoWindows)

# In a terminal, a random.py in a folder above the program does not hide Python's own.
above = [path for path in os.environ.get("CHECKED_ABOVE", "").split(os.pathsep) if path in sys.path]
sys.path[:] = [path for path in sys.path if path not in above]
installed = [at for at, path in enumerate(sys.path) if path.endswith("-packages")]
place = min(installed, default=len(sys.path))
sys.path[place:place] = above

# This file hides the installation's own sitecustomize, which must still run.
later = sys.path[sys.path.index(os.path.dirname(__file__)) + 1 :]
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", later)
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
