"""What Colab does in its own way: it has no notebook file, and it keeps secrets."""

from __future__ import annotations

import sys
import time
from importlib import import_module

from .engine import Message

# Asking the browser for the notebook makes the cell wait, so it is not done for each.
FRESH_SECONDS = 30


def is_colab() -> bool:
    return "google.colab" in sys.modules


def secret(name: str) -> str | None:
    try:
        return str(import_module("google.colab.userdata").get(name))
    except Exception:
        return None  # There is no such secret, or this notebook may not read it.


class ColabNotebook:
    def __init__(self) -> None:
        self._read_at: float | None = None
        self._ids: set[str | None] = set()

    def read(self) -> Message | None:
        try:
            reply = import_module("google.colab._message").blocking_request("get_ipynb")
            cells = [without_outputs(cell) for cell in reply["ipynb"]["cells"]]
        except Exception:
            return None
        self._read_at = time.monotonic()
        self._ids = {cell.get("id") or cell.get("metadata", {}).get("id") for cell in cells}
        return {"cells": cells}

    def is_outdated(self, cell_id: str | None) -> bool:
        """Never for a Colab that did not answer at the start, or every cell would wait for it."""
        if self._read_at is None:
            return False
        return cell_id not in self._ids or time.monotonic() - self._read_at > FRESH_SECONDS


def without_outputs(cell: Message) -> Message:
    return {key: value for key, value in cell.items() if key != "outputs"}
