"""Runs each of the practice programs in snippets.json, and marks the end of its output."""

import io
import json
import os
import sys
from types import FrameType
from typing import Any

MOST_STEPS = 2000


class Endless(BaseException):
    """Lines in a wrong order can loop for ever."""


def run(source: str, typed: str) -> str:
    steps = 0

    def count(frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal steps
        if frame.f_code.co_filename != "snippet":
            return None
        steps += 1
        if steps > MOST_STEPS:
            raise Endless
        return count

    printed = io.StringIO()
    sys.stdin, sys.stdout = io.StringIO(typed), printed
    try:
        program = compile(source, "snippet", "exec")
        sys.settrace(count)
        exec(program, {"__name__": "__main__"})
    except (Endless, RecursionError):
        return "\x1fendless"
    except Exception as error:
        printed.write(f"\x1f{type(error).__name__}")
    finally:
        sys.settrace(None)
        sys.stdout = sys.__stdout__
    return printed.getvalue()


with open("snippets.json", encoding="utf-8") as file:
    snippets = json.load(file)
for snippet in snippets:
    print(run(snippet["source"], snippet["input"]), end="\x1e")
    # What one program wrote must not be there for the next to read.
    for name in os.listdir():
        if name.endswith(".txt"):
            os.remove(name)
