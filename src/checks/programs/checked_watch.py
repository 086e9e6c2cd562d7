"""Loaded as sitecustomize under a test command. It watches the run, and changes no verdict."""

from __future__ import annotations

import os
import sys

# The copy's folders are on PYTHONPATH, where a learner's code.py or json.py would hide the standard
# library's from the runner. They still go before installed packages, which may hold saved files.
project = os.path.join(os.environ["CHECKED_PROJECT"], "")
from_python_path = set(os.environ["PYTHONPATH"].split(os.pathsep)) - {os.path.dirname(__file__)}
copied = [it for it in sys.path if it in from_python_path and (it + os.sep).startswith(project)]
rest = [path for path in sys.path if path not in copied]
first_package = next((at for at, it in enumerate(rest) if it.endswith("-packages")), len(rest))
sys.path[:] = rest[:first_package] + copied + rest[first_package:]

# ruff: noqa: E402
import atexit
import builtins
import importlib.machinery
import importlib.util
import io
from collections.abc import Callable
from types import ModuleType, TracebackType

from checked_notes import is_nested, is_task_file, note


def watch_exit(owner: object, name: str) -> None:
    """Leaves a note when the task's file, imported, ends the program."""
    original = getattr(owner, name)

    def leave(*status: object, **named: object) -> object:
        caller = sys._getframe(1).f_globals
        if caller.get("__name__") != "__main__" and is_task_file(caller.get("__file__")):
            with open(os.environ["CHECKED_EXIT"], "w") as file:
                file.write(sys.argv[0])
        return original(*status, **named)

    setattr(owner, name, leave)


def watch_loading() -> None:
    """A child process may load the task's file unseen, so starting one counts as loading it."""
    starts = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"}
    loaded = False

    def hear(event: str, arguments: tuple[object, ...]) -> None:
        nonlocal loaded
        if not loaded and (event in starts or (event == "open" and is_task_file(arguments[0]))):
            loaded = True
            note("loaded")

    sys.addaudithook(hear)


class WhenImported:
    """Calls back as a module is about to load, so that other programs start no slower."""

    def __init__(self, name: str, then: Callable[[], None]) -> None:
        self.name = name
        self.then: Callable[[], None] | None = then

    def find_spec(self, name: str, path: object, target: ModuleType | None = None) -> None:
        if name == self.name and self.then:
            then, self.then = self.then, None
            then()


def watch_unittest() -> None:
    import checked_unittest

    checked_unittest.install()


def watch_pytest() -> None:
    others = os.environ.get("PYTEST_PLUGINS")
    os.environ["PYTEST_PLUGINS"] = f"{others},checked_pytest" if others else "checked_pytest"


def count_doctests() -> None:
    """doctest prints no total unless asked, but keeps one."""
    main = sys.modules["__main__"]
    is_doctest = getattr(main.__spec__, "name", None) == "doctest"
    totals = getattr(main if is_doctest else sys.modules.get("doctest"), "master", None)
    if totals:
        shown, sys.stdout = sys.stdout, io.StringIO()
        failed, attempted = totals.summarize(verbose=False)
        sys.stdout = shown
        note("examples", passed=attempted - failed, failed=failed)


def watch_uncaught() -> None:
    original = sys.excepthook

    def tell(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        original(kind, error, trace)
        from checked_failure import explain

        note("uncaught", **explain(error))

    sys.excepthook = tell


# This file hides the installation's own sitecustomize, which must still run.
others = [path for path in sys.path if path != os.path.dirname(__file__)]
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))

for owner, name in (sys, "exit"), (os, "_exit"), (builtins, "exit"), (builtins, "quit"):
    watch_exit(owner, name)
watch_loading()
if not is_nested():
    # unittest loads this module once TestResult and TestCase are ready.
    sys.meta_path.insert(0, WhenImported("unittest.suite", watch_unittest))
    sys.meta_path.insert(0, WhenImported("pytest", watch_pytest))
    atexit.register(count_doctests)
    watch_uncaught()
