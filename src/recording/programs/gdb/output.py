"""Passes on what the program prints, and counts it, also while it waits in a buffer."""

from __future__ import annotations

import os
import threading

import gdb
from memory import Memory


class Relay:
    """The program writes to a file, which is copied to one of gdb's own streams."""

    def __init__(self, path: str, stream: int) -> None:
        self.path = path
        self.file = os.open(path, os.O_RDONLY | os.O_CREAT | getattr(os, "O_BINARY", 0))
        self.destination = os.dup(stream)
        self.count = 0
        self.tail = b""
        self.lock = threading.Lock()

    def pass_on(self, then: bytes = b"") -> None:
        with self.lock:
            while data := os.read(self.file, 1 << 16):
                self.write(data)
            self.write(then)

    def write(self, data: bytes) -> None:
        self.count += len(data)
        self.tail = (self.tail + data)[-2000:]
        while data:
            data = data[os.write(self.destination, data) :]


class Buffers:
    """Reading the buffers, and not turning them off, leaves the order of all output as it was."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.stdout = address_of("_IO_2_1_stdout_")
        self.cout = address_of("_ZSt4cout") if memory.word_size == 8 else None

    def waiting(self) -> bytes:
        """A GNU `FILE` and a `streambuf` both keep its start and end in words 4 and 5."""
        word, data = self.memory.word, b""
        try:
            cout_buffer = word(self.cout, 30) if self.cout else None
            for stream in filter(None, (cout_buffer, self.stdout)):
                size = word(stream, 5) - word(stream, 4)
                if 0 < size <= 1 << 20:
                    data += self.memory.read(word(stream, 4), size)
        except gdb.error:
            pass
        return data


def address_of(symbol: str) -> int | None:
    try:
        return int(gdb.parse_and_eval(f"&'{symbol}'"))
    except gdb.error:
        return None
