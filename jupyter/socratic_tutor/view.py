"""The Tutor view: one widget, which moves to whichever cell the engine names."""

from __future__ import annotations

from collections import deque
from typing import Any, Callable

import anywidget
import traitlets
from IPython.core.interactiveshell import InteractiveShell

from .engine import BUILT, Message

WITHOUT_WIDGETS = "Socratic Tutor: run this cell to see the view. If none appears, %socratic_nudge."


class TutorWidget(anywidget.AnyWidget):
    # The conversation goes in messages and not in traits, so no notebook is saved with it.
    _esm = (BUILT / "notebookWidget.js").read_text("utf-8")
    script = traitlets.Unicode((BUILT / "notebookPage.js").read_text("utf-8")).tag(sync=True)
    style = traitlets.Unicode((BUILT / "notebookPage.css").read_text("utf-8")).tag(sync=True)
    polls = traitlets.Bool().tag(sync=True)


class View:
    def __init__(
        self, shell: InteractiveShell, in_colab: bool, receive: Callable[[Message], None]
    ) -> None:
        # Taken now, since %%capture swaps the shell's for one that shows nothing.
        self._publisher: Any = shell.display_pub
        self._in_colab = in_colab
        self._receive = receive
        self._slot: str | None = None
        self._unsent: deque[Message] = deque(maxlen=200)
        self._widget = self._new_widget()

    def reserve(self, slot: str) -> None:
        """Leaves an empty output in the running cell, for the view to fill later."""
        if not self._in_colab:
            self._publish({}, slot, update=False)

    def place(self, slot: str) -> None:
        if slot == self._slot:
            return
        self._clear()
        if self._widget.comm is None:
            self._widget = self._new_widget()  # The learner's code closed all widgets.
        shown = {"version_major": 2, "version_minor": 0, "model_id": self._widget.model_id}
        data = {"application/vnd.jupyter.widget-view+json": shown, "text/plain": WITHOUT_WIDGETS}
        # Colab takes its widget manager from the metadata that anywidget gives.
        bundle = self._widget._repr_mimebundle_() if self._in_colab else None
        self._publish(data, slot, update=not self._in_colab, metadata=bundle[1] if bundle else {})
        self._slot = slot

    def send(self, message: Message) -> None:
        # Colab drops what a background thread sends, so there the page fetches it.
        if self._in_colab:
            self._unsent.append(message)
        else:
            self._widget.send(message)

    def close(self) -> None:
        self._clear()
        self._widget.close()

    def _new_widget(self) -> TutorWidget:
        widget = TutorWidget(polls=self._in_colab)
        widget.on_msg(self._take)
        return widget

    def _take(self, _widget: object, message: Message, _buffers: object) -> None:
        if message.get("type") != "poll":
            self._receive(message)
        while self._unsent:
            self._widget.send(self._unsent.popleft())

    def _clear(self) -> None:
        if self._slot is not None:
            self._publish({}, self._slot, update=True)

    def _publish(self, data: Message, slot: str, update: bool, metadata: object = None) -> None:
        self._publisher.publish(data, metadata or {}, transient={"display_id": slot}, update=update)
