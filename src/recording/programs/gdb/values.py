"""Shows values by reading memory. Nothing in the program is ever called."""

from __future__ import annotations

import struct
import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, Dict

import gdb
from layouts import SCALARS, Layout
from memory import Memory, Region

Json = Dict[str, Any]

NO_VALUE: Json = {"text": "?"}
ESCAPES = {
    **{code: f"\\{code:o}" for code in (*range(32), 127)},
    ord("\n"): "\\n",
    ord("\t"): "\\t",
    ord("\r"): "\\r",
    ord("\\"): "\\\\",
}
SHAPES = {"struct": "record", "map": "mapping", "set": "set"}


def quoted(data: bytes, quote: str) -> str:
    text = data.decode(errors="surrogateescape").translate(ESCAPES).replace(quote, "\\" + quote)
    return quote + text.encode(errors="surrogateescape").decode(errors="backslashreplace") + quote


def float_text(data: bytes, layout: Layout) -> str:
    """The fewest digits that mean this very number."""
    if layout.size == 8:
        return repr(struct.unpack("d", data)[0])
    if layout.size != 4:
        return str(gdb.Value(data, layout.type))
    (number,) = struct.unpack("f", data)
    for digits in range(1, 10):
        short = float(f"{number:.{digits}g}")
        if abs(short) < 3.4e38 and struct.pack("f", short) == data:
            return repr(short)
    return repr(number)


class Picture:
    """The values of one step, and the objects that they reach, nearest first."""

    def __init__(self, memory: Memory, limits: Json, null: str) -> None:
        self.memory = memory
        self.limits = limits
        self.null = null
        self.numbers: dict[tuple[int, str, int], int] = {}
        self.objects: dict[int, Json] = {}
        self.waiting: deque[tuple[Json, int, Layout, str]] = deque()

    def take_objects(self) -> dict[int, Json]:
        self.fill_objects()
        objects, self.objects = self.objects, {}
        return objects

    def value(self, address: int, layout: Layout) -> Json:
        try:
            return self.read_value(address, layout)
        except gdb.MemoryError:
            return NO_VALUE

    def read_value(self, address: int, layout: Layout) -> Json:
        kind, memory = layout.kind, self.memory
        if kind in SCALARS:
            if memory.is_garbage(address, layout.size):
                return NO_VALUE
            if kind == "pointer":
                return self.pointer(memory.word(address), layout.element)
            return {"text": self.scalar(memory.read(address, layout.size), layout)}
        if kind == "reference":
            return self.read_value(memory.word(address), layout.element)
        if kind == "string":
            length = min(memory.word(address, 1), self.limits["textLength"])
            return self.text(quoted(memory.read(memory.word(address), length), '"'))
        if kind == "array" and layout.element.kind == "char":
            return self.c_string(address, layout.count)
        if kind in ("opaque", "function"):
            return self.text(f"<{layout.name}>")
        return self.arrow(address, layout)

    def scalar(self, data: bytes, layout: Layout) -> str:
        if layout.kind == "char":
            return quoted(data, "'")
        if layout.kind == "float":
            return float_text(data, layout)
        if layout.kind == "integer":
            return str(int.from_bytes(data, sys.byteorder, signed=layout.signed))
        return str(gdb.Value(data, layout.type))

    def text(self, text: str) -> Json:
        most = self.limits["textLength"]
        return {"text": text if len(text) <= most else text[: most - 1] + "…"}

    def c_string(self, address: int, room: int) -> Json:
        if self.memory.is_garbage(address, min(room, 8)):
            return NO_VALUE
        data = b""
        # In small pieces, since readable memory may end just after the terminator.
        while len(data) < min(room, self.limits["textLength"]) and 0 not in data:
            data += self.memory.read(address + len(data), 64 - (address + len(data)) % 64)
        return self.text(quoted(data[:room].partition(b"\0")[0], '"'))

    def pointer(self, address: int, target: Layout) -> Json:
        if address == 0:
            return {"text": self.null}
        try:
            self.memory.read(address, 1)
        except gdb.MemoryError:
            return {"text": f"{address:#x} (invalid)"}
        region = self.memory.region_at(address)
        if region and region.freed:
            return {"text": f"{address:#x} (freed)"}
        if target.kind == "function":
            block = gdb.block_for_pc(address)
            return self.text(block.function.name if block and block.function else hex(address))
        if target.kind == "opaque":
            return {"text": hex(address)}
        if region and not region.layout and region.address == address:
            count = region.size // max(target.size, 1)
            region.layout = target.array(count) if count > 1 else target
        if region and (found := self.part_of(region, address, target)):
            return found
        if target.kind == "char":
            return self.c_string(address, sys.maxsize)
        return self.arrow(address, target, "value")

    def part_of(self, region: Region, address: int, target: Layout) -> Json | None:
        """Finds the variable, array or element that a pointer points to."""
        layout, start, path = region.layout, region.address, region.name
        while layout:
            if start == address and layout.name == target.name:
                owner = f" in {region.function}" if region.function else ""
                return self.arrow(address, layout, path + owner if region.name else "value")
            if layout.kind == "array" and layout.element.size:
                element = layout.element
                index = (address - start) // element.size
                if element.name == target.name and target.kind == "char":
                    return self.c_string(address, layout.count - index)
                if element.name == target.name and start == address:
                    return self.arrow(start, layout)
                if element.name == target.name and target.kind in SCALARS:
                    return self.text(f"&{path or 'block'}[{index}]")
                layout, start, path = element, start + index * element.size, f"{path}[{index}]"
            else:
                before = [field for field in layout.fields if start + field.offset <= address]
                if not before:
                    return None
                field = before[-1]
                layout, start, path = field.layout, start + field.offset, f"{path}.{field.name}"
        return None

    def arrow(self, address: int, layout: Layout, label: str = "") -> Json:
        """A single value that is pointed to gets a box of its own, with `label` for its name."""
        region = self.memory.region_at(address)
        key = (address, layout.name, region.serial if region else 0)
        number = self.numbers.setdefault(key, len(self.numbers) + 1)
        if number not in self.objects:
            if len(self.objects) >= self.limits["objects"]:
                return self.text(f"<{layout.name}>")
            self.objects[number] = {"type": layout.name, "entries": []}
            self.waiting.append((self.objects[number], address, layout, label))
        return {"ref": number}

    def fill_objects(self) -> None:
        while self.waiting:
            shown, address, layout, label = self.waiting.popleft()
            if layout.kind in SCALARS or layout.kind == "string":
                entry = {"name": label, "value": self.value(address, layout)}
                shown.update(shape="record", entries=[entry])
                continue
            shown["shape"] = SHAPES.get(layout.kind, "sequence")
            try:
                count, entries = self.entries(address, layout)
                for name, value in islice(entries, self.limits["entries"]):
                    shown["entries"].append({"name": name, "value": value})
            except gdb.error:
                continue
            if count > len(shown["entries"]):
                shown["more"] = count - len(shown["entries"])

    def entries(self, address: int, layout: Layout) -> tuple[int, Iterator[tuple[str, Json]]]:
        word = self.memory.word
        if layout.kind == "struct":
            return len(layout.fields), self.fields(address, layout)
        if layout.kind == "array":
            return layout.count, self.elements(address, layout.element, self.used(address, layout))
        # The GNU library keeps these layouts fixed, so that old programs go on working.
        if layout.kind == "vector":
            count = (word(address, 1) - word(address)) // layout.element.size
            return count, self.elements(word(address), layout.element, count)
        if layout.kind == "bits":
            count = (word(address, 2) - word(address)) * 8 + word(address, 3) % (1 << 32)
            bits = ("true" if word(word(address)) >> i & 1 else "false" for i in range(count))
            return count, ((str(index), {"text": bit}) for index, bit in enumerate(bits))
        return word(address, 5), self.tree(word(address, 2), layout)

    def used(self, address: int, array: Layout) -> int:
        """A long array is shown only as far as it was filled."""
        count, size = min(array.count, self.limits["entries"]), array.element.size
        if array.count > count:
            while count and self.memory.is_garbage(address + (count - 1) * size, size):
                count -= 1
        return int(count)

    def elements(self, address: int, element: Layout, count: int) -> Iterator[tuple[str, Json]]:
        for index in range(count):
            yield str(index), self.value(address + index * element.size, element)

    def fields(self, address: int, layout: Layout) -> Iterator[tuple[str, Json]]:
        for field in layout.fields:
            if field.bits:
                whole = gdb.Value(self.memory.read(address, layout.size), layout.type)
                yield field.name, {"text": str(int(whole[field.name]))}
            else:
                yield field.name, self.value(address + field.offset, field.layout)

    def tree(self, node: int, layout: Layout) -> Iterator[tuple[str, Json]]:
        """A node has a colour, a parent, a left and a right child, and then its item."""
        above: list[int] = []
        while (node or above) and len(above) < 64:
            if node:
                above.append(node)
                node = self.memory.word(node, 2)
                continue
            node = above.pop()
            item = node + 4 * self.memory.word_size
            if layout.kind == "set":
                yield "", self.value(item, layout.element)
            else:
                key, value = layout.element.fields
                name = self.text(self.written_out(item + key.offset, key.layout))["text"]
                yield name, self.value(item + value.offset, value.layout)
            node = self.memory.word(node, 3)

    def written_out(self, address: int, layout: Layout, limits: Json | None = None) -> str:
        """A whole value on one line, in the style of an initialiser."""
        apart = Picture(self.memory, limits or self.limits, self.null)
        top = apart.value(address, layout)
        objects = apart.take_objects()

        def write(value: Json) -> str:
            if "text" in value:
                return str(value["text"])
            shown = objects.pop(value["ref"], None)
            if shown is None:
                return "…"
            form = {"record": ".{0} = {1}", "mapping": "{{{0}, {1}}}"}.get(shown["shape"], "{1}")
            parts = [form.format(one["name"], write(one["value"])) for one in shown["entries"]]
            return "{" + ", ".join(parts + ["…"] * ("more" in shown)) + "}"

        return write(top)
