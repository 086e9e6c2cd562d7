"""The program's memory: its bytes, who owns them, and which were never given a value."""

from __future__ import annotations

import bisect
import itertools
import sys
from dataclasses import dataclass, field

import gdb
from layouts import Layout

PAGE = 4096
WATCHED_BYTES = 1 << 18
serials = itertools.count(1)


@dataclass(eq=False)
class Region:
    """A variable, or a block from `malloc` or `new`, which has no name."""

    address: int
    size: int
    name: str = ""
    function: str = ""
    layout: Layout | None = None
    freed: bool = False
    #: Tells it from an earlier region at the same address.
    serial: int = field(default_factory=lambda: next(serials))
    #: What it held before the program gave it anything, and a 1 for each byte given since.
    garbage: bytes = b""
    given: bytearray = field(default_factory=bytearray)


class Memory:
    def __init__(self) -> None:
        self.word_size = gdb.lookup_type("char").pointer().sizeof
        self.pages: dict[int, bytes] = {}
        self.copies: dict[int, bytes] = {}
        self.starts: list[int] = []
        self.regions: dict[int, Region] = {}

    def forget(self) -> None:
        """Call whenever the program has run."""
        self.pages.clear()

    def read(self, address: int, size: int) -> bytes:
        """Raises `gdb.MemoryError` for an address that is not the program's."""
        page, offset = divmod(address, PAGE)
        data = self.page(page)[offset : offset + size]
        while len(data) < size:
            page += 1
            data += self.page(page)[: size - len(data)]
        return data

    def page(self, number: int) -> bytes:
        if number not in self.pages:
            self.pages[number] = self.copies.get(number) or bytes(
                gdb.selected_inferior().read_memory(number * PAGE % (1 << 64), PAGE)
            )
        return self.pages[number]

    def word(self, address: int, index: int = 0) -> int:
        data = self.read(address + index * self.word_size, self.word_size)
        return int.from_bytes(data, sys.byteorder)

    def keep(self, value: gdb.Value) -> int:
        """Gives a value that is in no memory, such as a call's result, a made-up address."""
        size = value.type.sizeof
        raw = value.cast(gdb.lookup_type("unsigned char").array(size - 1))
        page = (1 << 64) // PAGE + len(self.copies)
        data = bytes(int(raw[index]) for index in range(min(size, PAGE)))
        self.copies[page] = data.ljust(PAGE, b"\0")
        return page * PAGE

    def add(self, region: Region) -> None:
        first = bisect.bisect_left(self.starts, region.address)
        last = bisect.bisect_left(self.starts, region.address + max(region.size, 1))
        for start in self.starts[first:last]:
            del self.regions[start]
        self.starts[first:last] = [region.address]
        self.regions[region.address] = region

    def remove(self, region: Region) -> None:
        if self.regions.get(region.address) is region:
            del self.regions[region.address]
            del self.starts[bisect.bisect_left(self.starts, region.address)]

    def region_at(self, address: int) -> Region | None:
        index = bisect.bisect_right(self.starts, address)
        if index == 0:
            return None
        region = self.regions[self.starts[index - 1]]
        return region if address < region.address + region.size else None

    def note_garbage(self, region: Region) -> None:
        """Filling it with a marker would be surer, but would change what a faulty program does."""
        try:
            region.garbage = self.read(region.address, min(region.size, WATCHED_BYTES))
        except gdb.MemoryError:
            return
        region.given = bytearray(len(region.garbage))

    def note_given(self, address: int, size: int) -> None:
        region = self.region_at(address)
        if region:
            start = address - region.address
            count = len(region.given[start : start + size])
            region.given[start : start + count] = b"\1" * count

    def is_garbage(self, address: int, size: int) -> bool:
        region = self.region_at(address)
        if region is None or not region.garbage:
            return False
        start = address - region.address
        before = region.garbage[start : start + size]
        if not before or region.given.find(1, start, start + size) >= 0:
            return False
        return self.read(address, len(before)) == before
