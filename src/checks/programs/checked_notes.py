"""The report of a test run: one JSON object on each line of a file."""

from __future__ import annotations

import json
import os

# Taken now, since tests replace `open` and the environment with stand-ins.
from os import O_APPEND, O_CREAT, O_WRONLY, close, write
from os import open as open_descriptor

task_file = os.environ["CHECKED_FILE"]
report_file = os.environ["CHECKED_REPORT"]


def note(event: str, **details: object) -> None:
    descriptor = open_descriptor(report_file, O_WRONLY | O_APPEND | O_CREAT)
    write(descriptor, (json.dumps({"event": event, **details}) + "\n").encode())
    close(descriptor)


def is_task_file(path: object) -> bool:
    if not isinstance(path, (str, bytes, os.PathLike)):
        return False
    name = os.fsdecode(path)
    is_namesake = os.path.basename(name).lower() == os.path.basename(task_file).lower()
    return is_namesake and os.path.exists(name) and os.path.samefile(name, task_file)


def is_nested() -> bool:
    """Tests that a test runs may be meant to fail, so only the outermost run is reported."""
    return "CHECKED_RUNNING" in os.environ


def begin_run() -> None:
    os.environ["CHECKED_RUNNING"] = "1"
    note("started")


def end_run() -> None:
    os.environ.pop("CHECKED_RUNNING", None)
    note("finished")
