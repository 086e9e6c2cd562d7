"""Connects one IPython shell to its engine."""

from __future__ import annotations

import os
import sys
import uuid
from typing import TYPE_CHECKING, Any

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell

from . import colab
from .engine import Engine, Message
from .runs import OutputCopy, describe_error, value_text

if TYPE_CHECKING:
    from .view import View


class Tutor:
    def __init__(self, shell: InteractiveShell) -> None:
        self._shell = shell
        self._colab = colab.ColabNotebook() if colab.is_colab() else None
        self._view: View | None = None
        self._output: OutputCopy | None = None
        self._cell: ExecutionInfo | None = None
        self._unprinted: list[str] = []
        self._engine = Engine(self._receive)
        self._is_watching = False
        try:
            self._open()
        except BaseException:
            self.close()
            raise
        shell.events.register("pre_run_cell", self._cell_started)
        shell.events.register("post_run_cell", self._cell_ended)
        self._is_watching = True

    def magic(self, name: str, text: str) -> None:
        # What the tutor prints is no part of the learner's output.
        self._stop_copying()
        self._share_colab_notebook()
        slot = self._new_slot()
        self._engine.request({"type": "magic", "name": name, "text": text, "slot": slot})
        self._output = OutputCopy() if self._cell else None

    def close(self) -> None:
        if self._is_watching:
            self._shell.events.unregister("pre_run_cell", self._cell_started)
            self._shell.events.unregister("post_run_cell", self._cell_ended)
        self._is_watching = False
        self._stop_copying()
        self._engine.close()
        if self._view:
            self._view.close()
        self._view = None

    def _open(self) -> None:
        # Notebooks name the cell that they run. Consoles, which have no widgets, do not.
        if self._colab or self._cell_id():
            from .view import View

            self._view = View(self._shell, bool(self._colab), self._forward_click)
        names = self._shell.user_ns
        saved = names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME")
        self._engine.request(
            {
                "type": "open",
                "host": "colab" if self._colab else "jupyter" if self._view else "text",
                "notebook": saved if hasattr(self._shell, "kernel") and not self._colab else None,
                "ipynb": self._colab and self._colab.read(),
                "folder": self._shell.starting_dir,
                "python": sys.executable,
                "slot": self._new_slot(),
            }
        )

    def _cell_started(self, cell: ExecutionInfo) -> None:
        # A cell can run another, as %%capture does.
        if self._cell is None:
            self._cell, self._output = cell, OutputCopy()
            self._engine.send({"type": "running"})

    def _cell_ended(self, result: ExecutionResult | None) -> None:
        if self._cell is None or (result and result.info is not self._cell):
            return
        cell, self._cell = self._cell, None
        printed = self._stop_copying()
        self._print()
        if self._engine.has_stopped:
            print(self._engine.why_stopped(), file=sys.stderr)
            return self.close()
        error = result and (result.error_before_exec or result.error_in_exec)
        self._share_colab_notebook()
        # Colab shows only what a cell displays before it ends, so there the engine is waited for.
        (self._engine.request if self._colab else self._engine.send)(
            {
                "type": "ran",
                "id": self._cell_id(),
                "code": cell.raw_cell,
                "printed": printed + value_text(result and result.result),
                "error": describe_error(error, self._shell.user_global_ns) if error else None,
                "slot": self._new_slot(),
            }
        )

    def _receive(self, message: Message) -> None:
        if message["type"] == "print":
            self._unprinted.append(message["text"])
            self._print()
        elif message["type"] == "secret":
            value = os.environ.get(message["name"])
            if not value and self._colab:
                value = colab.secret(message["name"])
            self._engine.send({"type": "secret", "value": value})
        elif message["type"] == "place" and self._view:
            self._view.place(message["slot"])
        elif message["type"] == "page" and self._view:
            self._view.send(message["message"])

    def _forward_click(self, message: Message) -> None:
        self._engine.send({"type": "page", "message": message})

    def _print(self) -> None:
        """Words that arrive while the learner's code is printing wait for the end of the cell."""
        while self._unprinted and self._output is None:
            print(self._unprinted.pop(0), end="", flush=True)

    def _stop_copying(self) -> str:
        output, self._output = self._output, None
        return output.stop() if output else ""

    def _new_slot(self) -> str:
        slot = uuid.uuid4().hex
        if self._view:
            self._view.reserve(slot)
        return slot

    def _cell_id(self) -> str | None:
        request: dict[str, Any] = getattr(self._shell, "parent_header", None) or {}
        metadata = request.get("metadata", {})
        found: str | None = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
        return found

    def _share_colab_notebook(self) -> None:
        if self._colab and self._colab.is_outdated(self._cell_id()):
            self._engine.send({"type": "notebook", "ipynb": self._colab.read()})
