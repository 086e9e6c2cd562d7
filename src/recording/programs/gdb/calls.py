"""The calls in progress. Each remembers where its variables are, so no step unwinds the stack."""

from __future__ import annotations

from dataclasses import dataclass, field

import gdb
from layouts import CONTAINERS, KINDS, layout_of
from memory import Memory, Region
from source import Source


@dataclass(eq=False)
class Local:
    symbol: gdb.Symbol
    name: str
    line: int
    scope_start: int
    is_parameter: bool
    is_reference: bool
    has_fixed_size: bool
    starts_as_garbage: bool


@dataclass
class Call:
    id: int
    name: str
    #: The caller's stack pointer, which is lower for a deeper call.
    base: int
    line: int = 0
    #: Where it has stopped since its last step.
    visited: list[int] = field(default_factory=list)
    regions: dict[Local, Region] = field(default_factory=dict)
    shown: list[Region] = field(default_factory=list)
    #: Where the line that is running may store values.
    writes: list[tuple[int, int]] = field(default_factory=list)
    #: The size that it has just asked the heap for, and whether that comes filled with garbage.
    asked_for: tuple[int, bool] | None = None

    def begins_step(self, pc: int, line: int) -> bool:
        """A new line does, and so does a new pass of a loop that stays on its line."""
        begins = line != self.line or pc in self.visited
        self.line, self.visited = line, [pc] if begins else [*self.visited, pc]
        return begins

    def hide_unbuilt_object(self) -> None:
        """As a constructor starts, its object holds only garbage."""
        names = self.name.split("::")
        if len(names) > 1 and names[-1] == names[-2]:
            self.shown = [one for one in self.shown if one.name != "this"]

    def hide_containers(self) -> None:
        """At a closing brace they may be destroyed, while the learner's destructors have steps."""
        self.shown = [one for one in self.shown if one.layout and one.layout.kind not in CONTAINERS]


class Scopes:
    def __init__(self, source: Source, memory: Memory, first_pcs: dict[int, int]) -> None:
        self.source = source
        self.memory = memory
        self.first_pcs = first_pcs
        self.by_pc: dict[int, list[Local]] = {}
        self.known: dict[tuple[int, int, str], Local] = {}

    def update(self, call: Call, frame: gdb.Frame, pc: int, line: int) -> None:
        """Follows the variables that have come into scope, or left it."""
        in_scope = self.locals_at(frame, pc)
        # A loop's reference stands for another element on each pass.
        for local in [one for one in call.regions if one not in in_scope or one.is_reference]:
            self.memory.remove(call.regions.pop(local))
        shown = {}
        for local in in_scope:
            start = max(self.first_pcs.get(line, 0), local.scope_start)
            came_back = local.line == line and pc > start
            declared = local.is_parameter or local.line < line or came_back
            if local not in call.regions and (declared or local.has_fixed_size):
                self.locate(call, frame, local)
            if declared and local in call.regions:
                shown[local.name] = call.regions[local]
        call.shown = list(shown.values())

    def locate(self, call: Call, frame: gdb.Frame, local: Local) -> None:
        try:
            value = local.symbol.value(frame)
            if local.is_reference:
                value = value.referenced_value()
            if value.address is None:
                return
            layout = layout_of(value.type)
        except gdb.error:
            return
        region = Region(int(value.address), layout.size, local.name, call.name, layout)
        call.regions[local] = region
        if not local.is_reference and local.symbol.addr_class != gdb.SYMBOL_LOC_STATIC:
            self.memory.add(region)
            if local.starts_as_garbage and (layout.is_plain() or not is_cpp(frame)):
                self.memory.note_garbage(region)

    def leave(self, call: Call) -> None:
        for region in call.regions.values():
            self.memory.remove(region)

    def locals_at(self, frame: gdb.Frame, pc: int) -> list[Local]:
        if pc not in self.by_pc:
            found: list[Local] = []
            block: gdb.Block | None = frame.block()
            while block:
                own = [self.local(symbol, block) for symbol in block if is_learners(symbol)]
                found = own + found
                block = None if block.function else block.superblock
            self.by_pc[pc] = sorted(found, key=lambda local: (not local.is_parameter, local.line))
        return self.by_pc[pc]

    def local(self, symbol: gdb.Symbol, block: gdb.Block) -> Local:
        key = (block.start, block.end, symbol.name)
        if key not in self.known:
            assert symbol.type
            is_reference = KINDS.get(symbol.type.strip_typedefs().code) == "reference"
            self.known[key] = Local(
                symbol,
                symbol.name,
                symbol.line,
                block.start,
                symbol.is_argument,
                is_reference,
                has_fixed_size=not symbol.type.dynamic and not is_reference,
                starts_as_garbage=not symbol.is_argument and self.source.lacks_initialiser(symbol),
            )
        return self.known[key]


def is_learners(symbol: gdb.Symbol) -> bool:
    return (symbol.is_variable or symbol.is_argument) and not symbol.name.startswith("__")


def is_cpp(frame: gdb.Frame) -> bool:
    function = frame.function()
    return function is not None and not function.symtab.filename.endswith(".c")
