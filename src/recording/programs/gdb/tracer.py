"""Follows the program from stop to stop, and describes its state."""

from __future__ import annotations

from collections.abc import Callable

import gdb
from calls import Call, Scopes
from layouts import Layout, layout_of
from memory import Memory, Region
from source import Source
from stops import Stop, call_arrays, find_stops, learner_symbols
from values import NO_VALUE, Json, Picture

#: Where a call's first two arguments and its result are, to follow the heap.
REGISTERS = {
    "i386:x86-64": ("rdi", "rsi", "rax"),
    "i386:x86-64 on Windows": ("rcx", "rdx", "rax"),
    "aarch64": ("x0", "x1", "x0"),
}


class Tracer:
    def __init__(self, job: Json, memory: Memory, printed: Callable[[], int]) -> None:
        self.limits = job["limits"]
        self.memory = memory
        self.printed = printed
        self.source = Source(job["file"])
        self.picture = Picture(memory, self.limits, job["null"])
        symbols = learner_symbols(job["file"])
        self.stops = find_stops(symbols[0].symtab, self.source) if symbols else {}
        first_pcs = {self.stops[pc].line: pc for pc in sorted(self.stops, reverse=True)}
        self.scopes = Scopes(self.source, memory, first_pcs)
        self.globals = [self.add_global(one.name, one) for one in symbols if is_global(one)]
        for name, symbol in call_arrays():
            self.add_global(name, symbol)
        architecture = gdb.selected_inferior().architecture().name()
        self.registers = REGISTERS.get(architecture + " on Windows" * (job["system"] == "win32"))
        self.stack: list[Call] = []
        self.calls = 0
        self.returned: list[tuple[int, Json | tuple[int, Layout] | None]] = []
        self.returned_objects: dict[int, Json] = {}
        #: The outermost call as it ended, before any destructor ran.
        self.last_state: Json | None = None

    def add_global(self, name: str, symbol: gdb.Symbol) -> Region:
        value = symbol.value()
        layout = layout_of(value.type)
        region = Region(int(value.address or 0), layout.size, name, layout=layout)
        self.memory.add(region)
        return region

    def arrive(self, frame: gdb.Frame, pc: int, stop: Stop) -> Json | None:
        """Returns the step that begins here, if one does."""
        call = self.call_at(frame, stop.function)
        if stop.heap_result and call.asked_for and self.registers:
            size, is_garbage = call.asked_for
            block = Region(int(frame.read_register(self.registers[2])), size)
            call.asked_for = None
            self.memory.add(block)
            if is_garbage:
                self.memory.note_garbage(block)
        step = None
        if stop.line and not self.source.is_punctuation(stop.line):
            step = self.reach_line(call, frame, pc, stop.line)
        elif stop.line:
            self.reach_brace(call, frame, pc)
        if stop.heap_call and self.registers:
            first, second = (int(frame.read_register(name)) for name in self.registers[:2])
            self.note_heap_call(call, stop.heap_call, first, second)
        return step

    def reach_line(self, call: Call, frame: gdb.Frame, pc: int, line: int) -> Json | None:
        is_first, is_new_line = call.line == 0, line != call.line
        is_loop_body = not is_new_line and pc <= call.visited[-1]
        step = None
        if (is_new_line or not self.source.has_hidden_loop(line)) and call.begins_step(pc, line):
            self.finish_line(call)
            self.scopes.update(call, frame, pc, line)
            if is_first:
                call.hide_unbuilt_object()
            step = {"line": line, **self.state()}
            self.returned, self.returned_objects = [], {}
            if len(self.stack) == 1:
                self.last_state = None
        if is_new_line or is_loop_body:
            call.writes += self.source.writes(line, is_loop_body)
        return step

    def reach_brace(self, call: Call, frame: gdb.Frame, pc: int) -> None:
        if len(self.stack) == 1 and call.line and self.last_state is None:
            self.finish_line(call)
            self.scopes.update(call, frame, pc, call.line + 1)
            self.last_state = self.state()
        call.hide_containers()

    def call_at(self, frame: gdb.Frame, name: str) -> Call:
        base = int((frame.older() or frame).read_register("sp"))
        # An exception or a `longjmp` ends calls without their return.
        while self.stack and (top := self.stack[-1]).base <= base:
            if top.base == base and top.name == name:
                return top
            self.scopes.leave(self.stack.pop())
        self.calls += 1
        self.stack.append(Call(self.calls, name, base))
        return self.stack[-1]

    def finish_line(self, call: Call) -> None:
        for address, size in call.writes:
            self.memory.note_given(address, size)
        call.writes = []

    def note_heap_call(self, call: Call, function: str, first: int, second: int) -> None:
        if function in ("free", "realloc", "_Zd") and first in self.memory.regions:
            self.memory.regions[first].freed = True
        sizes = {"malloc": first, "_Zn": first, "calloc": first * second, "realloc": second}
        if function not in ("free", "_Zd"):
            call.asked_for = (sizes.get(function, 0), function == "malloc")

    def leave(self, frame: gdb.Frame, resume: Callable[[str], bool]) -> None:
        """Runs the innermost call out, and notes what it gave back."""
        call, function = self.stack[-1], frame.function()
        assert function and function.type
        self.finish_line(call)
        self.reach_brace(call, frame, frame.pc())
        # A function that runs off its end gives back garbage.
        gives_value = (
            function.type.target().strip_typedefs().code != gdb.TYPE_CODE_VOID
            and call.line in self.source.return_lines
        )
        if not resume("finish"):
            return
        self.scopes.leave(self.stack.pop())
        if call.line:
            self.returned.append((call.id, self.result(gdb.history(0)) if gives_value else None))
        if not self.stack and self.last_state:
            ending = self.state()
            objects = {**ending["objects"], **self.last_state["objects"]}
            self.last_state = {**ending, "stack": self.last_state["stack"], "objects": objects}

    def result(self, value: gdb.Value) -> Json | tuple[int, Layout]:
        """A temporary is gone by the next step, so it is read now. A pointer is followed then."""
        layout = layout_of(value.type)
        address = self.memory.keep(value)
        if layout.kind == "pointer" or len(self.returned_objects) >= self.limits["objects"]:
            return address, layout
        shown = self.picture.value(address, layout)
        self.returned_objects.update(self.picture.take_objects())
        return shown

    def state(self) -> Json:
        returned = []
        for frame, result in self.returned:
            value = self.picture.value(*result) if isinstance(result, tuple) else result
            returned.append({"frame": frame, **({"value": value} if value else {})})
        shown = self.stack[1 - self.limits["frames"] :]
        # The innermost go first, so that their objects are the last to be left out.
        frames = [self.frame(call.id, call.name, call.line, call.shown) for call in shown[::-1]]
        frames.append(self.frame(0, "", 0, self.globals))
        objects = {**self.returned_objects, **self.picture.take_objects()}
        state = {"stack": frames[::-1], "objects": objects, "printed": self.printed()}
        if len(self.stack) > len(shown):
            state["hiddenFrames"] = len(self.stack) - len(shown)
        if returned:
            state["returned"] = returned
        return state

    def frame(self, number: int, name: str, line: int, regions: list[Region]) -> Json:
        variables = []
        for region in regions[: self.limits["variables"]]:
            assert region.layout
            value = self.picture.value(region.address, region.layout)
            if value is not NO_VALUE:
                variables.append({"name": region.name, "value": value})
        return {"id": number, "name": name, "line": line, "variables": variables}


def is_global(symbol: gdb.Symbol) -> bool:
    return symbol.is_variable and symbol.addr_class == gdb.SYMBOL_LOC_STATIC
