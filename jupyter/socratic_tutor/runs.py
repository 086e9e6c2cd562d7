"""What a cell printed and raised, found out without running any of the learner's code again."""

from __future__ import annotations

import os
import reprlib
import sys
import traceback
from collections import deque
from typing import Any

from .engine import Message

LONGEST_OUTPUT = 8_000
MOST_WRITES = 400
MOST_FRAMES = 12
LONGEST_LINE = 500


class OutputCopy:
    """Keeps the end of what is printed, which still goes wherever it went before."""

    def __init__(self) -> None:
        self._stream: Any = sys.stdout
        self._write = self._stream.write
        self._parts: deque[str] = deque(maxlen=MOST_WRITES)
        self._stream.write = self._copy

    def _copy(self, text: str) -> Any:
        written = self._write(text)
        self._parts.append(text[-LONGEST_OUTPUT:])
        return written

    def stop(self) -> str:
        # IPython 9 wraps the same method, and has put it back by now.
        if self._stream.write == self._copy:
            self._stream.write = self._write
        return "".join(self._parts)[-LONGEST_OUTPUT:]


class ValueText(reprlib.Repr):
    """An object's own __repr__ may be slow, or change something, so it is only named."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring = 2, 200
        self.maxlist = self.maxtuple = self.maxdict = 30

    def repr1(self, x: object, level: int) -> str:
        kind = type(x)
        # Sets and dictionaries are sorted first, which takes long for a large one.
        is_small = isinstance(x, (set, dict)) and kind in (set, dict) and len(x) < 1000
        is_short_number = kind is int and isinstance(x, int) and x.bit_length() < 1000
        if is_small or is_short_number or kind in (type(None), bool, float, str, list, tuple):
            return super().repr1(x, level)
        return f"<{kind.__name__}>"


def value_text(value: object) -> str:
    return "" if value is None else ValueText().repr(value)[:LONGEST_OUTPUT]


def describe_error(error: BaseException, cell_globals: dict[str, Any]) -> Message:
    steps = list(traceback.walk_tb(error.__traceback__))
    # The frames before the first of a cell are IPython's own.
    first = next((i for i, (it, _) in enumerate(steps) if it.f_globals is cell_globals), len(steps))
    steps = steps[first:][-MOST_FRAMES:]
    frames = [
        frame(it.filename, it.lineno, it.name, it.line, step.f_globals is cell_globals)
        for it, (step, _) in zip(traceback.StackSummary.extract(iter(steps)), steps)
    ]
    if isinstance(error, SyntaxError) and error.lineno:
        file = error.filename or ""
        frames.append(frame(file, error.lineno, None, error.text, not os.path.isfile(file)))
        return {"frames": frames, "message": f"{type(error).__name__}: {error.msg}"}
    message = "".join(traceback.format_exception_only(type(error), error))
    return {"frames": frames, "message": message.strip()[:LONGEST_OUTPUT]}


def frame(
    file: str, line: int | None, function: str | None, text: str | None, in_cell: bool
) -> Message:
    text = (text or "")[:LONGEST_LINE]
    return {"file": file, "line": line or 0, "function": function, "text": text, "inCell": in_cell}
